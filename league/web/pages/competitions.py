"""Standings, seasons and tournaments."""

from league.app import View
from league.reports import directory
from league.reports.overview import main_tables
from league.reports.seasons.seasons import SeasonReport, points_line
from league.reports.tournaments.profiles import TournamentProfile
from league.reports.tournaments.text import FORFEITS, notes_in_draw, settlement
from league.reports.tournaments.tournaments import tournament_reports
from league.web.page import Folder, Page


def tables(view: View) -> Page:
    return Page("standings.html", main_tables(view)._asdict())


def tournaments(view: View) -> Page:
    return Page("tournaments.html", {"tournaments": tournament_reports(view)})


def _season(season: SeasonReport) -> Page:
    return Page("season.html", {"season": season, "points": points_line(season.points).text})


def _tournament(profile: TournamentProfile) -> Page:
    shows = {
        **profile._asdict(),
        "points": points_line(profile.tournament.points).text,
        "matches": {match.id: match for match in profile.tournament.matches},
        "forfeits_explained": FORFEITS,
        "notes_in_draw": notes_in_draw,
        "settlement": settlement,
    }
    return Page(
        "tournament.html",
        shows,
        live=not (profile.tournament.winner or profile.tournament.abandoned),
    )


SEASON_PAGES = Folder(directory.seasons, _season, by_name=True)
TOURNAMENT_PAGES = Folder(directory.tournaments, _tournament, by_name=True)
