"""`league team`."""

from typing import Annotated

import typer

from league.actions.roster import teams
from league.actions.unit_of_work import UnitOfWork
from league.projections.teams import find_team
from league.projections.view import View
from league.promotion.teams import Team
from league.reports.roster.teams import team_document, team_report, team_reports, teams_document

from .parsing.commands import Commands
from .parsing.options import NewName, OnDate, TeamName, wrestler_names
from .printing.output import Output

commands = Commands()

Members = Annotated[
    list[str], typer.Argument(metavar="MEMBER...", help="Wrestlers.", autocompletion=wrestler_names)
]
Manager = Annotated[
    str | None,
    typer.Option(
        "--manager",
        metavar="NAME",
        help="Who comes to the ring with them, or `none`.",
        autocompletion=wrestler_names,
    ),
]


@commands.change("new", 'league team new "The Wreckers" "Iron Anvil" "Big Tom"')
def new(
    work: UnitOfWork, name: NewName, members: Members, manager: Manager = None, date: OnDate = None
) -> Output:
    """Form a tag team or a stable. Its name can then stand for its members."""
    return _shown(work.view, teams.new_team(work, name, members, manager, date))


@commands.report("list", "league team list")
def list_teams(view: View) -> Output:
    """List the teams and stables."""
    reports = team_reports(view)
    return Output(reports, teams_document(reports))


@commands.report("show", 'league team show "The Wreckers"')
def show(view: View, team: TeamName) -> Output:
    """Show a team's members, past and present, and its record."""
    return _shown(view, find_team(view, team))


@commands.change("edit", 'league team edit "The Wreckers" --manager "Doc Sly"')
def edit(
    work: UnitOfWork,
    team: TeamName,
    name: Annotated[str | None, typer.Option("--name", metavar="NAME", help="A new name.")] = None,
    manager: Manager = None,
) -> Output:
    """Rename a team, or change its manager."""
    return _shown(work.view, teams.edit_team(work, team, name, manager))


@commands.change("join", 'league team join "The Wreckers" "Kid Comet"')
def join(work: UnitOfWork, team: TeamName, members: Members, date: OnDate = None) -> Output:
    """Add members to a team."""
    return _shown(work.view, teams.change_members(work, team, members, joining=True, date=date))


@commands.change("leave", 'league team leave "The Wreckers" "Big Tom"')
def leave(work: UnitOfWork, team: TeamName, members: Members, date: OnDate = None) -> Output:
    """Take members out of a team."""
    return _shown(work.view, teams.change_members(work, team, members, joining=False, date=date))


def _shown(view: View, team: Team) -> Output:
    report = team_report(view, team)
    return Output(report, team_document(report))
