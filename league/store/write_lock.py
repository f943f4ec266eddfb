"""Taking turns to write: first among a process's threads, and then among processes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from threading import Event, Lock
from time import monotonic

from sqlalchemy import Connection

from league.errors import Code, StoreError
from league.progress import stepping
from league.store import dialects


class WriteLock:
    """The right to write to one league, given to threads in the order that they ask.

    Only the thread at the front holds a connection, so those behind it take none from readers.
    """

    def __init__(self, dialect: dialects.Dialect) -> None:
        self._dialect = dialect
        self._queue: list[Event] = []
        self._guard = Lock()

    @contextmanager
    def held(self) -> Iterator[Connection]:
        """A connection whose transaction is the only one that may write."""
        deadline = monotonic() + dialects.WAIT_SECONDS
        with self._queued() as at_front:
            self._wait(lambda seconds: at_front.wait(min(seconds, dialects.MOMENT)), deadline)
            with self._dialect.engine.connect() as connection:
                self._wait(partial(self._dialect.begin_writing, connection), deadline)
                yield connection

    @contextmanager
    def _queued(self) -> Iterator[Event]:
        """A place in the queue, as an event that is set once it is the first."""
        place = Event()
        try:
            with self._guard:
                self._queue.append(place)
                self._queue[0].set()
            yield place
        finally:
            with self._guard:
                self._queue = [other for other in self._queue if other is not place]
                if self._queue:
                    self._queue[0].set()

    def _wait(self, attempt: Callable[[float], bool], deadline: float) -> None:
        """Repeat an attempt, which blocks for at most the seconds given, until it succeeds."""
        if attempt(dialects.MOMENT):
            return
        with stepping("Waiting for another command to finish writing", total=0) as step:
            # Stop once to say so, and then stay put: PostgreSQL serves its waiters in order.
            seconds = 1.0
            while (left := deadline - monotonic()) > 0:
                if attempt(min(seconds, left)):
                    return
                step()
                seconds = left
        raise StoreError(
            f"Another command is still writing to {self._dialect.name} after "
            f"{dialects.WAIT_SECONDS} seconds of waiting. Nothing was written.",
            "a season's run, an import or a rebuild can hold a league that long. "
            "Try again when it has finished.",
            Code.BUSY,
        )
