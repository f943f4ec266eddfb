"""Reading a take again and again as it grows, without decoding all of it each time."""

from dataclasses import replace

from league.projections.play import LoggedTake, read_take, take_stream
from league.store.codec import decode
from league.store.log import Log, from_version

_MOST_KEPT = 64

_kept: dict[str, tuple[LoggedTake, frozenset[int]]] = {}
"""By stream, with the operations that stood undone. A hash in the log vouches for each."""


def current_take(log: Log, contest: str, number: int) -> LoggedTake:
    """What `read_take` would give, whoever has written in between. An audit trusts no cache."""
    stream = take_stream(contest, number)
    known, cancelled = _kept.get(stream, (None, None))
    logged = _continued(log, known) if known and cancelled == log.cancelled else None
    logged = logged or read_take(log, contest, number)
    if known is None and len(_kept) >= _MOST_KEPT:
        _kept.clear()
    _kept[stream] = logged, log.cancelled
    return logged


def _continued(log: Log, known: LoggedTake) -> LoggedTake | None:
    """The take with its new events, or None after a rollback, or in another league."""
    last = max(known.entries[-1:] + known.taken_back[-1:])
    rows = log.stream(known.stream, from_version(last.version))
    if rows[:1] != [last] or any(row.operation in log.cancelled for row in rows[1:]):
        return None
    if not (new := rows[1:]):
        return known
    take = known.take.extended([decode(row) for row in new])
    return replace(known, take=take, entries=known.entries + new)
