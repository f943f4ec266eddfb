"""Seasons and standings."""

from league.app.replies import Reply
from league.app.use_cases import query
from league.errors import BadUsage
from league.principals import Role
from league.projections.seasons import find_season
from league.projections.view import View
from league.promotion.seasons import Season
from league.reports.seasons.seasons import (
    SeasonReport,
    season_document,
    season_report,
    season_reports,
    seasons_document,
)
from league.reports.seasons.standings import Standing, standings_document, table_called


def season_reply(view: View, season: Season) -> Reply[SeasonReport]:
    report = season_report(view, season)
    return Reply(report, season_document(report))


@query("standings", Role.VISITOR)
def show_standings(
    view: View,
    season: str | None = None,
    division: str | None = None,
    all_time: bool = False,
    teams: bool = False,
) -> Reply[list[Standing]]:
    """Show the table of the running or latest season, or with no season, of all time."""
    if all_time and (season is not None or division is not None):
        message = "The table of all time has no season or division."
        raise BadUsage(message, "leave one out.", field="all_time")
    heading, rows = table_called(view, season, division, all_time=all_time, teams=teams)
    return Reply(rows, standings_document(rows, heading))


@query("season.list", Role.VISITOR)
def list_seasons(view: View) -> Reply[list[SeasonReport]]:
    """List the seasons."""
    reports = season_reports(view)
    return Reply(reports, seasons_document(reports))


@query("season.show", Role.VISITOR)
def show_season(view: View, season: str | None = None) -> Reply[SeasonReport]:
    """Show a season's tables and awards, and what was won in it."""
    return season_reply(view, find_season(view, season))
