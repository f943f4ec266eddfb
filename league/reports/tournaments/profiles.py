"""All that there is to tell of one tournament."""

from typing import NamedTuple

from league.projections.corrections import corrections_to_bracket
from league.projections.view import View
from league.promotion.tournaments import Tournament
from league.reports.history.corrections import CorrectionMade, corrections_made
from league.reports.tournaments.tournaments import TournamentReport, tournament_report


class TournamentProfile(NamedTuple):
    tournament: TournamentReport
    corrections: list[CorrectionMade]


def tournament_profile(view: View, tournament: Tournament) -> TournamentProfile:
    made = corrections_made(view, corrections_to_bracket(view, tournament))
    return TournamentProfile(tournament_report(view, tournament), made)
