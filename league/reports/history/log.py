"""The log itself, and its operations."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from league.events import Json
from league.formats.document import Document, Grid, Line
from league.projections.history import Operation, last_position
from league.projections.play import take_numbers, take_stream
from league.store.chain import Entry
from league.store.log import Condition, Log, before_position, from_position, in_streams, of_type

_MOST_HELD = 20_000
_IMAGE = re.compile(r'"jpeg": "[^"]*"')


@dataclass(frozen=True, slots=True)
class LoggedEvent:
    position: int
    operation: int
    stream: str
    version: int
    type: str
    schema: int
    fact: int
    data: Json
    hash: str
    undone: bool


def events(
    log: Log, subject: str | None, kind: str | None, also: Sequence[Condition], limit: int | None
) -> Iterator[LoggedEvent]:
    """The events that fit, oldest first, or the last `limit`. A `subject` includes its takes."""
    conditions = list(also)
    if subject:
        takes = (take_stream(subject, number) for number in take_numbers(log, subject))
        conditions.append(in_streams([subject, *takes]))
    if kind:
        conditions.append(of_type(kind.strip().lower()))
    gone = log.cancelled
    for entry in _last(log, limit, conditions):
        yield LoggedEvent(*entry[:7], _data(entry), entry.hash.hex(), entry.operation in gone)


def log_document(logged: Iterable[LoggedEvent]) -> Document:
    rows = [
        (e.position, e.stream, e.type + (" (undone)" if e.undone else ""), _in_words(e.data))
        for e in logged
    ]
    grid = Grid(["Event", "Stream", "Type", "Data"], rows)
    return Document([grid if rows else Line("No event fits.")], grid)


def operations_document(operations: Iterable[Operation]) -> Document:
    rows = [
        (
            op.operation,
            f"{op.at:%Y-%m-%d %H:%M}",
            op.actor,
            op.last_event,
            ("(undone) " if op.undone else "")
            + op.summary
            + (f": {op.reason}" if op.reason else ""),
        )
        for op in operations
    ]
    return Document([Grid(["Op", "When (UTC)", "By", "To event", "What"], rows)])


def _last(log: Log, limit: int | None, conditions: Sequence[Condition]) -> Iterable[Entry]:
    """The last entries that fit. Too many to hold are read twice: backwards, and then in order."""
    if limit is not None and limit <= _MOST_HELD:
        return log.latest(limit, *conditions)
    first = 0 if limit is None else last_position(log) + 1
    while limit and (
        batch := log.latest(min(limit, _MOST_HELD), *conditions, before_position(first))
    ):
        first, limit = batch[0].position, limit - len(batch)
    return log.entries(*conditions, from_position(first))


def _data(entry: Entry) -> Json:
    try:
        data = json.loads(entry.data)
    except ValueError:
        data = None
    return data if isinstance(data, dict) else {"damaged": entry.data}


def _in_words(data: Json) -> str:
    words = (f"{key}={json.dumps(value, ensure_ascii=False)}" for key, value in data.items())
    return _IMAGE.sub('"jpeg": ...', " ".join(words))
