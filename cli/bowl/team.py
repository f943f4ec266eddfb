"""`league bowl team`: the reports."""

from league.bowl.projections.clubs import teams_of
from league.bowl.reports import teams
from league.bowl.rules.campaign.characters import find_team
from league.projections.view import View

from ..parsing.commands import Commands
from ..printing.output import Output
from .options import TeamName

commands = Commands()


@commands.report("show", "league bowl team show Reavers")
def show(view: View, team: TeamName) -> Output:
    """Show a team's sheet. SPP is match points, plus role-playing points."""
    report = teams.team_report(view, find_team(teams_of(view), team))
    return Output(report, teams.team_document(report))


@commands.report("list", "league bowl team list")
def list_teams(view: View) -> Output:
    """List the teams."""
    reports = teams.team_reports(view)
    return Output(reports, teams.teams_document(reports))


@commands.report("accounts", "league bowl team accounts Reavers")
def accounts(view: View, team: TeamName) -> Output:
    """List all that has gone into a team's treasury and out of it."""
    found = find_team(teams_of(view), team)
    payments = teams.accounts(view, found)
    return Output(payments, teams.accounts_document(found.name, payments))
