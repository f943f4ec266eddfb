"""A league ten times as long: what it does to each command's time, and to its memory."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks import everyday, whole_log
from benchmarks.bench import MEGABYTES, Bench, Command, Figure, league, run

TIMES = 10


def measure(bench: Bench) -> Iterator[Figure]:
    lengths = (bench.weeks, bench.weeks * TIMES)
    copies = [bench.scratch(f"tenfold-{weeks}.db", bench.demo(weeks)) for weeks in lengths]
    yield from _everyday(bench, *map(everyday.commands_on, copies, lengths))

    one, ten = (whole_log.costs_of(bench, copy) for copy in copies)
    for name, cost in ten.items():
        yield Figure(f"`{name}`", cost.seconds / one[name].seconds, "times", 12)
    yield _memory("Memory, the most of those", {name: c.megabytes for name, c in ten.items()})

    run(league(copies[1], "card", "new", "Empty", "--date", "2300-01-08"))
    others = {name: run(command).megabytes for name, command in _long_reports(copies[1]).items()}
    yield _memory("Memory, the most of the long reports and a correction", others)
    for weeks in lengths:
        bench.scratch(f"tenfold-{weeks}.db")  # which deletes it


def _everyday(bench: Bench, one: everyday.Commands, ten: everyday.Commands) -> Iterator[Figure]:
    peaks = {}
    for name in one:
        costs = bench.compare({"one": one[name], "ten": ten[name]})
        peaks[name] = costs["ten"].megabytes
        yield Figure(f"`{name}`", costs["ten"].seconds / costs["one"].seconds, "times", 1.5)
    yield _memory("Memory, the most of those", peaks)


def _long_reports(database: Path) -> dict[str, Command]:
    names = ("match list", "card list", "title list", "history", "records", "ratings")
    return {name: league(database, *name.split()) for name in names} | {
        "wrestler career": league(database, "wrestler", "career", "Iron Anvil"),
        "card suggest": league(database, "card", "suggest", "Empty"),
        "match void": league(database, "match", "void", "m6", "--reason", "Why", "--later", "keep"),
    }


def _memory(what: str, megabytes: dict[str, float]) -> Figure:
    name = max(megabytes, key=megabytes.__getitem__)
    return Figure(f"{what} (`{name}`)", megabytes[name], "MB", MEGABYTES)
