"""Importing ten times the rows: of results, a lineage, a roster and a card file."""

import csv
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from random import Random

from benchmarks.bench import MEGABYTES, Bench, Command, Figure, league, run

FEW, MANY = 5_000, 50_000
_SYLLABLES = [consonant + vowel for consonant in "bdgklmnprstz" for vowel in "aeiou"]
_SHEET = ("6",) * 6 + ("Slam:power", "Kick:body_blow")


def measure(bench: Bench) -> Iterator[Figure]:
    run(league(empty := bench.scratch("empty.db"), "init", "History"))
    yield from _of_results(bench, empty)
    rosters = {size: _roster(bench.scratch(f"roster-{size}.csv"), size) for size in (200, 2_000)}
    yield from _tenfold(
        bench, "A roster", ("wrestler", "import"), {n: (empty, f) for n, f in rosters.items()}
    )
    lineages = {n: (empty, _lineage(bench.scratch(f"lineage-{n}.csv"), n)) for n in (500, 5_000)}
    yield from _tenfold(bench, "A lineage", ("title", "import", "World"), lineages)
    cards = {}
    for size, roster in zip((20, 200), rosters.values(), strict=True):
        run(
            league(database := bench.scratch(f"for-{size}.db", empty), "wrestler", "import", roster)
        )
        cards[size] = database, _card(bench.scratch(f"card-{size}.toml"), size)
    yield from _tenfold(bench, "A card file", ("card", "import"), cards)


def _tenfold(
    bench: Bench, what: str, words: Sequence[str], cases: Mapping[int, tuple[Path, Path]]
) -> Iterator[Figure]:
    """Two sizes of file, each with the league to import it into."""

    def importing(database: Path, file: Path) -> Command:
        return league(bench.scratch("tenfold.db", database), *words, file)

    costs = bench.compare({str(n): partial(importing, *case) for n, case in cases.items()})
    (small, large), (few, many) = cases, costs.values()
    yield Figure(f"{what} of {small:,}", few.seconds, "s")
    yield Figure(f"{what} of {large:,}", many.seconds / few.seconds, "times as long", 12)
    yield Figure(f"{what} of {large:,}, memory", many.megabytes, "MB", MEGABYTES)


def _of_results(bench: Bench, empty: Path) -> Iterator[Figure]:
    def importing(file: Path) -> Command:
        database = bench.scratch("history.db", empty)
        return league(database, "results", "import", file, "--create-missing")

    files = {size: _write(bench.scratch(f"{size}.csv"), size) for size in (FEW, MANY)}
    few, many = bench.compare({str(n): partial(importing, f) for n, f in files.items()}).values()
    yield Figure(f"Importing {FEW:,} results", few.seconds, "s")
    yield Figure(f"Importing {MANY:,}", many.seconds / few.seconds, "times as long", 12)
    yield Figure(f"Importing {MANY:,}, memory", many.megabytes, "MB", MEGABYTES)
    again = run(league(bench.folder / "scratch-history.db", "results", "import", files[MANY]))
    yield Figure("The same file again", again.seconds / many.seconds, "times as long")
    yield Figure("The same file again, memory", again.megabytes, "MB", MEGABYTES)


def _write(path: Path, size: int) -> Path:
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([("date", "card", "result", "title"), *_results(size)])
    return path


def _roster(path: Path, size: int) -> Path:
    header = "name,str,tec,agi,sta,cha,wt,finisher 1,finisher 2,player,alias,xp"
    rows = (f"Wrestler {n},{','.join(_SHEET)},Player {n},Mask {n},3" for n in range(size))
    path.write_text("\n".join([header, *rows]), "utf-8")
    return path


def _lineage(path: Path, size: int) -> Path:
    rows = (
        f"{date(1950, 1, 1) + timedelta(3 * n)},Champion {n % (size // 2)}" for n in range(size)
    )
    path.write_text("\n".join(["date,champion", *rows]), "utf-8")
    return path


def _card(path: Path, size: int) -> Path:
    sides = ((f"Wrestler {2 * n}", f"Wrestler {2 * n + 1}") for n in range(size))
    matches = (f'[[match]]\nsides = "{a} vs {b}"\nresult = "{a} def. {b}"' for a, b in sides)
    path.write_text("\n".join(['name = "Marathon"', "date = 2027-01-08", *matches]), "utf-8")
    return path


def _results(size: int) -> Iterator[tuple[date, str, str, str]]:
    """Cards of six, each with a tag match and a title match; a wrestler for every ten results."""
    random = Random(size)

    def word() -> str:
        return "".join(random.choices(_SYLLABLES, k=3)).title()

    names = [f"{word()} {word()}" for _ in range(size // 10)]
    champion, *others = names
    teams = [f"Team {word()} ({a} & {b})" for a, b in zip(others[::4], others[1::4], strict=False)]
    for number in range(size):
        week, place = divmod(number, 6)
        sides, title = random.sample(teams if place == 2 else names, 2), ""
        if place == 5:
            sides = [champion, next(side for side in sides if side != champion)]
            sides = sides[::-1] if random.random() < 0.2 else sides
            champion, title = sides[0], "World"
        time = f"{random.randint(3, 40)}:{random.randint(0, 59):02}"
        result = f"{sides[0]} def. {sides[1]} by pinfall ({time})"
        yield date(1990, 1, 1) + timedelta(week), f"Show {week}", result, title
