"""Who a file of history names, with those who are new to the league entered."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import islice

from league.actions.roster.wrestlers import enter
from league.actions.unit_of_work import UnitOfWork
from league.errors import LeagueError
from league.formats.notation.bookings import TypedSide
from league.names import clean_name, name_key
from league.projections.teams import TEAMS
from league.projections.wrestlers import WRESTLERS
from league.promotion.calendar import Day
from league.promotion.look_alikes import look_alikes
from league.promotion.matches import Side
from league.promotion.roster import WrestlerAliased
from league.promotion.teams import Team, TeamFormed, by_name
from league.reports.imports import Newcomers

MAX_LOOK_ALIKES = 200


class NameIndex:
    """The league's wrestlers and teams by name. The view's index is remade at every change."""

    def __init__(self, work: UnitOfWork) -> None:
        self._work = work
        self._people = {
            name_key(name): (wrestler.id, name)
            for wrestler in work.view[WRESTLERS].all()
            for name in reversed(wrestler.known_as)
        }
        self._teams: dict[str, Team] = {}
        self._teams_of: dict[str, list[Team]] = defaultdict(list)
        for team in work.view[TEAMS].all():
            self._index(team)
        named = by_name(work.view[TEAMS].all())
        self._teams |= {key: team for key, team in named.items() if key not in self._people}
        self._entered: list[str] = []
        self._formed: list[str] = []
        self._aliases: dict[str, str] = {}

    def __contains__(self, name: str) -> bool:
        key = name_key(name)
        return key in self._people or key in self._teams

    def wrestler(self, name: str) -> str | None:
        found = self._people.get(name_key(name))
        return found[0] if found else None

    def team(self, name: str) -> Team | None:
        return self._teams.get(name_key(name))

    def enter(self, name: str, when: Day) -> str:
        wrestler = enter(self._work, name := clean_name(name), when)
        self._people[name_key(name)] = (wrestler.id, name)
        self._entered.append(name)
        return wrestler.id

    def alias(self, wrestler: str, name: str) -> None:
        self._work.record(WrestlerAliased(wrestler, name))
        self._people[name_key(name)] = (wrestler, name)
        self._aliases[name] = self._work.view[WRESTLERS][wrestler].name

    def form(self, name: str, members: Sequence[str], when: Day) -> bool:
        """Form a team, unless the name is taken or only lists its members."""
        founders = tuple(dict.fromkeys(filter(None, map(self.wrestler, members))))
        listed = (name_key(joint.join(members)) for joint in (" and ", " & "))
        if name in self or len(founders) < max(2, len(members)) or name_key(name) in listed:
            return False
        identifier, name = self._work.new_id(TEAMS, "g"), clean_name(name, "team's name")
        self._work.record(TeamFormed(identifier, name, founders, when))
        self._index(self._work.view[TEAMS][identifier])
        self._formed.append(name)
        return True

    def side(self, typed: TypedSide, when: Day) -> tuple[Side, dict[str, str]]:
        """A side of known names, and the name that each of its wrestlers went by."""
        billed = [person for name in typed.names for person in self._called(name, when)]
        team = self.team(typed.team or (typed.names[0] if len(typed.names) == 1 else ""))
        managers = (wrestler for name in typed.managers for wrestler, _ in self._called(name, when))
        wrestlers = tuple(wrestler for wrestler, _ in billed)
        return Side(wrestlers, team.id if team else None, tuple(managers)), dict(billed)

    def team_of(self, partners: Sequence[str], when: Day) -> Team | None:
        """The latest of the smallest teams that they were all in."""
        theirs = (t for t in self._teams_of[partners[0]] if {*partners} <= {*t.members_on(when)})
        return min(reversed([*theirs]), key=lambda t: len(t.members_on(when)), default=None)

    def newcomers(self) -> Newcomers:
        owners = {name: wrestler for wrestler, name in self._people.values()}
        alike = islice(look_alikes(self._entered, owners), MAX_LOOK_ALIKES) if self._entered else ()
        return Newcomers(tuple(self._entered), self._aliases, tuple(self._formed), tuple(alike))

    def _called(self, name: str, when: Day) -> list[tuple[str, str]]:
        if person := self._people.get(name_key(name)):
            return [person]
        team, roster = self._teams[name_key(name)], self._work.view[WRESTLERS]
        if not (members := team.members_on(when)):
            raise LeagueError(f"{team.name} had no members on {when}.", "name the wrestlers.")
        return [(member, roster[member].name_on(when)) for member in members]

    def _index(self, team: Team) -> None:
        self._teams[name_key(team.name)] = team
        for wrestler in {membership.wrestler for membership in team.memberships}:
            self._teams_of[wrestler].append(team)
