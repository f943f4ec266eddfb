"""Standings, seasons and tournaments."""

from league.projections.seasons import SEASONS, all_seasons, current_season
from league.projections.tournaments import TOURNAMENTS
from league.projections.view import View
from league.promotion.seasons import Season
from league.promotion.tournaments import Tournament
from league.reports.seasons.seasons import points_line, season_report
from league.reports.seasons.standings import all_time_standings, standings
from league.reports.tournaments.tournaments import tournament_report, tournament_reports
from league.web.page import Folder, Page
from league.web.rendering import file_stem


def tables(view: View) -> Page:
    season = current_season(view)
    shown = {
        season.name if season else "Singles": standings(view),
        "In team matches": standings(view, teams=True),
    }
    extra = [("All time", all_time_standings(view))] if season else []
    return Page(
        "standings.html", {"tables": [*shown.items(), *extra], "seasons": all_seasons(view)}
    )


def tournaments(view: View) -> Page:
    return Page("tournaments.html", {"tournaments": tournament_reports(view)})


def _season(view: View, season: Season) -> Page:
    report = season_report(view, season)
    return Page("season.html", {"season": report, "points": points_line(report.points).text})


def _tournament(view: View, tournament: Tournament) -> Page:
    report = tournament_report(view, tournament)
    shows = {"tournament": report, "points": points_line(report.points).text}
    return Page("tournament.html", shows, live=report.winner is None)


SEASON_PAGES = Folder(lambda view: {file_stem(s.name): s for s in view[SEASONS].all()}, _season)
TOURNAMENT_PAGES = Folder(
    lambda view: {file_stem(t.name): t for t in view[TOURNAMENTS].all()}, _tournament
)
