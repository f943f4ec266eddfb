"""Tournaments."""

from league.app.replies import Reply
from league.app.use_cases import query
from league.principals import Role
from league.projections.tournaments import find_tournament
from league.projections.view import View
from league.reports.tournaments.text import tournament_document, tournaments_document
from league.reports.tournaments.tournaments import (
    TournamentReport,
    tournament_report,
    tournament_reports,
)


@query("tournament.show", Role.VISITOR)
def show(view: View, tournament: str) -> Reply[TournamentReport]:
    """Show a tournament's tables and grids, or its bracket, and every round."""
    report = tournament_report(view, find_tournament(view, tournament))
    return Reply(report, tournament_document(report))


@query("tournament.list", Role.VISITOR)
def list_tournaments(view: View) -> Reply[list[TournamentReport]]:
    """List the tournaments."""
    reports = tournament_reports(view)
    return Reply(reports, tournaments_document(reports))
