"""How a read model is declared: a table of documents, with lookups drawn from them."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Any, Generic, Protocol, TypeVar

from sqlalchemy import Column, Integer, MetaData, Select, Table, Text, bindparam, select

from league.promotion.calendar import Day
from league.references import with_wrestler_replaced


class Identified(Protocol):
    @property
    def id(self) -> str: ...


T = TypeVar("T", bound=Identified)

Row = tuple[str | int | None, ...]

metadata = MetaData()
"""Projections have no migrations: a table whose shape changes is dropped and rebuilt."""

PROJECTIONS: list["Projection[Any]"] = []
"""Filled as modules are imported, and complete once `catalog.load` has run."""

calendar = Table(
    "calendar",
    metadata,
    Column("projection", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("date", Text, nullable=False, index=True),
)
"""The last day on which something happened to each document. Dates are ISO text, which sorts."""

stamp = Table(
    "projection_version",
    metadata,
    Column("name", Text, primary_key=True),
    Column("version", Integer, nullable=False),
)
"""Each table that the last rebuild made, and the version of the program's projections then."""


@dataclass(frozen=True)
class Lookup(Generic[T]):
    """A table of rows drawn from each document, to find or count by. Its first column is `id`."""

    table: Table
    rows: Callable[[T], Iterable[Row]]


@dataclass(frozen=True)
class Distinct(Generic[T]):
    """Wrestlers whom a document needs to be different people, so that no merge joins them."""

    groups: Callable[[Any, T], Iterable[tuple[str, Collection[str]]]]
    """From a view and the document: each group, after the name of where they are together."""
    because: str
    """What is true of two of them, with `{}` for the places."""
    remedy: str


def lookup_table(name: str, *columns: Column[Any]) -> Table:
    return Table(name, metadata, Column("id", Text, nullable=False, index=True), *columns)


@dataclass(eq=False)
class Projection(Generic[T]):
    """A table of documents of one `kind`, which facts are folded into."""

    name: str
    kind: type[T]
    lookups: Sequence[Lookup[T]] = ()
    happened: Callable[[T], Day] | None = None
    """Its last day that advances the league's calendar."""
    as_of: Callable[[T, date], T | None] = lambda document, _: document
    """The document as it stood at the end of a day, or None if it didn't exist."""
    merged: Callable[[T, str, str], T | None] = with_wrestler_replaced
    """A document once the first wrestler is merged into the second, or None if that ends it."""
    distinct: Distinct[T] | None = None
    stranded: Callable[[T], Iterable[str]] | None = None
    """The finished matches that a document can't count. They depend on what stranded them."""

    def __post_init__(self) -> None:
        self.table = Table(
            self.name,
            metadata,
            Column("id", Text, primary_key=True),
            Column("document", Text, nullable=False),
        )
        PROJECTIONS.append(self)

    @cached_property
    def by_id(self) -> Select[tuple[str, str]]:
        """The query for one document. Building it takes longer than running it."""
        return select(self.table).where(self.table.c.id == bindparam("id"))


def number(identifier: str) -> int:
    """The 12 of `m12`."""
    digits = identifier.lstrip("abcdefghijklmnopqrstuvwxyz")
    return int(digits) if digits.isdecimal() else 0
