"""Teams: founding one, what its treasury buys, and its dice."""

from collections.abc import Sequence

from league.actions.unit_of_work import UnitOfWork
from league.app.replies import Reply, said
from league.app.use_cases import command, query
from league.bowl.actions.notation import name_and_count, read_figure
from league.bowl.actions.referee import Decision, Referee
from league.bowl.projections.clubs import teams_of
from league.bowl.reports.audit import TeamAudit, audit_document, team_audit
from league.bowl.reports.teams import (
    Payment,
    TeamReport,
    accounts,
    accounts_document,
    team_document,
    team_report,
    team_reports,
    teams_document,
)
from league.bowl.rules.campaign import hiring
from league.bowl.rules.campaign.characters import find_team
from league.bowl.rules.campaign.team import Staff
from league.formats.document import Document, Line
from league.names import NumberOrText
from league.principals import Role
from league.projections.view import View
from league.promotion.calendar import Day


def about_team(view: View, decision: Decision) -> Reply[TeamReport]:
    return said(team_report(view, decision.team), *decision.told)


@query("bowl.team.show", Role.VISITOR)
def show(view: View, team: str) -> Reply[TeamReport]:
    """Show a team's sheet. SPP is match points, plus role-playing points."""
    report = team_report(view, find_team(teams_of(view), team))
    return Reply(report, team_document(report))


@query("bowl.team.list", Role.VISITOR)
def list_teams(view: View) -> Reply[list[TeamReport]]:
    """List the teams."""
    reports = team_reports(view)
    return Reply(reports, teams_document(reports))


@query("bowl.team.accounts", Role.VISITOR)
def show_accounts(view: View, team: str) -> Reply[list[Payment]]:
    """List all that has gone into a team's treasury and out of it."""
    found = find_team(teams_of(view), team)
    payments = accounts(view, found)
    return Reply(payments, accounts_document(found.name, payments))


@query("bowl.audit", Role.VISITOR)
def audit(view: View, team: str, episode: int | None = None) -> Reply[TeamAudit]:
    """List every die that a team has rolled outside fights, undone or not, and check it.

    It exits with 3 if a die disagrees with its seed or with its outcome.
    """
    report = team_audit(view, find_team(teams_of(view), team), episode)
    return Reply(report, audit_document(report))


@command("bowl.team.new")
def new(
    work: UnitOfWork,
    name: str,
    race: str,
    positions: Sequence[str] = (),
    rerolls: int = 0,
    fans: int = 1,
    coaches: int = 0,
    cheerleaders: int = 0,
    apothecary: bool = False,
    wizard: bool = False,
    date: Day = None,
) -> Reply[TeamReport]:
    """Found a team on the budget. What isn't spent is its treasury.

    Unless you give their number, Linemen make it up to eleven.
    """
    squad = list(map(name_and_count, positions))
    staff = Staff(rerolls, fans, coaches, cheerleaders, apothecary, wizard)
    decision = Referee(work, date, as_now=True).decide(
        None, lambda context: hiring.found_team(context, name, race, squad, staff)
    )
    report = team_report(work.view, decision.team)
    return Reply(report, Document([*map(Line, decision.told), *team_document(report).blocks]))


@command("bowl.team.hire")
def hire(
    work: UnitOfWork, team: str, position: str, name: str | None = None, date: Day = None
) -> Reply[TeamReport]:
    """Buy a player from the treasury."""
    decision = Referee(work, date, as_now=True).for_team(team, hiring.hire_player, position, name)
    return about_team(work.view, decision)


@command("bowl.team.staff")
def hire_staff(
    work: UnitOfWork,
    team: str,
    rerolls: int = 0,
    coaches: int = 0,
    cheerleaders: int = 0,
    apothecary: bool = False,
    wizard: bool = False,
    date: Day = None,
) -> Reply[TeamReport]:
    """Buy more staff from the treasury. Re-rolls now cost double."""
    more = Staff(rerolls, 0, coaches, cheerleaders, apothecary, wizard)
    return about_team(
        work.view, Referee(work, date, as_now=True).for_team(team, hiring.hire_staff, more)
    )


@command("bowl.team.release")
def release(work: UnitOfWork, name: str, date: Day = None) -> Reply[TeamReport]:
    """Let a player go, or write out one of the referee's characters. Nothing is refunded."""
    return about_team(
        work.view, Referee(work, date, as_now=True).for_character(name, hiring.release)
    )


@command("bowl.team.treasury")
def adjust_treasury(
    work: UnitOfWork, team: str, add: NumberOrText, reason: str, date: Day = None
) -> Reply[TeamReport]:
    """Add to a team's treasury, or take from it."""
    decision = Referee(work, date, as_now=True).for_team(
        team, hiring.adjust_treasury, read_figure(add), reason
    )
    return about_team(work.view, decision)
