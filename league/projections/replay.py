"""Going over every result in order, and going on from there when more are played."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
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
"""These are all held at once to be put in order. With more, starting again takes less memory."""


class Book(Protocol):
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
    """A book that has taken every result. It outlasts its view, for the sake of `league serve`.

    The book may draw on nothing but the matches that it is given. It goes on only if each one that
    it has taken is stored exactly as it was, and each new one comes after them all. So it needn't
    know what a correction, a merge or an undo can do, nor even which league a view is of.
    """

    def __init__(self, blank: Callable[[], B]) -> None:
        self._blank = blank
        self._one_at_a_time = Lock()
        self._book: B | None = None
        self._taken: dict[str, int] = {}
        self._reached: Moment | None = None

    @contextmanager
    def over(self, view: View) -> Iterator[B]:
        """The book is only lent: change nothing in it, and copy what is wanted afterwards."""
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
    view[MATCHES].save()
    return {match: hash(text) for match, text in view.connection.execute(select(MATCHES.table))}
