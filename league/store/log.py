"""Reading and appending to the log, inside a transaction that someone else holds."""

import json
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, TypeVar, TypeVarTuple

from sqlalchemy import ColumnElement, Connection, Select, TextClause, bindparam, func, or_, select

from league.events import Event
from league.facts import Fact
from league.store.bulk import insert_rows
from league.store.chain import GENESIS, Entry, link
from league.store.codec import encode
from league.store.operations import OPERATIONS, UNDOING, cancelled
from league.store.schema import IS_FACT, events

R = TypeVar("R")
Args = TypeVarTuple("Args")

Condition = ColumnElement[bool] | TextClause

_WRITTEN_AT_ONCE = 5_000
_READ_AT_ONCE = 250  # so few that the rows are gone before the garbage collector looks at them
_MOST_KEPT = 40  # enough for the takes of a card
_NO_END = 2**63 - 1

# Built once: for a short stream, building a query takes longer than running it.
_OF_STREAM = select(events).where(
    events.c.stream == bindparam("name"), events.c.position <= bindparam("upto")
)
_STREAM = _OF_STREAM.order_by(events.c.version)
_LAST_OF_STREAM = _OF_STREAM.order_by(events.c.version.desc()).limit(1)
_VERSION = _LAST_OF_STREAM.with_only_columns(events.c.version)
_BEFORE = select(events).where(events.c.position < bindparam("position"))
_BEFORE = _BEFORE.order_by(events.c.position.desc()).limit(1)

_entry = partial(tuple.__new__, Entry)  # `Entry._make`, without a Python call for each row


class Log:
    """The log in one transaction or, with `upto`, the log as it stood at that position."""

    def __init__(self, connection: Connection, upto: int | None = None) -> None:
        self.connection = connection
        self._upto = upto
        self._kept: dict[tuple[object, ...], Any] = {}
        self._bounds = () if upto is None else (events.c.position <= upto,)
        self._unwritten: list[Entry] = []
        self._versions: dict[str, int] = {}
        self._head: Entry | None = None
        self._cancelled: frozenset[int] | None = None

    def append(self, operation: int, stream: str, new: Iterable[Event]) -> None:
        head, version = self.head, self.version(stream)
        position, digest = (head.position, head.hash) if head else (0, GENESIS)
        for event in new:
            position, version = position + 1, version + 1
            fact = int(isinstance(event, Fact))
            columns = (
                position,
                operation,
                stream,
                version,
                event.TYPE,
                event.SCHEMA,
                fact,
                encode(event),
            )
            digest = link(digest, columns)
            self._head = _entry((*columns, digest))
            self._unwritten.append(self._head)
        self._versions[stream] = version
        if stream == UNDOING:
            self._cancelled = None
        if len(self._unwritten) >= _WRITTEN_AT_ONCE:
            self.flush()

    def flush(self) -> None:
        insert_rows(self.connection, events, self._unwritten)
        self._unwritten = []

    @property
    def head(self) -> Entry | None:
        if self._head is None:
            self._head = next(iter(self.latest(1)), None)
        return self._head

    def version(self, stream: str) -> int:
        """How many events a stream has, undone or not."""
        if stream not in self._versions:
            self._versions[stream] = self.connection.scalar(_VERSION, self._naming(stream)) or 0
        return self._versions[stream]

    def start_stream(self, stream: str) -> None:
        """Note that a stream is new, which saves a query for each row of an import."""
        self._versions[stream] = 0

    @property
    def cancelled(self) -> frozenset[int]:
        """The operations that stand undone."""
        if self._cancelled is None:
            undos = self.stream(UNDOING)
            self._cancelled = cancelled(
                [(e.operation, json.loads(e.data)["operation"]) for e in undos]
            )
        return self._cancelled

    def entries(self, *conditions: Condition) -> Iterator[Entry]:
        """Entries in order, undone or not, a batch in memory at a time."""
        query = self._select(*conditions).order_by(events.c.position)
        with self.connection.execute(query, execution_options={"yield_per": _READ_AT_ONCE}) as rows:
            for batch in rows.partitions():
                yield from map(_entry, batch)

    def latest(self, limit: int, *conditions: Condition) -> list[Entry]:
        """The last few entries, oldest first."""
        query = self._select(*conditions).order_by(events.c.position.desc()).limit(limit)
        return list(map(_entry, reversed(self.connection.execute(query).all())))

    def stream(self, name: str, *conditions: Condition) -> list[Entry]:
        if conditions:
            return self._from_stream(_STREAM.where(*conditions), name)
        return list(self.kept(Log._from_stream, _STREAM, name))

    def last_of(self, stream: str) -> Entry | None:
        return next(iter(self._from_stream(_LAST_OF_STREAM, stream)), None)

    def kept(self, read: Callable[["Log", *Args], R], *args: *Args) -> R:
        """What `read` gives. A log with an `upto` can't change, so it keeps the latest answers."""
        if self._upto is None:
            return read(self, *args)
        key = (read, *args)
        answer: R = self._kept.pop(key) if key in self._kept else read(self, *args)
        self._kept[key] = answer
        if len(self._kept) > _MOST_KEPT:
            del self._kept[next(iter(self._kept))]
        return answer

    def facts(self) -> Iterator[Entry]:
        """The facts that stand."""
        gone = self.cancelled
        return (e for e in self.entries(IS_FACT) if e.operation not in gone and e.stream != UNDOING)

    def opening(self, operation: int) -> Entry | None:
        return next(iter(self.stream(OPERATIONS, events.c.version == operation)), None)

    def altered(self, entries: Iterable[Entry]) -> Entry | None:
        """The first of these entries whose hash isn't that of its columns and the entry before."""
        last: Entry | None = None
        for entry in entries:
            if last is None or last.position != entry.position - 1:
                self.flush()
                row = self.connection.execute(_BEFORE, {"position": entry.position}).first()
                last = _entry(row) if row else None
            if link(last.hash if last else GENESIS, entry[:-1]) != entry.hash:
                return entry
            last = entry
        return None

    def streams(self, *conditions: Condition) -> set[str]:
        # With DISTINCT, SQLite would read the whole index of streams.
        query = self._select(*conditions).with_only_columns(events.c.stream)
        return set(self.connection.scalars(query))

    def streams_in_order(self) -> list[str]:
        """Every stream, by when it began."""
        query = self._select().with_only_columns(events.c.stream).group_by(events.c.stream)
        return list(self.connection.scalars(query.order_by(func.min(events.c.position))))

    def _from_stream(self, query: Select[tuple[object, ...]], name: str) -> list[Entry]:
        self.flush()
        return list(map(_entry, self.connection.execute(query, self._naming(name)).all()))

    def _naming(self, stream: str) -> dict[str, object]:
        return {"name": stream, "upto": _NO_END if self._upto is None else self._upto}

    def _select(self, *conditions: Condition) -> Select[tuple[object, ...]]:
        self.flush()
        return select(events).where(*conditions, *self._bounds)


def in_streams(streams: Iterable[str]) -> Condition:
    return events.c.stream.in_(list(streams))


def of_type(name: str) -> Condition:
    """Entries of a type such as `die.rolled`, or of a whole family such as `xp`."""
    return or_(events.c.type == name, events.c.type.startswith(f"{name}.", autoescape=True))


def from_position(position: int) -> Condition:
    return events.c.position >= position


def from_version(version: int) -> Condition:
    return events.c.version >= version


def before_position(position: int) -> Condition:
    return events.c.position < position
