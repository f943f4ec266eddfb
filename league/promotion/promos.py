"""Promos: a card's deadline for them, and the GM's scores.

A promo's words wait in the inbox, and enter the log only as a segment of the card.
"""

from dataclasses import dataclass
from datetime import datetime

from league.events import event
from league.facts import Fact
from league.references import CardId, WrestlerId

TOP_SCORE = 10
GOOD_SCORE = 7
"""A promo that scores this, or is the best of its night, merits XP."""
LONGEST_PROMO = 6_000


@dataclass(frozen=True, slots=True)
class Deadline:
    """A real moment, with the offset that the clocks of its `zone` had."""

    at: datetime
    zone: str

    def __str__(self) -> str:
        return f"{self.at:%Y-%m-%d %H:%M} {self.zone}"


@event("card.deadline_set")
class DeadlineSet(Fact):
    STANDS_ALONE = True

    card: CardId
    deadline: Deadline | None


@event("promo.scored")
class PromoScored(Fact):
    STANDS_ALONE = True

    card: CardId
    wrestler: WrestlerId
    points: int | None
    """None takes a score back."""
