"""The commands of every week: against the floor, and on a long league against a new one."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from pathlib import Path

from benchmarks.bench import FLOOR, Bench, Command, Figure, league, run

REPORTS = {
    "status": ("status",),
    "standings": ("standings",),
    "title history": ("title", "history", "World"),
    "wrestler show": ("wrestler", "show", "Iron Anvil"),
}
SIDES = "Iron Anvil vs El Halcon"


def measure(bench: Bench) -> Iterator[Figure]:
    costs = bench.compare({"floor": lambda: FLOOR, "help": lambda: league("none", "--help")})
    yield Figure("`--help`", costs["help"].seconds / costs["floor"].seconds, "floors", 0.5)

    new, long = (_commands(bench.scratch(f"{n}.db", bench.demo(n)), n) for n in (1, bench.weeks))
    for name in long:
        costs = bench.compare({"floor": lambda: FLOOR, "new": new[name], "long": long[name]})
        floor, first, last = (cost.seconds for cost in costs.values())
        yield Figure(f"`{name}`", last / floor, "floors", 1.15 if name in REPORTS else 1.4)
        yield Figure(f"`{name}`, {bench.weeks} weeks against one", last / first, "times", 1.1)


def _commands(database: Path, weeks: int) -> dict[str, Callable[[], Command]]:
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
