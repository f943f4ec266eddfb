"""Named teams and stables, and who was in them when."""

from dataclasses import dataclass

from league.events import event
from league.facts import Fact
from league.promotion.calendar import Day, up_to


@dataclass(frozen=True, slots=True)
class Membership:
    """Someone joins, or leaves."""

    date: Day
    wrestler: str
    joined: bool


@dataclass(frozen=True, slots=True)
class Team:
    id: str
    name: str
    formed: Day
    memberships: tuple[Membership, ...]
    manager: str | None = None

    def members_on(self, when: Day) -> tuple[str, ...]:
        """The founders count on any earlier card."""
        latest = {m.wrestler: m.joined for m in up_to(self.memberships, when)}
        return tuple(wrestler for wrestler, joined in latest.items() if joined)


@event("team.formed")
class TeamFormed(Fact):
    team: str
    name: str
    members: tuple[str, ...]
    date: Day


@event("team.edited")
class TeamEdited(Fact):
    team: str
    name: str
    manager: str | None


@event("team.membership_changed")
class MembershipChanged(Fact):
    team: str
    wrestler: str
    joined: bool
    date: Day
