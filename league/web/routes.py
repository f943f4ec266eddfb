"""Where every report is, under /api. Each gives what its command prints with --json.

The paths and their parameters are promised for good. None may read a secret.
"""

from collections.abc import Callable
from typing import Annotated, TypeVar

from fastapi import Query

from league.bowl.projections.fights import find_fight
from league.bowl.projections.matches import find_board_match
from league.bowl.reports import characters, episodes, fights
from league.bowl.reports import matches as bowl_matches
from league.bowl.reports import standings as bowl_standings
from league.bowl.reports import teams as bowl_teams
from league.bowl.reports.pauses import ToldFight, told_fight
from league.projections.cards import all_cards, find_card
from league.projections.feuds import FEUDS, find_feud
from league.projections.lineages import titles_so_far
from league.projections.matches import find_match
from league.projections.roster import on_the_roster
from league.projections.seasons import find_season
from league.projections.teams import find_team
from league.projections.titles import find_title
from league.projections.tournaments import find_tournament
from league.projections.view import View
from league.projections.wrestlers import find_wrestler
from league.reports import cards, feuds, house_rules, matches, status, titles, xp
from league.reports.history.corrections import corrections
from league.reports.play import audit
from league.reports.play.commentary import story_of
from league.reports.record_book import careers, ratings, records, versus
from league.reports.remarks import ToldMatch, told_match
from league.reports.roster import teams, wrestlers
from league.reports.seasons import seasons, standings
from league.reports.tournaments import tournaments

F = TypeVar("F", bound=Callable[..., object])

REPORTS: dict[str, Callable[..., object]] = {
    "/status": status.status,
    "/teams": teams.team_reports,
    "/versus": versus.versus,
    "/rules": house_rules.house_rules,
    "/corrections": corrections,
    "/seasons": seasons.season_reports,
    "/tournaments": tournaments.tournament_reports,
    "/bowl/teams": bowl_teams.team_reports,
    "/bowl/fights": fights.fight_reports,
    "/bowl/matches": bowl_matches.board_match_reports,
    "/bowl/standings": bowl_standings.standings,
}
"""By path. A report's parameters after the view are those of its path and its query."""


def _at(path: str) -> Callable[[F], F]:
    """A name may hold a slash, so it comes last in its path and takes all the rest."""

    def register(report: F) -> F:
        REPORTS[path.replace("{name}", "{name:path}")] = report
        return report

    return register


@_at("/wrestlers")
def _roster(view: View) -> list[wrestlers.WrestlerReport]:
    return [wrestlers.wrestler_report(view, one) for one in on_the_roster(view)]


@_at("/wrestlers/{name}")
def _wrestler(view: View, name: str) -> wrestlers.WrestlerReport:
    return wrestlers.wrestler_report(view, find_wrestler(view, name))


@_at("/careers/{name}")
def _career(view: View, name: str) -> careers.Career:
    return careers.career(view, find_wrestler(view, name))


@_at("/ledgers/{name}")
def _ledger(view: View, name: str) -> xp.Ledger:
    return xp.ledger(view, find_wrestler(view, name))


@_at("/teams/{name}")
def _team(view: View, name: str) -> teams.TeamReport:
    return teams.team_report(view, find_team(view, name))


@_at("/feuds")
def _feuds(view: View) -> list[feuds.FeudReport]:
    return [feuds.feud_report(view, feud) for feud in view[FEUDS].all()]


@_at("/feuds/{name}")
def _feud(view: View, name: str) -> feuds.FeudReport:
    return feuds.feud_report(view, find_feud(view, name))


@_at("/titles")
def _titles(view: View) -> list[titles.TitleHistory]:
    return [titles.title_history(view, title) for title in titles_so_far(view)]


@_at("/titles/{name}")
def _title(view: View, name: str) -> titles.TitleHistory:
    return titles.title_history(view, find_title(view, name))


@_at("/cards")
def _cards(view: View) -> list[cards.CardReport]:
    return [cards.card_report(view, card) for card in all_cards(view)]


@_at("/cards/{name}")
def _card(view: View, name: str) -> cards.CardReport:
    """By id, by name, or as `last` or `next`."""
    return cards.card_report(view, find_card(view, name))


@_at("/matches/{match}")
def _match(view: View, match: str) -> ToldMatch:
    report = matches.match_report(view, find_match(view, match))
    return told_match(report, story_of(view, report.id, report.take) if report.take else None)


@_at("/matches/{match}/audit")
def _match_audit(view: View, match: str, take: int | None = None) -> audit.Audit:
    found = find_match(view, match)
    return audit.audit(view, found.id, found.take if take is None else take)


@_at("/standings")
def _standings(
    view: View,
    season: str | None = None,
    division: str | None = None,
    all_time: bool = False,
    teams: bool = False,
) -> list[standings.Standing]:
    return standings.table_called(view, season, division, all_time=all_time, teams=teams).rows


@_at("/records")
def _records(
    view: View, top: Annotated[int, Query(ge=1)] = records.TOP
) -> list[records.RecordList]:
    return records.records(view, top)


@_at("/ratings")
def _ratings(
    view: View, everyone: Annotated[bool, Query(alias="all")] = False
) -> ratings.RatingsReport:
    """`all` adds the retired, and those a year out of the ring."""
    return ratings.ratings(view, everyone)


@_at("/seasons/{name}")
def _season(view: View, name: str) -> seasons.SeasonReport:
    return seasons.season_report(view, find_season(view, name))


@_at("/tournaments/{name}")
def _tournament(view: View, name: str) -> tournaments.TournamentReport:
    return tournaments.tournament_report(view, find_tournament(view, name))


@_at("/bowl/characters")
def _characters(view: View) -> list[characters.CharacterReport]:
    return characters.character_reports(view)


@_at("/bowl/matches/{match}")
def _fixture(view: View, match: str) -> bowl_matches.BoardMatchReport:
    return bowl_matches.board_match_report(view, find_board_match(view, match))


@_at("/bowl/episodes")
def _episodes(view: View) -> list[episodes.EpisodeReport]:
    return episodes.episode_reports(view)


@_at("/bowl/fights/{fight}")
def _fight(view: View, fight: str) -> ToldFight:
    report = fights.fight_report(view, find_fight(view, fight))
    return told_fight(report, story_of(view, report.id, report.take))


@_at("/bowl/fights/{fight}/audit")
def _fight_audit(view: View, fight: str, take: int | None = None) -> audit.Audit:
    found = find_fight(view, fight)
    return audit.audit(view, found.id, found.take if take is None else take)
