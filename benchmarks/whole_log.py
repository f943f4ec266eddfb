"""The commands that read the whole of a long league."""

import sys
from collections.abc import Iterator
from dataclasses import replace

from benchmarks.bench import FLOOR, Bench, Figure, league, run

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
    yield Figure("`rebuild`", rebuild / floor, "floors", 5)
    yield Figure("`verify --quick`, less one rebuild", (quick - rebuild) / loop, "bare loops", 2)

    export = bench.scratch("export.jsonl")
    costs |= {
        "verify": run(league(long, "verify")),
        "export": run(league(long, "export", export)),
        "restore": run(league(bench.scratch("restored.db"), "restore", export)),
        "undo": run(league(long, "undo")),
        "standings --as-of": run(league(long, "standings", "--as-of", "2100-01-01")),
    }
    for name in ("verify", "export", "restore", "undo", "standings --as-of"):
        yield Figure(f"`{name}`", costs[name].seconds / floor, "floors")
    yield Figure(
        "Memory, the most of those", max(cost.megabytes for cost in costs.values()), "MB", 200
    )
