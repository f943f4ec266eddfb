"""All that there is to tell of one wrestler or team."""

from typing import NamedTuple

from league.projections.feuds import FEUDS
from league.projections.view import View
from league.promotion.feuds import Feud
from league.promotion.roster import Wrestler
from league.promotion.teams import Team
from league.reports.matches import MatchReport, match_report
from league.reports.record_book.careers import Career, career
from league.reports.roster.teams import TeamReport, sides_of, team_report
from league.reports.roster.wrestlers import WrestlerReport, wrestler_report
from league.reports.xp import Ledger, ledger


class WrestlerProfile(NamedTuple):
    wrestler: WrestlerReport
    career: Career
    feuds: list[Feud]
    ledger: Ledger


class TeamProfile(NamedTuple):
    team: TeamReport
    matches: list[MatchReport]


def wrestler_profile(view: View, wrestler: Wrestler) -> WrestlerProfile:
    feuds = [feud for feud in view[FEUDS].all() if feud.sides_among([wrestler.id])]
    sheet = wrestler_report(view, wrestler)
    return WrestlerProfile(sheet, career(view, wrestler), feuds, ledger(view, wrestler))


def team_profile(view: View, team: Team) -> TeamProfile:
    matches = {match.id: match for match, _ in sides_of(view, team)}
    return TeamProfile(team_report(view, team), [match_report(view, m) for m in matches.values()])
