"""The league as it stood at one moment, for any process to read a part at a time."""

import atexit
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache

from sqlalchemy import Connection

from league.actions.access import check_version
from league.errors import Code, StoreError
from league.projections import scratch
from league.projections.history import last_position
from league.projections.view import View
from league.store.database import Database, Location
from league.store.dialects import dialect_for
from league.store.log import Log


class Snapshot:
    """The log up to a position, which no later write changes. It can be sent to a worker.

    Each reading is a short transaction, so workers can take turns with a pooler's connections.
    """

    def __init__(self, database: Database, position: int, head: bytes | None) -> None:
        self._database, self._position, self._head = database, position, head
        self._refolded: Connection | None = None
        self._held = ExitStack()

    @classmethod
    def of(cls, database: Database, log: Log) -> "Snapshot":
        return cls(database, last_position(log), _head_of(log))

    def __reduce__(self) -> tuple[object, ...]:
        return _in_a_worker, (self._database.dialect.location, self._position, self._head)

    @contextmanager
    def log(self) -> Iterator[Log]:
        with self._database.transaction() as connection:
            if _head_of(log := Log(connection, self._position)) != self._head:
                message = f"{self._database.name} was replaced while it was being read."
                raise StoreError(message, "try again.", Code.BUSY)
            yield log

    @contextmanager
    def view(self) -> Iterator[View]:
        """The stored tables or, once someone has written, what they were."""
        with self.log() as log:
            check_version(self._database, log.connection)
            if last_position(Log(log.connection)) == self._position:
                yield View(log.connection, log)
                return
            if self._refolded is None:
                doing = f"Going back to event {self._position}"
                self._refolded = self._held.enter_context(scratch.refolded(log, doing)).connection
            yield View(self._refolded, log)

    def close(self) -> None:
        self._held.close()


def _head_of(log: Log) -> bytes | None:
    return log.head.hash if log.head else None


@cache
def _in_a_worker(location: Location, position: int, head: bytes | None) -> Snapshot:
    snapshot = Snapshot(database := Database(dialect_for(location)), position, head)
    atexit.register(database.close)
    atexit.register(snapshot.close)
    return snapshot
