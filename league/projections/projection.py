"""How a read model is declared: a table of documents, and the folds that fill it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar, get_type_hints

from sqlalchemy import Column, Integer, MetaData, Table, Text

from league.facts import Fact
from league.promotion.calendar import Day

if TYPE_CHECKING:
    from league.projections.view import View


class Identified(Protocol):
    @property
    def id(self) -> str: ...


T = TypeVar("T", bound=Identified)
F = TypeVar("F", bound=Fact)

Row = tuple[str | int | None, ...]

metadata = MetaData()
"""Projections have no migrations: when their shape changes they are dropped and rebuilt."""

PROJECTIONS: list["Projection[Any]"] = []
FOLDS: dict[type[Fact], Callable[["View", Any], None]] = {}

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


def lookup_table(name: str, *columns: Column[Any]) -> Table:
    return Table(name, metadata, Column("id", Text, nullable=False, index=True), *columns)


@dataclass(eq=False)
class Projection(Generic[T]):
    name: str
    kind: type[T]
    lookups: Sequence[Lookup[T]] = ()
    happened: Callable[[T], Day] | None = None
    """Its last day that advances the league's calendar."""
    as_of: Callable[[T, date], T | None] = lambda document, _: document
    """The document as it stood at the end of a day, or None if it didn't exist."""
    merge: Callable[["View", str, str], None] | None = None
    """Replaces one wrestler by another in every document."""
    derive: Callable[["View", str], T | None] | None = None
    """Works out a document from other projections, for one that no fact folds into."""
    follows: Mapping["Projection[Any]", Callable[["View", Any], Iterable[str]]] = field(
        default_factory=dict
    )
    """For each projection that `derive` reads, the ids that a change to a document touches."""
    stranded: Callable[[T], Iterable[str]] | None = None
    """Finished matches that it can't count. One that a change strands depends on that change."""

    def __post_init__(self) -> None:
        self.table = Table(
            self.name,
            metadata,
            Column("id", Text, primary_key=True),
            Column("document", Text, nullable=False),
        )
        PROJECTIONS.append(self)


def fold(function: Callable[["View", F], None]) -> Callable[["View", F], None]:
    """Register how a view takes in the fact that this function's `fact` is annotated with."""
    kinds = get_type_hints(function)["fact"]
    fold_all(getattr(kinds, "__args__", [kinds]), function)
    return function


def fold_all(kinds: Iterable[type[Fact]], function: Callable[["View", Any], None]) -> None:
    for kind in kinds:
        if FOLDS.setdefault(kind, function) is not function:
            raise TypeError(
                f"{kind.__name__} is folded in {FOLDS[kind].__module__}, and a fact has one fold. "
                "Give the new projection `derive` and `follows` instead."
            )


def number(identifier: str) -> int:
    """The 12 of `m12`."""
    digits = identifier.lstrip("abcdefghijklmnopqrstuvwxyz")
    return int(digits) if digits.isdecimal() else 0


def swapped(wrestlers: Iterable[str], old: str, new: str) -> tuple[str, ...]:
    """For a `merge`: the ids with one in place of another, and nobody twice."""
    return tuple(dict.fromkeys(new if wrestler == old else wrestler for wrestler in wrestlers))
