"""A feud: who is at odds with whom, and for how long. Its matches follow from that."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from itertools import permutations

from league.events import event
from league.facts import Fact
from league.promotion.calendar import Day, day
from league.promotion.matches import Match
from league.references import FeudId, WrestlerId


@dataclass(frozen=True, slots=True)
class Feud:
    id: str
    name: str
    sides: tuple[tuple[WrestlerId, ...], ...]
    started: Day
    ended: Day = None
    running: bool = True

    def covers(self, when: date) -> bool:
        """Whether it was running on a day, its first and last included."""
        return day(self.started) <= when and (self.running or when <= day(self.ended))

    def sides_among(self, wrestlers: Collection[str]) -> set[int]:
        return {i for i, side in enumerate(self.sides) if not set(side).isdisjoint(wrestlers)}

    def is_fought_in(self, match: Match) -> bool:
        """Whether rivals stand on opposite sides of it."""
        corners = [self.sides_among(side.wrestlers) for side in match.booking.sides]
        return self.covers(match.date) and any(
            one and other - one for one, other in permutations(corners, 2)
        )

    def won_by(self, match: Match) -> int | None:
        """The side that scores. Nobody does if an outsider wins, or rivals win together."""
        winners = self.sides_among(match.winners)
        return winners.pop() if len(winners) == 1 else None


@event("feud.started")
class FeudStarted(Fact):
    feud: FeudId
    name: str
    sides: tuple[tuple[WrestlerId, ...], ...]
    date: Day


@event("feud.ended")
class FeudEnded(Fact):
    feud: FeudId
    date: Day
