"""Teams and stables."""

from collections.abc import Collection
from dataclasses import replace

from league.names import name_key, not_found
from league.projections.projection import Projection
from league.projections.view import View, fold
from league.projections.wrestlers import wrestler_or_none
from league.promotion.calendar import (
    Day,
    day,
    histories,
    histories_up_to,
    in_order,
    last_day,
)
from league.promotion.namings import Naming
from league.promotion.teams import Membership, MembershipChanged, Team, TeamFormed, by_name
from league.remedies import do, see

TEAMS = Projection(
    "teams",
    Team,
    happened=lambda team: max(team.formed, last_day(*histories(team).values()), key=day),
    as_of=lambda team, when: replace(team, **histories_up_to(team, when)),
    merged=Team.merged,
)


def teams_by_name(view: View) -> dict[str, Team]:
    return by_name(view[TEAMS].all())


def _teams(view: View) -> list[Team]:
    return view[TEAMS].all()


def team_or_none(view: View, name: str) -> Team | None:
    """The team with a name, now or formerly, unless a wrestler has taken it since."""
    team = view.remember(TEAMS, teams_by_name).get(name_key(name))
    return team if team and not wrestler_or_none(view, name) else None


def team_names(view: View) -> list[str]:
    return [name for team in view[TEAMS].all() for name in team.known_as]


def find_team(view: View, name: str) -> Team:
    if team := team_or_none(view, name):
        return team
    hint = see("the list of teams", "team.list") + ", or " + do("form it", "team.new") + "."
    raise not_found("team", name, team_names(view), hint)


def team_of(view: View, wrestlers: Collection[str], when: Day) -> Team | None:
    """The smallest team that all these partners were in on a day."""
    if len(wrestlers) < 2:
        return None
    teams = view.remember(TEAMS, _teams)
    theirs = [team for team in teams if set(wrestlers) <= set(team.members_on(when))]
    return min(reversed(theirs), key=lambda team: len(team.members_on(when)), default=None)


@fold
def _formed(view: View, fact: TeamFormed) -> None:
    founders = tuple(Membership(None, member, joined=True) for member in fact.members)
    view[TEAMS].add(Team(fact.team, (Naming(None, fact.name),), fact.date, founders))


@fold
def _membership_changed(view: View, fact: MembershipChanged) -> None:
    team = view[TEAMS][fact.team]
    change = Membership(fact.date, fact.wrestler, fact.joined)
    view[TEAMS].put(replace(team, memberships=in_order(team.memberships, change)))
