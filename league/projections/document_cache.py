"""One projection's documents in a view: read on demand, written back in bulk."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Generic

from pydantic import ValidationError
from sqlalchemy import ColumnElement, Connection, Select, delete, func, select

from league.errors import StoreError
from league.events import adapter
from league.projections.projection import Lookup, Projection, T, calendar, number
from league.references import IdOf, references
from league.store.bulk import batched, insert_rows
from league.store.diagnoses import REBUILD

_BATCH = 500
"""How many ids one statement names."""


class DocumentCache(Generic[T]):
    """A projection's documents, held from when they are read or put until `forget`.

    `each` streams past the cache, and holds none.
    """

    def __init__(
        self,
        projection: Projection[T],
        connection: Connection,
        blank: bool,
        on_change: Callable[[T], None],
        uncut: "DocumentCache[T] | None" = None,
    ) -> None:
        self.projection = projection
        self.before: dict[str, T | None] = {}
        """What each changed document was when this view was opened."""
        self._connection = connection
        self._on_change = on_change
        self._uncut = uncut
        self._held: dict[str, T | None] = {}
        self._complete = blank  # whether `_held` is everything
        self._stored: set[str] = set()  # of those held, the ones that may have rows
        self._unsaved: set[str] = set()

    def __getitem__(self, identifier: str) -> T:
        """A document that another names. In a view of a past day, it may be dated after it."""
        if (document := self.get(identifier)) is None:
            if self._uncut:
                return self._uncut[identifier]
            raise StoreError(f"{identifier} is missing from the {self.projection.name}.", REBUILD)
        return document

    def get(self, identifier: str) -> T | None:
        if identifier not in self._held and not self._complete:
            self._hold(self._connection.execute(self.projection.by_id, {"id": identifier}).all())
        return self._held.get(identifier)

    def all(self) -> list[T]:
        """Every document, oldest id first. For a table that grows by the week, see `each`."""
        if not self._complete:
            self._load()
            self._complete = True
        return self._in_order(self._held)

    def each(self, identifiers: Iterable[str] | None = None) -> Iterator[T]:
        """These documents in the order given, or else all, oldest id first, a batch at a time.

        Each must be there when its turn comes. The one in hand may be changed or removed.
        """
        if identifiers is None:
            identifiers = sorted(self.ids(), key=number)
        for batch in self._borrowing(identifiers):
            yield from map(self.__getitem__, batch)

    def changed(self) -> Iterator[tuple[T | None, T | None]]:
        """Each changed document as it was and as it is, oldest id first, a batch at a time."""
        for batch in self._borrowing(sorted(self.before, key=number)):
            yield from [(self.before[i], self._held.get(i)) for i in batch]

    def among(self, identifiers: Select[tuple[str]]) -> list[T]:
        """The documents whose ids a query on the lookups gives, oldest id first."""
        self.save()
        return self._in_order(self._load(self.projection.table.c.id.in_(identifiers)))

    def where(self, lookup: Lookup[T], *conditions: ColumnElement[bool]) -> list[T]:
        return self.among(select(lookup.table.c.id).where(*conditions))

    def referring_to(self, kind: IdOf, identifier: str) -> list[T]:
        """The documents that declare an id, oldest first."""
        c = self.projection.table.c
        # The database only narrows the search, so that few are decoded.
        likely = self.among(select(c.id).where(c.document.contains(f'"{identifier}"')))
        return [document for document in likely if (kind, identifier) in references(document)]

    def ids(self) -> list[str]:
        self.save()
        return list(self._connection.scalars(select(self.projection.table.c.id)))

    def last_number(self) -> int:
        """The 12 of `m12`, if that is the newest id. Of ids with one prefix, longer is later."""
        self.save()
        column = self.projection.table.c.id
        newest = select(column).order_by(func.length(column).desc(), column.desc()).limit(1)
        return number(self._connection.scalar(newest) or "")

    def add(self, document: T) -> None:
        """Put a document that is known to be new, which saves looking for it."""
        self._held.setdefault(document.id, None)
        self.put(document)

    def put(self, document: T) -> None:
        self._replace(document.id, document)

    def remove(self, identifier: str) -> None:
        self._replace(identifier, None)

    def suppose(self, documents: Mapping[str, T | None]) -> None:
        """Answer with these in place of what is stored, and write nothing."""
        self._held.update(documents)

    def save(self) -> None:
        if not self._unsaved:
            return
        for stale in batched(self._unsaved & self._stored, _BATCH):
            self._delete(stale)
        for batch in batched(sorted(self._unsaved, key=number), _BATCH):
            self._insert(self._in_order(batch))
        self._stored |= self._unsaved
        self._unsaved = set()

    def forget(self) -> None:
        """Save, and let go of every document. One that is asked for is read again."""
        self.save()
        if self._held:
            self._complete = False
            self._drop(list(self._held))

    def _borrowing(self, identifiers: Iterable[str]) -> Iterator[list[str]]:
        """The ids in batches. A batch's documents are held until the next is asked for."""
        for batch in batched(identifiers, _BATCH):
            wanted = [] if self._complete else [i for i in batch if i not in self._held]
            borrowed = self._load(self.projection.table.c.id.in_(wanted)) if wanted else []
            yield batch
            if not self._complete:
                self._drop(set(borrowed) - self._unsaved)

    def _drop(self, identifiers: Iterable[str]) -> None:
        for identifier in identifiers:
            self._held.pop(identifier, None)
            self._stored.discard(identifier)

    def _delete(self, identifiers: Sequence[str]) -> None:
        projection, run = self.projection, self._connection.execute
        for table in (projection.table, *(lookup.table for lookup in projection.lookups)):
            run(delete(table).where(table.c.id.in_(identifiers)))
        if projection.happened:
            own = delete(calendar).filter_by(projection=projection.name)
            run(own.where(calendar.c.id.in_(identifiers)))

    def _insert(self, documents: Sequence[T]) -> None:
        projection, connection = self.projection, self._connection
        dump = adapter(projection.kind).dump_json
        insert_rows(connection, projection.table, [(d.id, dump(d).decode()) for d in documents])
        for lookup in projection.lookups:
            rows = [(d.id, *row) for d in documents for row in lookup.rows(d)]
            insert_rows(connection, lookup.table, rows)
        if projection.happened:
            days = ((d.id, projection.happened(d)) for d in documents)
            insert_rows(
                connection, calendar, [(projection.name, i, str(day)) for i, day in days if day]
            )

    def _replace(self, identifier: str, new: T | None) -> None:
        if (old := self.get(identifier)) == new:
            return
        self.before.setdefault(identifier, old)
        self._held[identifier] = new
        self._unsaved.add(identifier)
        for document in (old, new):
            if document is not None:
                self._on_change(document)

    def _load(self, *conditions: ColumnElement[bool]) -> list[str]:
        query = select(self.projection.table).where(*conditions)
        return self._hold(self._connection.execute(query).all())

    def _hold(self, rows: Sequence[Any]) -> list[str]:
        for identifier, text in rows:
            if identifier not in self._held:
                self._held[identifier] = self._decode(identifier, text)
                self._stored.add(identifier)
        return [identifier for identifier, _ in rows]

    def _decode(self, identifier: str, text: str) -> T:
        try:
            document: T = adapter(self.projection.kind).validate_json(text)
        except ValidationError as error:
            raise StoreError(
                f"{identifier} is damaged in the {self.projection.name}.", REBUILD
            ) from error
        return document

    def _in_order(self, identifiers: Iterable[str]) -> list[T]:
        documents = (self._held[identifier] for identifier in sorted(identifiers, key=number))
        return [document for document in documents if document is not None]
