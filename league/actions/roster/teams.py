"""Forming teams and stables, and their comings and goings."""

from collections.abc import Sequence

from league.actions.cards.lineups import known_names
from league.actions.roster.sheets import NONE
from league.actions.roster.wrestlers import free_name
from league.actions.unit_of_work import UnitOfWork
from league.errors import Code, LeagueError
from league.formats.notation.bookings import read_side
from league.names import clean_name, word_key
from league.projections.teams import TEAMS, find_team, team_or_none
from league.projections.view import View
from league.projections.wrestlers import find_wrestler, wrestler_or_none
from league.promotion.calendar import Day
from league.promotion.teams import MembershipChanged, Team, TeamEdited, TeamFormed
from league.remedies import see


def new_team(
    work: UnitOfWork,
    name: str,
    members: Sequence[str],
    manager: str | None = None,
    date: Day = None,
) -> Team:
    name = free_name(work.view, name)
    known = known_names(work.view)
    names = (each for member in members for each in read_side(member, known).names)
    founders = tuple(dict.fromkeys(find_wrestler(work.view, each).id for each in names))
    if len(founders) < 2:
        raise LeagueError(
            f"{name} needs at least two members.", "name them after the team.", field="members"
        )
    work.open(f"Formed {name}")
    work.record(TeamFormed(work.new_id(TEAMS, "g"), name, founders, work.date(date)))
    return edit_team(work, name, manager=manager)


def edit_team(
    work: UnitOfWork, team_name: str, name: str | None = None, manager: str | None = None
) -> Team:
    team = find_team(work.view, team_name)
    edit = TeamEdited(team.id, team.name, team.manager)
    if name is not None:
        own = team_or_none(work.view, name) == team
        edit.name = clean_name(name) if own else free_name(work.view, name)
    if manager is not None:
        edit.manager = _manager(work.view, manager)
    work.open(f"Edited {team.name}")
    if (edit.name, edit.manager) != (team.name, team.manager):
        work.record(edit)
    return work.view[TEAMS][team.id]


def change_members(
    work: UnitOfWork, team_name: str, names: Sequence[str], *, joining: bool, date: Day = None
) -> Team:
    team, when = find_team(work.view, team_name), work.date(date)
    wrestlers = {w.id: w.name for w in (find_wrestler(work.view, name) for name in names)}
    work.open(f"{' & '.join(wrestlers.values())} {'joined' if joining else 'left'} {team.name}")
    for wrestler, name in wrestlers.items():
        if (wrestler in team.members_on(when)) == joining:
            message = f"{name} is {'already' if joining else 'not'} in {team.name}."
            hint = see("the team", "team.show") + "."
            raise LeagueError(message, hint, Code.NO_CHANGE, field="members")
        work.record(MembershipChanged(team.id, wrestler, joining, when))
    return work.view[TEAMS][team.id]


def _manager(view: View, name: str) -> str | None:
    """A manager's id. An empty name is nobody, and so is `none` unless a wrestler goes by it."""
    if not name.strip() or (word_key(name) == NONE and not wrestler_or_none(view, name)):
        return None
    return find_wrestler(view, name).id
