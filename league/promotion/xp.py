"""Experience points: awarded, spent, and taken back."""

from dataclasses import dataclass

from league.events import event
from league.facts import Fact
from league.games.wrestling.advancement import Purchase
from league.promotion.calendar import Day
from league.references import OccasionId, WrestlerId, XpEntryId

MAX_AWARD = 10_000


@dataclass(frozen=True, slots=True)
class XpEntry:
    """One line of a ledger. A purchase's points are negative."""

    id: str
    wrestler: WrestlerId
    date: Day
    points: int
    reason: str
    earned_in: OccasionId | None = None
    """A match, segment or card."""
    reversed: str | None = None
    """Why it no longer counts, if it doesn't."""


@dataclass(frozen=True, slots=True)
class Balance:
    earned: int
    spent: int
    balance: int
    """Below 0 when XP that was spent has been taken back."""


@event("xp.awarded")
class XpAwarded(Fact):
    """An award of XP. One `earned_in` a match, segment or card has no date but theirs."""

    entry: XpEntryId
    wrestler: WrestlerId
    points: int
    reason: str
    date: Day
    earned_in: OccasionId | None = None


@event("xp.spent")
class XpSpent(Fact):
    entry: XpEntryId
    wrestler: WrestlerId
    points: int
    purchase: Purchase
    date: Day


@event("xp.reversed")
class XpReversed(Fact):
    """An award is taken back, or a purchase refunded."""

    entry: XpEntryId
    reason: str
