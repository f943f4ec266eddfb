"""What a pass over every result gives: the feats, and the ratings."""

import datetime as dt
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from league.projections.replay import Replay, results
from league.projections.view import View
from league.promotion.feats import Streaks, WrestlerFeats
from league.promotion.matches import Match
from league.promotion.ratings import Ratings
from league.promotion.standings import LOSS, WIN, Tally, appearances_in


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
    """Everyone's rating, its history (oldest first), and their careers added up.

    Histories, tallies and streaks are keyed by whether they are of team matches, then by wrestler.
    `against` has each wrestler's singles outcomes by opponent, in the order first met.
    """

    def __init__(self) -> None:
        self.now = Ratings()
        self.histories: dict[bool, dict[str, list[RatingPoint]]] = {False: {}, True: {}}
        self.tallies: dict[bool, dict[str, Tally]] = defaultdict(lambda: defaultdict(Counter))
        self.winning = {False: Streaks(WIN), True: Streaks(WIN)}
        self.against: dict[str, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))

    def take(self, match: Match) -> None:
        team, rated = match.booking.is_team_match, self.now.take(match)
        for _, wrestler, side, outcome, finish in appearances_in(match):
            self.tallies[team][wrestler][outcome, finish] += 1
            self.winning[team].take(wrestler, outcome, match.date)
            for opponent in () if team else _opponents(match, side, outcome):
                self.against[wrestler][opponent][outcome] += 1
            if rated:
                point = RatingPoint(match.id, match.date, self.now.of(wrestler, team=team))
                self.histories[team].setdefault(wrestler, []).append(point)


def _opponents(match: Match, own: int, outcome: str) -> Sequence[str]:
    """In a match of many sides, a loss is to the winner alone."""
    if outcome == LOSS:
        return match.winners
    return [side.wrestlers[0] for index, side in enumerate(match.booking.sides) if index != own]


FEAT_BOOK = Replay(FeatBook)
RATING_BOOK = Replay(RatingBook)


def ratings_now(view: View) -> Ratings:
    """The ratings, worked out afresh so that the caller may give them more results."""
    ratings = Ratings()
    for match in results(view):
        ratings.take(match)
    return ratings
