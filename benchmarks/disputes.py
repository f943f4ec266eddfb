"""Settling a dispute over the first week of a long league."""

import json
import subprocess
from collections.abc import Iterator
from pathlib import Path

from benchmarks.bench import MEGABYTES, Bench, Figure, league


def measure(bench: Bench) -> Iterator[Figure]:
    long = bench.demo(bench.weeks)
    match, reversed_result = _first_title_match(long)
    disputed = bench.scratch("disputed.db", long)
    overturn = ("match", "overturn", match, reversed_result, "--reason", "a chair", "--later")
    costs = bench.compare(
        {
            "status": lambda: league(disputed, "status"),
            "audit": lambda: league(disputed, "match", "audit", match),
            "overturn": lambda: league(disputed, *overturn, "recount"),
            "undo": lambda: league(disputed, "undo"),  # which also sets up the next turn
        }
    )
    status = costs["status"].seconds
    for name, what, target in (
        ("audit", "`match audit` in the first week", 1.5),
        ("overturn", "`match overturn` of the first title match", 3),
        ("undo", "`undo` of that", None),
    ):
        yield Figure(what, costs[name].seconds / status, "times `status`", target)
        yield Figure(f"{what}, memory", costs[name].megabytes, "MB", MEGABYTES)


def _first_title_match(database: Path) -> tuple[str, str]:
    """The one with most hanging on it, and a result that turns it round."""
    card = json.loads(subprocess.check_output(league(database, "--json", "card", "show", "c1")))
    match = next(match for match in card["matches"] if match["titles"])
    loser, winner = sorted(match["sides"], key=lambda side: side == match["result"]["winners"])
    return match["id"], f"{' & '.join(loser)} def. {' & '.join(winner)} by pinfall"
