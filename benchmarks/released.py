"""`site` and `verify` against the last release's, on one league, which that release made."""

from collections.abc import Iterator
from dataclasses import replace

from benchmarks.bench import Bench, Figure, league, run
from league.cores import available_cores

TARGETS = {"site": 3, "verify": 1.7}


def measure(bench: Bench) -> Iterator[Figure]:
    """It needs `--released`. A turn takes minutes, so there are at most three."""
    if not (program := bench.released):
        return
    theirs = bench.released_demo(bench.weeks)
    ours = bench.scratch("upgrading")
    ours.mkdir()  # for the league, and the backup that upgrading it leaves
    ours = bench.scratch("upgraded.db", theirs).rename(ours / "league.db")
    run(league(ours, "status"))
    costs = replace(bench, repeats=min(bench.repeats, 3)).compare(
        {
            "released site": lambda: (program, "--db", theirs, "site", bench.scratch("site")),
            "site": lambda: league(ours, "site", bench.scratch("site")),
            "released verify": lambda: (program, "--db", theirs, "verify"),
            "verify": lambda: league(ours, "verify"),
        }
    )
    for name, target in TARGETS.items():
        then, now = costs[f"released {name}"].seconds, costs[name].seconds
        yield Figure(f"`{name}` in the last release", then, "s")
        yield Figure(f"`{name}` on {available_cores()} cores", now, "s")
        yield Figure(
            f"`{name}` against the release", then / now, "times as fast", target, "at least"
        )
    for name in ("upgrading", "site"):
        bench.scratch(name)  # which deletes it
