"""`season run` over many weeks, and the assistant, the record book and a story on a long league."""

import csv
from collections.abc import Iterator
from datetime import timedelta
from functools import partial
from itertools import cycle
from pathlib import Path

from benchmarks.bench import FLOOR, Bench, Command, Figure, league, run
from league import League
from league.games.wrestling.sheet import Attribute
from league.promotion.calendar import FIRST_NIGHT

SHORT = 20
WRESTLERS, BELTS = 2_000, 40
SHEET = (*Attribute, "finisher 1", "finisher 2", "alignment")
ROSTER = Path(__file__).parents[1] / "fixtures" / "roster.csv"


def measure(bench: Bench) -> Iterator[Figure]:
    def season(weeks: int) -> Command:
        fresh = bench.scratch("season.db", bench.demo(1))
        return league(fresh, "season", "run", "--weeks", str(weeks), "--seed", "bench")

    # One week's run is taken off each, so that starting up doesn't count as part of a week.
    weeks = max(bench.weeks, 2 * SHORT)
    one, short, long = (run(season(count)) for count in (1, SHORT, weeks))
    early = (short.seconds - one.seconds) / (SHORT - 1)
    overall = (long.seconds - one.seconds) / (weeks - 1)
    yield Figure(
        f"`season run`, a week of {weeks} against one of {SHORT}", overall / early, "times", 1.5
    )
    yield Figure("`season run`, memory likewise", long.megabytes / short.megabytes, "times", 1.5)

    old = bench.scratch("old.db", bench.demo(bench.weeks))
    run(
        league(
            old, "card", "new", "Gala", "--date", str(FIRST_NIGHT + timedelta(weeks=bench.weeks))
        )
    )
    reports = {
        "card suggest": ("card", "suggest", "Gala"),
        "records": ("records",),
        "ratings": ("ratings",),
        "wrestler career": ("wrestler", "career", "Iron Anvil"),
    }
    commands = {name: partial(league, old, *words) for name, words in reports.items()}
    costs = bench.compare({"floor": lambda: FLOOR, **commands})
    for name in reports:
        ratio = costs[name].seconds / costs["floor"].seconds
        yield Figure(f"`{name}` after {bench.weeks} weeks", ratio, "times the floor")

    told = bench.compare(
        {
            "status": partial(league, old, "status"),
            "story": partial(league, old, "card", "show", "last", "--story"),
        }
    )
    ratio = told["story"].seconds / told["status"].seconds
    yield Figure(
        f"`card show --story` against `status`, after {bench.weeks} weeks", ratio, "times", 2
    )
    yield large_roster(bench)


def large_roster(bench: Bench) -> Figure:
    small, large = (_crowded(bench, WRESTLERS // part, BELTS // part) for part in (10, 1))
    costs = bench.compare(
        {path.name: partial(league, path, "card", "suggest", "Gala") for path in (small, large)}
    )
    few, many = (cost.seconds for cost in costs.values())
    what = f"`card suggest`, {WRESTLERS:,} wrestlers and {BELTS} belts, {many:.2f} s"
    return Figure(f"{what}, against a tenth of each", many / few, "times", 12)


def _crowded(bench: Bench, wrestlers: int, belts: int) -> Path:
    """Everyone has a result, a tenth are in teams, and half of the belts are vacant."""
    path, names = bench.scratch(f"crowded-{wrestlers}.db"), [f"Hand{n}" for n in range(wrestlers)]
    roster, results = bench.scratch("roster.csv"), bench.scratch("results.csv")
    sheets = csv.DictReader(ROSTER.read_text().splitlines())
    rows = ([name, *map(sheet.get, SHEET)] for name, sheet in zip(names, cycle(sheets)))
    with roster.open("w", newline="") as file:
        csv.writer(file).writerows([["name", *SHEET], *rows])
    lines = (
        f"{FIRST_NIGHT},Night {n // 100},Hand{n} def. Hand{n + 1}\n" for n in range(0, wrestlers, 2)
    )
    results.write_text("date,card,result\n" + "".join(lines))
    run(league(path, "init", "Crowded"))
    with League(path) as crowded:
        crowded.execute("wrestler.import", file=roster)
        crowded.execute("results.import", file=results)
        for n in range(0, wrestlers // 10, 2):
            crowded.execute("team.new", name=f"Team {n}", members=names[n : n + 2])
        for n in range(belts):
            crowded.execute("title.new", name=f"Belt {n}", tag=n % 4 == 3)
            if n % 2 == 0:
                crowded.execute("title.award", title=f"Belt {n}", holder=names[-1 - n])
        crowded.execute("card.new", name="Gala", date=FIRST_NIGHT + timedelta(weeks=5))
    return path
