"""The commands that read the whole of a long league."""

import json
import subprocess
import sys
from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path

from benchmarks.bench import FLOOR, MEGABYTES, Bench, Command, Cost, Figure, league, run

BARE_LOOP = """
import hashlib, sqlite3, sys
previous = bytes(32)
rows = sqlite3.connect(sys.argv[1]).execute("SELECT * FROM events ORDER BY position")
for *columns, stored in rows:
    previous = hashlib.sha256(previous + "\\n".join(map(str, columns)).encode()).digest()
    assert previous == stored
"""


def measure(bench: Bench) -> Iterator[Figure]:
    long = bench.scratch("long.db", bench.demo(bench.weeks))
    few = replace(bench, repeats=min(bench.repeats, 3))
    costs = few.compare(
        {
            "floor": lambda: FLOOR,
            "rebuild": lambda: league(long, "rebuild"),
            "loop": lambda: (sys.executable, "-c", BARE_LOOP, long),
            "verify --quick": lambda: league(long, "verify", "--quick"),
        }
    )
    floor, rebuild, loop, quick = (cost.seconds for cost in costs.values())
    yield Figure("`rebuild`", rebuild / floor, "times the floor", 5)
    yield Figure("`verify --quick`, less one rebuild", (quick - rebuild) / loop, "bare loops", 2)

    rest = costs_of(bench, long, leaving_out=costs)
    yield from _in_floors(rest, floor)
    yield _memory(costs | rest)
    if bench.postgres:
        hosted = costs_of(bench, bench.on_postgres(bench.weeks))
        yield from map(Figure.on_postgres, (*_in_floors(hosted, floor), _memory(hosted)))


def costs_of(
    bench: Bench, database: Path | str, leaving_out: Collection[str] = ()
) -> dict[str, Cost]:
    """Each whole-log command, once, on a league of any size that may be written to."""
    (latest,) = json.loads(
        subprocess.check_output(league(database, "--json", "history", "--limit", "1"))
    )
    export, copy = bench.scratch("export.jsonl"), bench.scratch("backup.db")
    empty = bench.scratch("restored.db") if isinstance(database, Path) else bench.database("empty")
    commands: dict[str, Command] = {
        "rebuild": league(database, "rebuild"),
        "verify --quick": league(database, "verify", "--quick"),
        "verify": league(database, "verify"),
        "export": league(database, "export", export),
        "restore": league(empty, "restore", export),
        "backup": league(database, "backup", copy),
        "standings --as-of": league(database, "standings", "--as-of", "9999-01-01"),
        "standings --at-event": league(
            database, "standings", "--at-event", str(latest["last_event"])
        ),
        "undo": league(database, "undo"),
        "redo": league(database, "redo"),
    }
    try:
        return {name: run(command) for name, command in commands.items() if name not in leaving_out}
    finally:
        for name in ("export.jsonl", "backup.db", "restored.db"):
            bench.scratch(name)  # which deletes it, and each is as big as the league


def _in_floors(costs: dict[str, Cost], floor: float) -> Iterator[Figure]:
    return (
        Figure(f"`{name}`", cost.seconds / floor, "times the floor") for name, cost in costs.items()
    )


def _memory(costs: dict[str, Cost]) -> Figure:
    most = max(cost.megabytes for cost in costs.values())
    return Figure("Memory, the most of those", most, "MB", MEGABYTES)
