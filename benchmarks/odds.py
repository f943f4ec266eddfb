"""How fast the odds are played, on one core and on all of them."""

from collections.abc import Iterator
from functools import partial

from benchmarks.bench import Bench, Command, Figure, league
from league.cores import available_cores

MATCHES = 10_000
TARGET = 800


def measure(bench: Bench) -> Iterator[Figure]:
    database, cores = bench.demo(1), available_cores()

    def odds(matches: int, workers: int) -> Command:
        flags = ("--matches", str(matches), "--workers", str(workers), "--seed", "1")
        return league(database, "odds", "Iron Anvil", "El Halcon", *flags)

    one, every = bench.compare(
        {"one": partial(odds, MATCHES, 1), "all": partial(odds, MATCHES * cores, cores)}
    ).values()
    yield Figure("`odds`, one core", MATCHES / one.seconds, "matches a second", TARGET, "at least")
    each = MATCHES / every.seconds
    yield Figure(f"`odds`, each of {cores} cores", each, "matches a second", TARGET, "at least")
    yield Figure(f"`odds`, {cores} cores", cores * one.seconds / every.seconds, "times one core")
