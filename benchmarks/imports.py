"""Importing ten times the results, with ten times the wrestlers, teams and title matches."""

import csv
from collections.abc import Iterator
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from random import Random

from benchmarks.bench import MEGABYTES, Bench, Command, Figure, league, run

FEW, MANY = 5_000, 50_000
_SYLLABLES = [consonant + vowel for consonant in "bdgklmnprstz" for vowel in "aeiou"]


def measure(bench: Bench) -> Iterator[Figure]:
    run(league(empty := bench.scratch("empty.db"), "init", "History"))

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
