"""The league at one moment: every projection, on one connection."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from typing import Any, TypeVar

from sqlalchemy import Connection, Executable, func, select

from league.facts import Fact
from league.projections.projection import FOLDS, PROJECTIONS, Projection, T, calendar
from league.projections.shelf import Shelf
from league.promotion.calendar import Day
from league.store.log import Log

R = TypeVar("R")


class View:
    """The present is the stored tables. The past is the same tables, built in memory.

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
        self._shelves: dict[Projection[Any], Shelf[Any]] = {}
        self._stale: dict[Projection[Any], set[str]] = defaultdict(set)
        self._remembered: dict[Projection[Any], dict[object, Any]] = defaultdict(dict)

    def __getitem__(self, projection: Projection[T]) -> Shelf[T]:
        if projection not in self._shelves:
            changed = partial(self._changed, projection)
            uncut = self.uncut[projection] if self.uncut and not projection.derive else None
            self._shelves[projection] = Shelf(
                projection, self.connection, self._blank, changed, uncut
            )
        shelf = self._shelves[projection]
        if projection.derive:
            for identifier in sorted(self._stale.pop(projection, ())):
                if (document := projection.derive(self, identifier)) is None:
                    shelf.remove(identifier)
                else:
                    shelf.put(document)
        return shelf

    def apply(self, fact: Fact) -> None:
        FOLDS[type(fact)](self, fact)

    def save(self) -> None:
        """Bring the tables up to date."""
        while self._stale:
            self[next(iter(self._stale))]
        for shelf in self._shelves.values():
            shelf.save()

    def query(self, projection: Projection[Any], query: Executable) -> Sequence[Any]:
        """Run a query on a projection's lookups."""
        self[projection].save()
        return self.connection.execute(query).all()

    def remember(self, projection: Projection[Any], build: Callable[["View"], R]) -> R:
        """Something worked out from one projection, kept until that projection changes."""
        remembered = self._remembered[projection]
        if build not in remembered:
            remembered[build] = build(self)
        value: R = remembered[build]
        return value

    @property
    def today(self) -> Day:
        """The latest day on which something happened. A booking is not that."""
        if self.date:
            return self.date
        for shelf in self._shelves.values():
            shelf.save()
        latest = self.connection.scalar(select(func.max(calendar.c.date)))
        return date.fromisoformat(latest) if latest else None

    def _changed(self, projection: Projection[Any], document: object) -> None:
        self._remembered.pop(projection, None)
        for follower in PROJECTIONS:
            if (touches := follower.follows.get(projection)) and (
                touched := touches(self, document)
            ):
                self._stale[follower].update(touched)
