"""Forming teams and stables, and their comings and goings."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from league.actions.cards.lineups import known_names
from league.actions.roster.naming import free_name
from league.actions.roster.sheets import NONE
from league.actions.unit_of_work import UnitOfWork
from league.errors import Code, LeagueError
from league.formats.notation.bookings import read_side
from league.names import clean_name, word_key
from league.projections.lineages import champions
from league.projections.matches import matches_that_are
from league.projections.teams import TEAMS, find_team, team_or_none
from league.projections.view import View
from league.projections.wrestlers import find_wrestler, wrestler_or_none
from league.promotion.calendar import Dated, Day, day, up_to
from league.promotion.matches import Match, Side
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
    work.record(TeamFormed(identifier := work.new_id(TEAMS, "g"), name, founders, work.date(date)))
    if manager is not None and (manager := _manager(work.view, manager)):
        work.record(TeamEdited(identifier, name, manager))
    return work.view[TEAMS][identifier]


def edit_team(
    work: UnitOfWork,
    team_name: str,
    name: str | None = None,
    manager: str | None = None,
    date: Day = None,
) -> Team:
    """Change a team's name or its manager, from a day on."""
    team, when = find_team(work.view, team_name), work.date(date)
    unchanged = TeamEdited(team.id, team.name_on(when), team.manager_on(when), when)
    edit = replace(unchanged)
    if name is not None:
        own = team_or_none(work.view, name) == team
        edit.name = clean_name(name) if own else free_name(work.view, name)
    if manager is not None:
        edit.manager = _manager(work.view, manager)
    work.open(f"Edited {team.name}")
    if edit != unchanged:
        work.record(edit)
        _mention_later_edits(work, team, edit, unchanged)
    if edit.manager != unchanged.manager:
        managers = {*filter(None, [edit.manager])}
        for match, side in _bookings_of(work.view, team, when):
            if set(side.managers) != managers - set(side.wrestlers):
                work.notice(f"{match.id} is already booked, and keeps the managers that it has.")
    return work.view[TEAMS][team.id]


def change_members(
    work: UnitOfWork, team_name: str, names: Sequence[str], *, joining: bool, date: Day = None
) -> Team:
    team, when = find_team(work.view, team_name), work.date(date)
    wrestlers = {w.id: w.name for w in (find_wrestler(work.view, name) for name in names)}
    work.open(f"{' & '.join(wrestlers.values())} {'joined' if joining else 'left'} {team.name}")
    for wrestler, name in wrestlers.items():
        if (wrestler in team.members_on(when)) == joining:
            message = f"{name} is {'already' if joining else 'not'} in {team.name}"
            message += f" on {date}." if date else "."
            hint = see("the team", "team.show") + "."
            raise LeagueError(message, hint, Code.NO_CHANGE, field="members")
        work.record(MembershipChanged(team.id, wrestler, joining, when))
        for match, side in () if joining else _bookings_of(work.view, team, when):
            if wrestler in side.wrestlers:
                substitute = see("about a substitute", "match.substitute")
                work.notice(f"{name} is booked for {team.name} in {match.id}: " + substitute + ".")
        for title, reign in () if joining else champions(work.view):
            if reign and reign.team == team.id and wrestler in reign.holders:
                vacate = see("about vacating it", "title.vacate")
                work.notice(f"{name} still holds {title.name} for {team.name}: " + vacate + ".")
    return work.view[TEAMS][team.id]


def _mention_later_edits(work: UnitOfWork, team: Team, edit: TeamEdited, was: TeamEdited) -> None:
    """Say when a name or a manager that is entered late gives way to one entered before."""
    histories: tuple[tuple[str, bool, Sequence[Dated]], ...] = (
        ("name", edit.name != was.name, team.names),
        ("manager", edit.manager != was.manager, team.managers),
    )
    for what, changed, history in histories:
        if changed and (later := history[len(up_to(history, edit.date)) :]):
            work.notice(f"That {what} holds until {later[0].date}, when it was changed again.")


def _bookings_of(view: View, team: Team, since: Day) -> Iterator[tuple[Match, Side]]:
    for match in matches_that_are(view, "booked"):
        for side in match.booking.sides:
            if side.team == team.id and match.date >= day(since):
                yield match, side


def _manager(view: View, name: str) -> str | None:
    """A manager's id. An empty name is nobody, and so is `none` unless a wrestler goes by it."""
    if not name.strip() or (word_key(name) == NONE and not wrestler_or_none(view, name)):
        return None
    return find_wrestler(view, name).id
