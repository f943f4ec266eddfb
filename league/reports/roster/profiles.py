"""All that there is to tell of one wrestler or team."""

from collections.abc import Sequence
from typing import NamedTuple

from league.projections.feuds import FEUDS
from league.projections.matches import result_days, results_of
from league.projections.view import View
from league.promotion.feuds import Feud
from league.promotion.matches import Match
from league.promotion.roster import Wrestler
from league.promotion.teams import Team
from league.reports.matches import MatchReport, match_report
from league.reports.record_book.careers import Career, CareerMatch, career, career_matches
from league.reports.roster.teams import TeamReport, sides_of, team_report
from league.reports.roster.wrestlers import WrestlerReport, wrestler_report
from league.reports.xp import Ledger, LedgerEntry, ledger

_LATEST_MATCHES = 15
_LATEST_ENTRIES = 10


class WrestlerProfile(NamedTuple):
    """If there are `years` with pages of their own, only the latest matches and XP are listed."""

    wrestler: WrestlerReport
    career: Career
    feuds: list[Feud]
    ledger: Ledger
    entries: Sequence[LedgerEntry]
    matches: dict[str, MatchReport]
    """The matches of the career, by id."""
    years: list[int]


class WrestlerYear(NamedTuple):
    """One year's matches and XP. The first of the `years` has the XP from before any date."""

    wrestler: Wrestler
    year: int
    years: list[int]
    played: Sequence[CareerMatch]
    matches: dict[str, MatchReport]
    entries: list[LedgerEntry]


class TeamProfile(NamedTuple):
    """A team with its matches of one `year`, or else its latest."""

    team: TeamReport
    matches: list[MatchReport]
    years: list[int]
    year: int | None


def wrestler_profile(view: View, wrestler: Wrestler) -> WrestlerProfile:
    feuds = [feud for feud in view[FEUDS].all() if feud.sides_among([wrestler.id])]
    days, xp = result_days(view, wrestler.id), ledger(view, wrestler)
    since = min(days[-_LATEST_MATCHES:], default="0")
    latest = results_of(view, wrestler.id, since)[-_LATEST_MATCHES:]
    years = _years(days, xp)
    return WrestlerProfile(
        wrestler_report(view, wrestler),
        career(view, wrestler, latest),
        feuds,
        xp,
        xp.entries[-_LATEST_ENTRIES:] if years else xp.entries,
        {match.id: match_report(view, match) for match in latest},
        years,
    )


def wrestler_year(view: View, wrestler: Wrestler, year: int, years: list[int]) -> WrestlerYear:
    xp = ledger(view, wrestler)
    played = results_of(view, wrestler.id, f"{year:04}-01-01", f"{year:04}-12-31")
    return WrestlerYear(
        wrestler,
        year,
        years,
        career_matches(view, wrestler, played),
        {match.id: match_report(view, match) for match in played},
        [e for e in xp.entries if (e.date.year if e.date else years[0]) == year],
    )


def years_of_wrestler(view: View, wrestler: Wrestler) -> list[int]:
    return _years(result_days(view, wrestler.id), ledger(view, wrestler))


def _years(days: Sequence[str], xp: Ledger) -> list[int]:
    if len(days) <= _LATEST_MATCHES and len(xp.entries) <= _LATEST_ENTRIES:
        return []
    return sorted({int(when[:4]) for when in days} | {e.date.year for e in xp.entries if e.date})


def team_profile(view: View, team: Team, year: int | None = None) -> TeamProfile:
    matches = _matches_of(view, team)
    shown = [m for m in matches if m.date.year == year] if year else matches[-_LATEST_MATCHES:]
    reports = [match_report(view, match) for match in shown]
    return TeamProfile(team_report(view, team), reports, _years_of(matches), year)


def years_of_team(view: View, team: Team) -> list[int]:
    return _years_of(_matches_of(view, team))


def _matches_of(view: View, team: Team) -> list[Match]:
    return list({match.id: match for match, _ in sides_of(view, team)}.values())


def _years_of(matches: Sequence[Match]) -> list[int]:
    return sorted({m.date.year for m in matches}) if len(matches) > _LATEST_MATCHES else []
