"""A team or stable."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from sqlalchemy import func, select

from league.formats.document import Block, Document, Grid, Heading, Line
from league.names import name_key
from league.projections.lineages import champions
from league.projections.matches import APPEARANCES, MATCHES, in_calendar_order
from league.projections.teams import TEAMS, teams_by_name
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.promotion.calendar import Day, day
from league.promotion.matches import Match
from league.promotion.standings import Record, outcome_for
from league.promotion.teams import Team
from league.remedies import do
from league.reports.phrasing import dated, partners


@dataclass(frozen=True, slots=True)
class Stint:
    name: str
    joined: Day
    left: Day


@dataclass(frozen=True, slots=True)
class TeamReport:
    id: str
    name: str
    members: tuple[str, ...]
    manager: str | None
    record: Record
    titles: tuple[str, ...]
    history: tuple[Stint, ...]
    former_names: tuple[str, ...]


def team_name_now(view: View, billed: str) -> str:
    """The present name of the team that was billed so."""
    team = view.remember(TEAMS, teams_by_name).get(name_key(billed))
    return team.name if team else billed


def team_report(view: View, team: Team) -> TeamReport:
    members, manager = team.members_on(view.today), team.manager_on(view.today)
    held = (
        t.name
        for t, reign in champions(view)
        if reign and (reign.team == team.id or set(reign.holders) == set(members))
    )
    return TeamReport(
        team.id,
        team.name,
        tuple(view[WRESTLERS][member].name for member in members),
        view[WRESTLERS][manager].name if manager else None,
        _record(view, team),
        tuple(held),
        _stints(view, team),
        team.known_as[1:],
    )


def team_reports(view: View) -> list[TeamReport]:
    """Every team. As of a date, only those that had been formed by then."""
    formed = (t for t in view[TEAMS].all() if view.date is None or day(t.formed) <= view.date)
    return [team_report(view, team) for team in formed]


def team_document(team: TeamReport) -> Document:
    blocks: list[Block] = [Heading(team.name), Line(partners(team.members) or "Disbanded")]
    if team.former_names:
        blocks.append(Line(f"Formerly {', '.join(team.former_names)}", "quiet"))
    if team.manager:
        blocks.append(Line(f"Managed by {team.manager}"))
    blocks += (Line(f"Champions: {title}", "good") for title in team.titles)
    stints = [(s.name, dated(s.joined), str(s.left or "")) for s in team.history]
    return Document(
        [*blocks, Line(f"Record: {team.record}"), Grid(["Member", "Joined", "Left"], stints)]
    )


def teams_document(teams: Sequence[TeamReport]) -> Document:
    rows = [(t.name, partners(t.members), str(t.record), ", ".join(t.titles)) for t in teams]
    grid = Grid(["Team", "Members", "W-L-D", "Titles"], rows)
    none = Line("There are no teams. " + do("Form one", "team.new", name=..., members=...) + ".")
    return Document([grid if teams else none], grid)


def sides_of(view: View, team: Team) -> list[tuple[Match, int]]:
    """Each match in which a whole side were members, whatever it was billed as, and that side."""
    c, everyone = APPEARANCES.table.c, {membership.wrestler for membership in team.memberships}
    together = select(c.id).where(c.wrestler.in_(everyone)).group_by(c.id, c.side)
    found = {row.id for row in view.query(MATCHES, together.having(func.count() > 1))}
    return [
        (match, index)
        for match in in_calendar_order(list(view[MATCHES].each(found)))
        for index, side in enumerate(match.booking.sides)
        if len(side.wrestlers) > 1 and set(side.wrestlers) <= set(team.members_on(match.date))
    ]


def _record(view: View, team: Team) -> Record:
    return Record.of(outcome_for(side, m.verdict) for m, side in sides_of(view, team) if m.verdict)


def _stints(view: View, team: Team) -> tuple[Stint, ...]:
    stints: list[Stint] = []
    open_stints: dict[str, int] = {}
    for move in team.memberships:
        if move.joined and move.wrestler not in open_stints:
            open_stints[move.wrestler] = len(stints)
            stints.append(
                Stint(view[WRESTLERS][move.wrestler].name, move.date or team.formed, None)
            )
        elif not move.joined and (index := open_stints.pop(move.wrestler, None)) is not None:
            stints[index] = replace(stints[index], left=move.date)
    return tuple(stints)
