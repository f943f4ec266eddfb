"""The operations in the log: who did what, and whether it stands."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from league.errors import NotFound
from league.store.codec import decode
from league.store.log import Condition, Log, before_position, from_position
from league.store.operations import OPERATIONS, UNDOING, OperationOpened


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


def find_operation(log: Log, number: int) -> Operation:
    count = log.version(OPERATIONS)
    opening = log.opening(number) if 1 <= number <= count else None
    opened = decode(opening) if opening else None
    if opening is None or log.head is None or not isinstance(opened, OperationOpened):
        raise NotFound(
            f"There is no operation {number}: they run from 1 to {count}.", "see `league history`."
        )
    following = log.opening(number + 1)
    last = following.position - 1 if following else log.head.position
    undos = log.stream(UNDOING, from_position(opening.position), before_position(last + 1))
    return Operation(
        number,
        opened.summary,
        opened.actor,
        opened.at,
        opened.reason,
        opening.position,
        last,
        undone=number in log.cancelled,
        undoes=json.loads(undos[0].data)["operation"] if undos else None,
    )


def newest_first(log: Log) -> Iterator[Operation]:
    return (find_operation(log, number) for number in range(log.version(OPERATIONS), 0, -1))


def span_of(log: Log, number: int) -> tuple[Condition, Condition]:
    """Selects an operation's events."""
    operation = find_operation(log, number)
    return from_position(operation.first_event), before_position(operation.last_event + 1)
