"""The operations in the log: who did what, and whether it stands."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from league.errors import NotFound
from league.remedies import mention, see
from league.store.codec import UnreadableEvent, decode
from league.store.log import Condition, Log, before_position, from_position
from league.store.operations import OPERATIONS, UNDOING, OperationOpened
from league.store.schema import events

_BATCH = 100

GO_BACK = (
    "run " + mention("a check of the league", "verify") + ", and go back to a backup or an export."
)
"""The remedy for a damaged log."""


@dataclass(frozen=True, slots=True)
class Operation:
    operation: int
    summary: str
    actor: str
    at: datetime
    reason: str
    first_event: int
    last_event: int
    undone: bool
    undoes: int | None


def last_position(log: Log) -> int:
    """The last event's position, which is also how many events there are."""
    return log.head.position if log.head else 0


def find_operation(log: Log, number: int) -> Operation:
    count = log.version(OPERATIONS)
    for operation in _between(log, number, number) if 1 <= number <= count else ():
        return operation
    raise NotFound(
        f"There is no operation {number}: they run from 1 to {count}.",
        see("the history", "history") + ".",
        value=number,
    )


def opening_of(log: Log, number: int) -> OperationOpened:
    opened = (entry := log.opening(number)) and decode(entry)
    if not isinstance(opened, OperationOpened):
        raise UnreadableEvent(f"The opening of operation {number} is missing.", GO_BACK)
    return opened


def oldest_first(log: Log, limit: int | None = None) -> Iterator[Operation]:
    """The operations in order or, with a limit, only the last so many."""
    count = log.version(OPERATIONS)
    for first in range(max(count - (limit or count), 0) + 1, count + 1, _BATCH):
        yield from _between(log, first, first + _BATCH - 1)


def newest_first(log: Log, before: int | None = None) -> Iterator[Operation]:
    count = log.version(OPERATIONS)
    for last in range(min(count, before - 1) if before else count, 0, -_BATCH):
        yield from reversed(list(_between(log, last - _BATCH + 1, last)))


def span_of(log: Log, number: int) -> tuple[Condition, Condition]:
    """The conditions that select an operation's events."""
    operation = find_operation(log, number)
    return from_position(operation.first_event), before_position(operation.last_event + 1)


def _between(log: Log, first: int, last: int) -> Iterator[Operation]:
    """A range of operations. Each ends where the next opens, so one more is read."""
    openings = log.stream(OPERATIONS, events.c.version.between(first, last + 1))
    ends = [entry.position - 1 for entry in openings[1:]] + [last_position(log)]
    undos = log.stream(UNDOING, events.c.operation.between(first, last))
    undoes = {entry.operation: json.loads(entry.data)["operation"] for entry in undos}
    for opening, end in zip(openings, ends, strict=False):
        if (number := opening.version) > last:
            return
        if not isinstance(opened := decode(opening), OperationOpened):
            raise UnreadableEvent(
                f"Event {opening.position} should open operation {number}, and doesn't.",
                GO_BACK,
            )
        yield Operation(
            number,
            opened.summary,
            opened.actor,
            opened.at,
            opened.reason,
            opening.position,
            end,
            undone=number in log.cancelled,
            undoes=undoes.get(number),
        )
