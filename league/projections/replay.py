"""Going over every result in order, and going on from there when more are played."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import lru_cache
from itertools import groupby
from threading import Lock
from typing import Generic, Protocol, TypeVar

from sqlalchemy import select

from league.progress import tracked
from league.projections.matches import MATCHES, SCHEDULE, in_calendar_order
from league.projections.view import View
from league.promotion.calendar import Day, day
from league.promotion.matches import Match, Moment

_MOST_TO_CATCH_UP = 5_000
"""How many new results are held at once to be sorted. Past it, starting again takes less memory."""
_MOST_LEAGUES = 8
"""How many leagues' books are kept. The one that has gone longest unused is dropped."""


class Book(Protocol):
    """Something that is added up from results, one at a time."""

    def take(self, match: Match) -> object: ...


B = TypeVar("B", bound=Book)


def results(view: View, first: Day = None, last: Day = None) -> Iterator[Match]:
    """The matches with a result that counts, in the calendar's order, holding few at a time."""
    c = SCHEDULE.table.c
    within = c.date.between(str(day(first)), str(last or "9999-12-31"))
    ids = [row.id for row in view.query(MATCHES, select(c.id).where(within).order_by(c.date))]
    matches = tracked(view[MATCHES].each(ids), "Reading results", len(ids))
    for _, of_a_day in groupby(matches, lambda match: match.date):
        yield from in_calendar_order([match for match in of_a_day if match.verdict])


class Replay(Generic[B]):
    """A book for each league that has taken every result, kept between views for a server's sake.

    A book may draw on nothing but the matches that it is given. It goes on only if each one that
    it has taken is stored exactly as it was, and each new one comes after them all. So it needn't
    know what a correction, a merge or an undo can do, and is right for any view that it is shown.
    """

    def __init__(self, blank: Callable[[], B]) -> None:
        self._kept_for = lru_cache(_MOST_LEAGUES)(lambda _founding: _KeptBook(blank))

    def over(self, view: View) -> AbstractContextManager[B]:
        """Borrow the book, up to date with a view. Change nothing, and copy what is wanted later.

        Other threads that want the same league's book wait until it is given back.
        """
        founding = view.log.opening(1)  # copies of a league share it, and take turns with one book
        return self._kept_for(founding and founding.hash).over(view)


class _KeptBook(Generic[B]):
    def __init__(self, blank: Callable[[], B]) -> None:
        self._blank = blank
        self._one_at_a_time = Lock()
        self._book: B | None = None
        self._taken: dict[str, int] = {}
        self._reached: Moment | None = None

    @contextmanager
    def over(self, view: View) -> Iterator[B]:
        stored = view.remember(MATCHES, _fingerprints)
        with self._one_at_a_time:
            book, self._book = self._book, None  # so that one left half done is never used
            news = None if book is None else self._since(view, stored)
            if book is None or news is None:
                book, self._taken, self._reached = self._blank(), {}, None
            for match in results(view) if news is None else news:
                book.take(match)
                self._taken[match.id], self._reached = stored[match.id], match.moment
            self._book = book
            yield book

    def _since(self, view: View, stored: dict[str, int]) -> list[Match] | None:
        """The results to add, or None if the past has changed."""
        others = stored.keys() - self._taken.keys()
        if len(others) > _MOST_TO_CATCH_UP or not self._taken.items() <= stored.items():
            return None
        news = in_calendar_order([match for match in view[MATCHES].each(others) if match.verdict])
        return None if news and self._reached and news[0].moment <= self._reached else news


def _fingerprints(view: View) -> dict[str, int]:
    """A hash of each match as it is stored, in the transaction that the book then reads in."""
    view[MATCHES].save()
    with view.connection.execute(select(MATCHES.table)) as rows:
        return {match: hash(text) for some in rows.partitions(500) for match, text in some}
