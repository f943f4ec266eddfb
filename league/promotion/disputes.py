"""A player's complaint about a match, and the GM's answer. Both are public."""

from dataclasses import dataclass

from league.events import event
from league.facts import Fact
from league.references import DisputeId, MatchId

LONGEST_COMPLAINT = 2_000


@dataclass(frozen=True, slots=True)
class Dispute:
    """A complaint. `answer` is why the GM closed it, and `correction` sums up any made."""

    id: str
    match: str
    take: int | None
    round: int | None
    die: int | None
    by: str
    text: str
    answer: str | None = None
    correction: str | None = None
    hidden: bool = False

    @property
    def is_open(self) -> bool:
        return self.answer is None


@event("dispute.opened")
class DisputeOpened(Fact):
    dispute: DisputeId
    match: MatchId
    take: int | None
    round: int | None
    die: int | None
    by: str
    text: str


@event("dispute.closed")
class DisputeClosed(Fact):
    dispute: DisputeId
    answer: str
    correction: str | None = None


@event("dispute.hidden")
class DisputeHidden(Fact):
    STANDS_ALONE = True

    dispute: DisputeId
