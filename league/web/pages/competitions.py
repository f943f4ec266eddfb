"""Standings, seasons and tournaments."""

from league.app import View
from league.reports import directory
from league.reports.overview import main_tables
from league.reports.seasons.seasons import SeasonReport, points_line
from league.reports.tournaments.tournaments import TournamentReport, tournament_reports
from league.web.page import Folder, Page


def tables(view: View) -> Page:
    return Page("standings.html", main_tables(view)._asdict())


def tournaments(view: View) -> Page:
    return Page("tournaments.html", {"tournaments": tournament_reports(view)})


def _season(season: SeasonReport) -> Page:
    return Page("season.html", {"season": season, "points": points_line(season.points).text})


def _tournament(tournament: TournamentReport) -> Page:
    shows = {"tournament": tournament, "points": points_line(tournament.points).text}
    return Page("tournament.html", shows, live=tournament.winner is None)


SEASON_PAGES = Folder(directory.seasons, _season, by_name=True)
TOURNAMENT_PAGES = Folder(directory.tournaments, _tournament, by_name=True)
