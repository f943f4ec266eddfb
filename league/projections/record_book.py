"""What a pass over every result gives: the feats, and the ratings."""

import datetime as dt
from collections import Counter, defaultdict
from dataclasses import dataclass

from league.projections.replay import Replay, results
from league.projections.view import View
from league.promotion.feats import WrestlerFeats
from league.promotion.matches import Match
from league.promotion.ratings import Ratings
from league.promotion.standings import Tally, appearances_in


@dataclass(frozen=True, slots=True)
class RatingPoint:
    """A wrestler's rating after a match."""

    match: str
    date: dt.date
    rating: int


class FeatBook:
    def __init__(self) -> None:
        self.singles, self.team = WrestlerFeats(), WrestlerFeats()

    def take(self, match: Match) -> None:
        (self.team if match.booking.is_team_match else self.singles).take(match)


class RatingBook:
    """Everyone's rating, its history (oldest first) and their tally of results.

    Histories and tallies are keyed by whether they are of team matches, then by wrestler.
    """

    def __init__(self) -> None:
        self.now = Ratings()
        self.histories: dict[bool, dict[str, list[RatingPoint]]] = {False: {}, True: {}}
        self.tallies: dict[bool, dict[str, Tally]] = defaultdict(lambda: defaultdict(Counter))

    def take(self, match: Match) -> None:
        team, rated = match.booking.is_team_match, self.now.take(match)
        for _, wrestler, _, outcome, finish in appearances_in(match):
            self.tallies[team][wrestler][outcome, finish] += 1
            if rated:
                point = RatingPoint(match.id, match.date, self.now.of(wrestler, team=team))
                self.histories[team].setdefault(wrestler, []).append(point)


FEAT_BOOK = Replay(FeatBook)
RATING_BOOK = Replay(RatingBook)


def ratings_now(view: View) -> Ratings:
    """The ratings, worked out afresh so that the caller may give them more results."""
    ratings = Ratings()
    for match in results(view):
        ratings.take(match)
    return ratings
