"""A season: a stretch of the calendar with a table, points and divisions of its own."""

import datetime as dt
from dataclasses import dataclass

from league.events import event
from league.facts import Fact
from league.promotion.calendar import Day, day
from league.references import CardId, SeasonId, WrestlerId


@dataclass(frozen=True, slots=True)
class Division:
    name: str
    wrestlers: tuple[WrestlerId, ...]


@dataclass(frozen=True, slots=True)
class Season:
    id: str
    name: str
    started: Day
    points: dict[str, int]
    after: tuple[CardId, ...] = ()
    """The cards of its first day that were played before it began."""
    ended: Day = None
    running: bool = True
    last_cards: tuple[CardId, ...] | None = None
    """Its own cards of its last day, when the next season begins on that day."""
    divisions: tuple[Division, ...] = ()

    def includes(self, date: dt.date, card: str) -> bool:
        if date < day(self.started) or (date == self.started and card in self.after):
            return False
        if date == self.ended and self.last_cards is not None:
            return card in self.last_cards
        return self.running or date <= day(self.ended)


@event("season.started")
class SeasonStarted(Fact):
    season: SeasonId
    name: str
    date: Day
    points: dict[str, int]
    after: tuple[CardId, ...]


@event("season.ended")
class SeasonEnded(Fact):
    STANDS_ALONE = True

    season: SeasonId
    date: Day


@event("season.division_set")
class DivisionSet(Fact):
    """A division's wrestlers, who leave any other. With none, the division goes."""

    STANDS_ALONE = True

    season: SeasonId
    name: str
    wrestlers: tuple[WrestlerId, ...]
