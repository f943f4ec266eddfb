"""Named teams and stables, and who was in them when."""

from dataclasses import dataclass

from league.events import event
from league.facts import Fact
from league.promotion.calendar import Day, up_to
from league.references import TeamId, WrestlerId


@dataclass(frozen=True, slots=True)
class Membership:
    """Someone joins, or leaves."""

    date: Day
    wrestler: WrestlerId
    joined: bool


@dataclass(frozen=True, slots=True)
class Team:
    id: str
    name: str
    formed: Day
    memberships: tuple[Membership, ...]
    manager: WrestlerId | None = None

    def members_on(self, when: Day) -> tuple[str, ...]:
        """Its members on a day. The founders count on any earlier card."""
        latest = {m.wrestler: m.joined for m in up_to(self.memberships, when)}
        return tuple(wrestler for wrestler, joined in latest.items() if joined)


@event("team.formed")
class TeamFormed(Fact):
    team: TeamId
    name: str
    members: tuple[WrestlerId, ...]
    date: Day


@event("team.edited")
class TeamEdited(Fact):
    team: TeamId
    name: str
    manager: WrestlerId | None


@event("team.membership_changed")
class MembershipChanged(Fact):
    team: TeamId
    wrestler: WrestlerId
    joined: bool
    date: Day
