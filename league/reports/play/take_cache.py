"""Reading a take again and again as it grows, without decoding all of it each time."""

from dataclasses import replace

from league.games.engine.take import Take
from league.projections.play import LoggedTake, read_take, take_stream
from league.store.codec import decode
from league.store.log import Log, from_position


class TakeCache:
    """A cache of one take. It gives what `read_take` would, whoever has written in between."""

    def __init__(self) -> None:
        self._logged: LoggedTake | None = None
        self._cancelled: frozenset[int] = frozenset()

    def read(self, log: Log, contest: str, number: int) -> LoggedTake:
        logged = self._continued(log, take_stream(contest, number))
        self._logged, self._cancelled = logged or read_take(log, contest, number), log.cancelled
        return self._logged

    def _continued(self, log: Log, stream: str) -> LoggedTake | None:
        """The cached take with its new events, or None after an undo or a rollback."""
        known = self._logged
        if known is None or known.stream != stream or log.cancelled != self._cancelled:
            return None
        last = max(known.entries[-1:] + known.taken_back[-1:])
        rows = log.stream(stream, from_position(last.position))
        if rows[:1] != [last] or any(row.operation in log.cancelled for row in rows[1:]):
            return None
        if not (new := rows[1:]):
            return known
        take = Take(known.take.game, [*known.take.events, *map(decode, new)])
        return replace(known, take=take, entries=known.entries + new)
