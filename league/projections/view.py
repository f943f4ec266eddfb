"""The league at one moment, and the two ways that its documents change: folds and derivation."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import Any, TypeVar, get_type_hints

from sqlalchemy import Connection, Executable, func, select

from league.facts import Fact
from league.projections.document_cache import DocumentCache
from league.projections.projection import PROJECTIONS, Projection, T, calendar, number
from league.promotion.calendar import Day
from league.store.log import Log

R = TypeVar("R")
F = TypeVar("F", bound=Fact)

FOLDS: dict[type[Fact], Callable[["View", Any], None]] = {}
"""Filled as modules are imported, and complete once `catalog.load` has run."""

_MOST_UNFOLLOWED = 1_000

_Keys = Callable[[T], Iterable[str]]
_Index = dict[str, set[str]]
"""The ids of the documents that have, or have had, each key."""


@dataclass(eq=False, kw_only=True)
class Derived(Projection[T]):
    """A projection that is worked out from others, rather than folded from facts."""

    derive: Callable[["View", str], T | None]
    follows: Mapping[Projection[Any], Callable[["View", Any], Iterable[str]]]
    """For each projection that `derive` reads, the ids that a change to a document touches."""


class View:
    """Every projection, on one connection, for one transaction.

    The present is the stored tables. The past is the same tables, in a scratch database.
    A `blank` view starts with empty tables. One with a `date` shows the end of that day, and was
    cut from the `uncut` one.
    """

    def __init__(
        self,
        connection: Connection,
        log: Log,
        *,
        blank: bool = False,
        date: Day = None,
        uncut: "View | None" = None,
    ) -> None:
        self.connection = connection
        self.log = log
        self.date = date
        self.uncut = uncut
        self._blank = blank
        self._caches: dict[Projection[Any], DocumentCache[Any]] = {}
        self._unfollowed: list[tuple[Projection[Any], object]] = []
        self._stale: dict[Projection[Any], set[str]] = defaultdict(set)
        self._remembered: dict[Projection[Any], dict[object, Any]] = defaultdict(dict)
        self._indexes: dict[Projection[Any], dict[_Keys[Any], _Index]] = defaultdict(dict)

    def __getitem__(self, projection: Projection[T]) -> DocumentCache[T]:
        if projection not in self._caches:
            changed = partial(self._changed, projection)
            folded = not isinstance(projection, Derived)
            uncut = self.uncut[projection] if self.uncut and folded else None
            self._caches[projection] = DocumentCache(
                projection, self.connection, self._blank, changed, uncut
            )
        cache = self._caches[projection]
        if isinstance(projection, Derived):
            self._follow()
            for identifier in sorted(self._stale.pop(projection, ())):
                if (document := projection.derive(self, identifier)) is None:
                    cache.remove(identifier)
                else:
                    cache.put(document)
        return cache

    def as_opened(self) -> "View":
        """The documents as they were before this view changed any, to be read by id alone."""
        opened = View(self.connection, self.log)
        for projection, cache in self._caches.items():
            opened[projection].suppose(cache.before)
        return opened

    def apply(self, fact: Fact) -> None:
        FOLDS[type(fact)](self, fact)

    def save(self) -> None:
        """Bring the tables up to date."""
        self._follow()
        while self._stale:
            self[next(iter(self._stale))]
            self._follow()
        for cache in self._caches.values():
            cache.save()

    def forget(self) -> None:
        """Write out the documents held and let them go, so that long work needs little memory.

        No answer changes. What is derived still waits until it is asked for, or saved.
        """
        self._follow()
        self._remembered.clear()
        for cache in self._caches.values():
            cache.forget()

    def query(self, projection: Projection[Any], query: Executable) -> Sequence[Any]:
        """Run a query on a projection's lookups."""
        self[projection].save()
        return self.connection.execute(query).all()

    def remember(self, projection: Projection[Any], build: Callable[["View"], R]) -> R:
        """Something worked out from one projection, kept until that projection changes."""
        self[projection]  # a derived one changes only when it is looked at
        remembered = self._remembered[projection]
        if build not in remembered:
            remembered[build] = build(self)
        value: R = remembered[build]
        return value

    def having(self, projection: Projection[T], keys: _Keys[T], key: str) -> list[T]:
        """The documents among whose `keys` is this one, oldest first.

        Its index follows each change, where what is remembered would be built again.
        """
        cache, indexes = self[projection], self._indexes[projection]
        if keys not in indexes:
            indexes[keys] = {}
            for document in cache.all():
                _enter(indexes[keys], keys, document)
        found = map(cache.get, sorted(indexes[keys].get(key, ()), key=number))
        return [document for document in found if document and key in keys(document)]

    @property
    def today(self) -> Day:
        """The latest day on which something happened. A booking is not that."""
        if self.date:
            return self.date
        for cache in self._caches.values():
            cache.save()
        latest = self.connection.scalar(select(func.max(calendar.c.date)))
        return date.fromisoformat(latest) if latest else None

    def _changed(self, projection: Projection[Any], document: object) -> None:
        self._remembered.pop(projection, None)
        for keys, index in self._indexes[projection].items():
            _enter(index, keys, document)
        self._unfollowed.append((projection, document))
        if len(self._unfollowed) == _MOST_UNFOLLOWED:
            self._follow()

    def _follow(self) -> None:
        """Mark what must be derived again.

        It is done for many changes at once, as a follower may first have to read a whole cache.
        """
        changes, self._unfollowed = self._unfollowed, []
        for follower in (p for p in PROJECTIONS if isinstance(p, Derived)):
            for projection, document in changes:
                if (touches := follower.follows.get(projection)) and (
                    touched := touches(self, document)
                ):
                    self._stale[follower].update(touched)


def _enter(index: _Index, keys: _Keys[Any], document: Any) -> None:
    for key in keys(document):
        index.setdefault(key, set()).add(document.id)


def fold(function: Callable[[View, F], None]) -> Callable[[View, F], None]:
    """Register how a view takes in the fact that this function's `fact` is annotated with."""
    kinds = get_type_hints(function)["fact"]
    fold_all(getattr(kinds, "__args__", [kinds]), function)
    return function


def fold_all(kinds: Iterable[type[Fact]], function: Callable[[View, Any], None]) -> None:
    """Register one fold for several kinds of fact."""
    for kind in kinds:
        if FOLDS.setdefault(kind, function) is not function:
            raise TypeError(
                f"{kind.__name__} is folded in {FOLDS[kind].__module__}, and a fact has one fold. "
                "Make the new projection `Derived` instead."
            )
