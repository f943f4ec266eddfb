"""The log against a peer: the `eventsourcing` library, storing the same events as aggregates."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from itertools import islice
from pathlib import Path
from statistics import median
from typing import Any
from urllib.parse import urlsplit

from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event

from benchmarks.bench import Bench, Figure
from league.events import Event, Json, to_json
from league.games.catalog import MAIN_GAME, game_called
from league.projections import catalog
from league.store.codec import decode
from league.store.database import Database, creating
from league.store.log import Log

BATCH = 700
BATCHES = 100

Batches = Sequence[Sequence[Event]]
Times = dict[str, float]
"""Seconds, by job."""

# What is shown, our job, the peer's job, and the target.
RATIOS = (
    ("Append, hash chain included", "append", "append", 1.5),
    ("Read and decode", "decode", "decode", None),
    ("Read and decode, against the peer loading its aggregates", "decode", "load", None),
    ("Fetch the rows with the bare driver, decoding none", "fetch", "decode", None),
)


class PeerTake(Aggregate):
    @event("Played")
    def play(self, type_name: str, data: Json) -> None:
        """The event is all that is kept."""


def measure(bench: Bench) -> Iterator[Figure]:
    catalog.load()
    game_called(MAIN_GAME)
    with (
        closing(Database.open(bench.demo(bench.weeks))) as source,
        source.transaction() as connection,
    ):
        events = list(map(decode, islice(Log(connection).entries(), BATCH * BATCHES)))
    batches = [events[start : start + BATCH] for start in range(0, len(events), BATCH)]

    def sqlite_peer() -> dict[str, str]:
        return {
            "PERSISTENCE_MODULE": "eventsourcing.sqlite",
            "SQLITE_DBNAME": str(bench.scratch("peer.db")),
        }

    yield from _figures(bench, batches, lambda: bench.scratch("ours.db"), sqlite_peer)
    if bench.postgres:
        figures = _figures(
            bench,
            batches,
            lambda: bench.database("ours"),
            lambda: _postgres_peer(bench.database("peer")),
        )
        yield from (figure.on_postgres() for figure in figures)


def _figures(
    bench: Bench,
    batches: Batches,
    place: Callable[[], Path | str],
    peer: Callable[[], dict[str, str]],
) -> Iterator[Figure]:
    turns = [
        (_ours(place(), batches), _peers(peer(), batches)) for _ in range(min(bench.repeats, 3))
    ]
    for what, our_job, their_job, target in RATIOS:
        ratio = median(theirs[their_job] / ours[our_job] for ours, theirs in turns)
        yield Figure(what, ratio, "times the peer's speed", target, "at least")


def _ours(place: Path | str, batches: Batches) -> Times:
    with creating(place):
        pass
    with closing(Database.open(place)) as database:
        start = time.perf_counter()
        for number, batch in enumerate(batches, start=1):
            with database.transaction(write=True) as connection:
                log = Log(connection)
                log.append(number, f"m{number}/1", batch)
                log.flush()
        written = time.perf_counter()
        with database.transaction() as connection:
            count = sum(1 for _ in map(decode, Log(connection).entries()))
        read = time.perf_counter()
        with database.transaction() as connection:
            cursor = connection.connection.cursor()
            cursor.execute("SELECT * FROM events ORDER BY position")
            rows = sum(map(len, iter(lambda: cursor.fetchmany(250), [])))
        fetched = time.perf_counter()
    assert count == rows == sum(map(len, batches))
    return {"append": written - start, "decode": read - written, "fetch": fetched - read}


def _peers(settings: dict[str, str], batches: Batches) -> Times:
    as_data = [[(e.TYPE, to_json(e)) for e in batch] for batch in batches]  # off the peer's clock
    with closing(Application[Any](env=settings)) as application:
        start, takes = time.perf_counter(), []
        for batch in as_data:
            takes.append(take := PeerTake())
            for type_name, data in batch:
                take.play(type_name, data)
            application.save(take)
        written = time.perf_counter()
        count = sum(1 for take in takes for _ in application.events.get(take.id))
        read = time.perf_counter()
        versions = sum(application.repository.get(take.id).version for take in takes)
        loaded = time.perf_counter()
    # Each aggregate's creation is one more.
    assert count == versions == sum(map(len, batches)) + len(batches)
    return {"append": written - start, "decode": read - written, "load": loaded - read}


def _postgres_peer(address: str) -> dict[str, str]:
    url = urlsplit(address)
    return {
        "PERSISTENCE_MODULE": "eventsourcing.postgres",
        "POSTGRES_DBNAME": url.path.lstrip("/"),
        "POSTGRES_HOST": url.hostname or "localhost",
        "POSTGRES_PORT": str(url.port or 5432),
        "POSTGRES_USER": url.username or "postgres",
        "POSTGRES_PASSWORD": url.password or "",
    }
