"""The commands of every week: against the floor, and on a long league against a new one."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from pathlib import Path

from benchmarks.bench import FLOOR, MEGABYTES, Bench, Command, Figure, league, run

REPORTS = {
    "status": ("status",),
    "standings": ("standings",),
    "title history": ("title", "history", "World"),
    "wrestler show": ("wrestler", "show", "Iron Anvil"),
}
SIDES = "Iron Anvil vs El Halcon"

Commands = dict[str, Callable[[], Command]]


def measure(bench: Bench) -> Iterator[Figure]:
    costs = bench.compare({"floor": lambda: FLOOR, "help": lambda: league("none", "--help")})
    yield Figure("`--help`", costs["help"].seconds / costs["floor"].seconds, "times the floor", 0.5)

    lengths = (1, bench.weeks)
    new, long = (commands_on(bench.scratch(f"{n}.db", bench.demo(n)), n) for n in lengths)
    yield from _figures(bench, new, long)
    if bench.postgres:
        new, long = (commands_on(bench.on_postgres(n), n) for n in lengths)
        yield from (figure.on_postgres() for figure in _figures(bench, new, long))


def _figures(bench: Bench, new: Commands, long: Commands) -> Iterator[Figure]:
    peak = 0.0
    for name in long:
        costs = bench.compare({"floor": lambda: FLOOR, "new": new[name], "long": long[name]})
        floor, first, last = (cost.seconds for cost in costs.values())
        peak = max(peak, costs["long"].megabytes)
        what = f"`{name}`, {last:.2f} s, against the floor's {floor:.2f} s"
        yield Figure(what, last / floor, "times", 1.25 if name in REPORTS else 1.4)
        yield Figure(f"`{name}`, {bench.weeks} weeks against one", last / first, "times", 1.1)
    yield Figure("Memory, the most of those", peak, "MB", MEGABYTES)


def commands_on(database: Path | str, weeks: int) -> Commands:
    run(league(database, "card", "new", "Benchmark", "--date", "2300-01-01"))
    book = league(database, "card", "book", "Benchmark", SIDES, "--force")
    booked = count(6 * weeks + 1)

    def record() -> Command:
        return league(database, "match", "record", f"m{next(booked)}", "El Halcon def. Iron Anvil")

    # The bookings come first: they make the matches that are then recorded.
    return {name: partial(league, database, *words) for name, words in REPORTS.items()} | {
        "xp award": lambda: league(database, "xp", "award", "Iron Anvil", "1", "--reason", "Test"),
        "card book": lambda: book,
        "match record": record,
    }
