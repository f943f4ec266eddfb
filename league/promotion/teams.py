"""Named teams and stables, and who was in them when."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from league.events import event
from league.facts import Fact
from league.names import name_key
from league.promotion.calendar import Day, up_to
from league.promotion.namings import Naming, name_on, newest_first
from league.references import TeamId, WrestlerId, with_wrestler_replaced


@dataclass(frozen=True, slots=True)
class Membership:
    """Someone joins, or leaves."""

    date: Day
    wrestler: WrestlerId
    joined: bool


@dataclass(frozen=True, slots=True)
class Management:
    """A team's manager from `date` on, if it has one."""

    date: Day
    manager: WrestlerId | None


@dataclass(frozen=True, slots=True)
class Team:
    id: str
    names: tuple[Naming, ...]
    formed: Day
    memberships: tuple[Membership, ...]
    managers: tuple[Management, ...] = ()

    @property
    def name(self) -> str:
        return self.names[-1].name

    @property
    def known_as(self) -> tuple[str, ...]:
        """Every name that it has had, the present one first."""
        return newest_first(self.names)

    def name_on(self, when: Day) -> str:
        return name_on(self.names, when)

    def manager_on(self, when: Day) -> str | None:
        so_far = up_to(self.managers, when)
        return so_far[-1].manager if so_far else None

    def members_on(self, when: Day) -> tuple[str, ...]:
        """Its members on a day. The founders count on any earlier card."""
        latest = {m.wrestler: m.joined for m in up_to(self.memberships, when)}
        return tuple(wrestler for wrestler, joined in latest.items() if joined)

    def merged(self, old: str, new: str) -> "Team":
        """The team once two entries are one person, who is in it whenever either was."""
        inside: dict[str, bool] = {}
        memberships = []
        for move in self.memberships:
            inside[move.wrestler] = move.joined
            other = {old: new, new: old}.get(move.wrestler)
            if not inside.get(other or ""):
                memberships.append(move)
        return with_wrestler_replaced(replace(self, memberships=tuple(memberships)), old, new)


def by_name(teams: Sequence[Team]) -> dict[str, Team]:
    """Teams by the key of each name that they have had. A present name outranks a former one."""
    former = {name_key(name): team for team in teams for name in team.known_as}
    return former | {name_key(team.name): team for team in teams}


@event("team.formed")
class TeamFormed(Fact):
    team: TeamId
    name: str
    members: tuple[WrestlerId, ...]
    date: Day


@event("team.edited")
class TeamEdited(Fact):
    """A team's name and manager on a day. Only what differs from that day's is changed.

    With no date it is the league's latest day, though a first manager counts from the start.
    """

    team: TeamId
    name: str
    manager: WrestlerId | None
    date: Day = None


@event("team.membership_changed")
class MembershipChanged(Fact):
    team: TeamId
    wrestler: WrestlerId
    joined: bool
    date: Day
