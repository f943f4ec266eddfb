"""Putting every take through the rules again, some matches at a time, in any process."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial

from league.actions.backups.findings import noting_damage
from league.actions.snapshots import Snapshot
from league.cores import spread
from league.progress import tracked
from league.projections.play import read_take, takes_among
from league.reports.backups.integrity import know_every_event
from league.reports.play.checking import faults_in
from league.store.bulk import batched
from league.store.database import Database
from league.store.log import Log

Takes = Mapping[str, Sequence[int]]
"""The numbers of some takes, by match or fight."""

_CONTESTS_IN_A_PART = 40


@dataclass(slots=True)
class Replayed:
    """What some replays found. `skipped` counts the takes that need a later League's rules."""

    takes: int = 0
    skipped: int = 0
    problems: list[str] = field(default_factory=list)


class Replays:
    """The replays of a whole log, which workers get on with while the rest of it is checked."""

    def __init__(self, database: Database, workers: int | None) -> None:
        self._database, self._workers = database, workers
        self._running = ExitStack()
        self.started = False
        self._snapshot: Snapshot | None = None
        self._listed: Takes = {}
        self._results: Iterable[Replayed] = ()

    def start(self, log: Log) -> None:
        self.started = True
        # Damage is left for the check of the chain to name. On PostgreSQL it takes a savepoint.
        with noting_damage("The log", []), log.connection.begin_nested():
            self._snapshot = Snapshot.of(self._database, log)
            self._listed = takes_among(log.streams_in_order())
        if self._snapshot:
            work, parts = partial(_replay, self._snapshot), _in_parts(self._listed)
            results = self._running.enter_context(spread(work, parts, self._workers))
            self._results = tracked(results, "Replaying matches", len(parts))

    def results(self, seen: Takes) -> Iterator[Replayed]:
        """What the replays found, with any `seen` takes that a damaged index hid from them."""
        yield from self._results
        missed = {key: takes for key, takes in seen.items() if takes != self._listed.get(key)}
        if self._snapshot:
            yield from map(partial(_replay, self._snapshot), _in_parts(missed))

    def close(self) -> None:
        self._running.close()


def _in_parts(takes: Takes) -> list[Takes]:
    return [dict(part) for part in batched(takes.items(), _CONTESTS_IN_A_PART)]


def _replay(snapshot: Snapshot, part: Takes) -> Replayed:
    know_every_event()
    found = Replayed()
    with snapshot.log() as log:
        for contest, numbers in part.items():
            with noting_damage(contest, found.problems):
                takes = [read_take(log, contest, number) for number in numbers]
                found.problems += map(str, faults_in(log, takes))
                found.takes += sum(logged.take.playable for logged in takes)
                found.skipped += sum(not logged.take.playable for logged in takes)
    return found
