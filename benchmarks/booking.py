"""`season run` over many weeks, and the assistant and the record book on a long league."""

from collections.abc import Iterator
from datetime import timedelta
from functools import partial

from benchmarks.bench import FLOOR, Bench, Command, Figure, league, run
from league.promotion.calendar import FIRST_NIGHT

SHORT = 20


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
        yield Figure(f"`{name}` after {bench.weeks} weeks", ratio, "floors")
