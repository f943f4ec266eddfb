"""Every result in order, and what one pass over them gives. Each is kept until a match changes."""

import datetime as dt
from collections import defaultdict
from dataclasses import dataclass

from league.projections.matches import MATCHES, in_calendar_order
from league.projections.view import View
from league.promotion.matches import Match
from league.promotion.ratings import Ratings
from league.promotion.streaks import Outing, outings_in


@dataclass(frozen=True, slots=True)
class RatingPoint:
    """A wrestler's rating after a match."""

    match: str
    date: dt.date
    rating: int


@dataclass(frozen=True, slots=True)
class RatingBook:
    """The histories are by wrestler's id, oldest point first."""

    now: Ratings
    singles: dict[str, list[RatingPoint]]
    team: dict[str, list[RatingPoint]]


def results(view: View) -> list[Match]:
    """The matches with a result that counts, in the calendar's order."""
    return view.remember(MATCHES, _results)


def outings(view: View, *, team: bool) -> dict[str, list[Outing]]:
    """Each wrestler's singles results, or their team results."""
    return view.remember(MATCHES, _outings)[team]


def rating_book(view: View) -> RatingBook:
    return view.remember(MATCHES, _rating_book)


def _results(view: View) -> list[Match]:
    return in_calendar_order([match for match in view[MATCHES].all() if match.verdict])


def _outings(view: View) -> dict[bool, dict[str, list[Outing]]]:
    found: dict[bool, dict[str, list[Outing]]] = {False: {}, True: {}}
    for match in results(view):
        of_its_kind = found[match.booking.is_team_match]
        for wrestler, outing in outings_in(match):
            of_its_kind.setdefault(wrestler, []).append(outing)
    return found


def _rating_book(view: View) -> RatingBook:
    ratings = Ratings()
    points: dict[bool, dict[str, list[RatingPoint]]] = defaultdict(dict)
    for match in filter(ratings.take, results(view)):
        team = match.booking.is_team_match
        for wrestler in match.booking.wrestlers:
            point = RatingPoint(match.id, match.date, ratings.of(wrestler, team=team))
            points[team].setdefault(wrestler, []).append(point)
    return RatingBook(ratings, points[False], points[True])
