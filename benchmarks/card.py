"""Running a six-match card, and what the log weighs."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing

from benchmarks.bench import FLOOR, Bench, Command, Figure, league, run


def measure(bench: Bench) -> Iterator[Figure]:
    booked = bench.scratch("booked.db", bench.demo(1))
    run(league(booked, "undo"))  # the XP
    run(league(booked, "undo"))  # the running of the card

    def run_card() -> Command:
        return league(bench.scratch("card.db", booked), "card", "run", "next")

    costs = bench.compare({"floor": lambda: FLOOR, "card": run_card})
    yield Figure("The floor", costs["floor"].seconds * 1000, "ms")
    yield Figure(
        "`card run`, six matches",
        costs["card"].seconds / costs["floor"].seconds,
        "times the floor",
        2,
    )
    yield Figure("`card run`, memory", costs["card"].megabytes, "MB", 150)

    long = bench.demo(bench.weeks)
    with closing(sqlite3.connect(long)) as connection:
        (events,) = connection.execute("SELECT count(*) FROM events").fetchone()
    yield Figure(f"Events in {bench.weeks} weeks", events, "events")
    yield Figure("The whole file, for each event", long.stat().st_size / events, "bytes", 200)
