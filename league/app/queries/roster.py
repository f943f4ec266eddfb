"""Wrestlers and teams."""

from collections.abc import Collection, Mapping
from typing import Any

from league.app.replies import Reply
from league.app.use_cases import query
from league.principals import Role
from league.projections.teams import find_team
from league.projections.view import View
from league.projections.wrestlers import find_wrestler
from league.promotion.roster import Wrestler
from league.promotion.teams import Team
from league.reports.roster.teams import (
    TeamReport,
    team_document,
    team_report,
    team_reports,
    teams_document,
)
from league.reports.roster.wrestlers import (
    WrestlerReport,
    roster_document,
    sheet_document,
    wrestler_report,
    wrestler_reports,
)


def sheet_reply(view: View, wrestler: Wrestler) -> Reply[WrestlerReport]:
    report = wrestler_report(view, wrestler)
    return Reply(report, sheet_document(report))


def team_reply(view: View, team: Team) -> Reply[TeamReport]:
    report = team_report(view, team)
    return Reply(report, team_document(report))


@query("wrestler.list", Role.VISITOR)
def list_wrestlers(view: View) -> Reply[list[WrestlerReport]]:
    """List the roster."""
    roster = wrestler_reports(view)
    return Reply(roster, roster_document(roster))


@query("wrestler.show", Role.VISITOR)
def show_wrestler(view: View, name: str) -> Reply[WrestlerReport]:
    """Show a character sheet."""
    return sheet_reply(view, find_wrestler(view, name))


@query("team.list", Role.VISITOR)
def list_teams(view: View) -> Reply[list[TeamReport]]:
    """List the teams and stables."""
    reports = team_reports(view)
    return Reply(reports, teams_document(reports))


@query("team.show", Role.VISITOR)
def show_team(view: View, team: str) -> Reply[TeamReport]:
    """Show a team's members, past and present, and its record."""
    return team_reply(view, find_team(view, team))


def the_wrestler(view: View, given: Mapping[str, Any]) -> Collection[str]:
    """Whom a call is about, where that is the wrestler in its `name`."""
    return [find_wrestler(view, given["name"]).id]
