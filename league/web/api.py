"""The reports as JSON. Each gives what its command prints with --json, and none reads a secret."""

import datetime as dt
from collections.abc import Callable
from dataclasses import dataclass
from inspect import Parameter, signature
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Query

from league.actions.access import reading
from league.names import clean_name
from league.projections.bowl.fights import find_fight
from league.projections.cards import all_cards, find_card
from league.projections.feuds import FEUDS
from league.projections.lineages import titles_so_far
from league.projections.matches import find_match
from league.projections.seasons import find_season
from league.projections.teams import TEAMS
from league.projections.titles import find_title
from league.projections.tournaments import find_tournament
from league.projections.view import View
from league.projections.wrestlers import find_wrestler
from league.reports import (
    cards,
    feuds,
    house_rules,
    ledgers,
    matches,
    status,
    teams,
    titles,
    wrestlers,
)
from league.reports.bowl import characters, episodes, fights
from league.reports.bowl import matches as bowl_matches
from league.reports.bowl import teams as bowl_teams
from league.reports.competitions import seasons, standings, tournaments
from league.reports.corrections import corrections
from league.reports.play import audit
from league.reports.record_book import careers, ratings, records, versus
from league.store.database import Database

F = TypeVar("F", bound=Callable[..., object])

AsOf = Annotated[dt.date | None, Query(description="As of this day, with every later correction.")]

_REPORTS: dict[str, Callable[..., object]] = {
    "/status": status.status,
    "/standings": standings.standings,
    "/ratings": ratings.ratings,
    "/rules": house_rules.house_rules,
    "/corrections": corrections,
    "/seasons": seasons.season_reports,
    "/tournaments": tournaments.tournament_reports,
    "/bowl/teams": bowl_teams.team_reports,
    "/bowl/characters": characters.character_reports,
    "/bowl/fights": fights.fight_reports,
    "/bowl/matches": bowl_matches.fixture_reports,
    "/bowl/table": bowl_matches.table,
}
"""By path. A report's parameters after the view are those of its path and its query."""


@dataclass(frozen=True, slots=True)
class Refusal:
    error: str
    hint: str


def router(database: Database) -> APIRouter:
    refused = {"model": Refusal, "description": "The cause, and what to do about it."}
    routes = APIRouter(responses={"4XX": refused, "503": refused})
    for path, report in _REPORTS.items():
        name = report.__name__.strip("_")
        routes.add_api_route(path, _endpoint(database, report), name=name, operation_id=name)
    return routes


def _endpoint(database: Database, report: Callable[..., object]) -> Callable[..., object]:
    """The report with a view of its own, and `as_of` in that view's place."""

    def endpoint(as_of: dt.date | None, **asked: Any) -> object:
        given = {key: clean_name(v, key) if isinstance(v, str) else v for key, v in asked.items()}
        with reading(database, as_of) as view:
            return report(view, **given)

    own = signature(report)
    as_of = Parameter("as_of", Parameter.KEYWORD_ONLY, default=None, annotation=AsOf)
    parameters = [*list(own.parameters.values())[1:], as_of]
    endpoint.__signature__ = own.replace(parameters=parameters)  # type: ignore[attr-defined]
    endpoint.__doc__ = report.__doc__
    return endpoint


def _at(path: str) -> Callable[[F], F]:
    """A name may hold a slash, so it comes last in its path and takes all the rest."""

    def register(report: F) -> F:
        _REPORTS[path.replace("{name}", "{name:path}")] = report
        return report

    return register


@_at("/wrestlers")
def _roster(view: View) -> list[wrestlers.WrestlerReport]:
    return [wrestlers.wrestler_report(view, one) for one in wrestlers.on_the_roster(view)]


@_at("/wrestlers/{name}")
def _wrestler(view: View, name: str) -> wrestlers.WrestlerReport:
    return wrestlers.wrestler_report(view, find_wrestler(view, name))


@_at("/careers/{name}")
def _career(view: View, name: str) -> careers.Career:
    return careers.career(view, find_wrestler(view, name))


@_at("/ledgers/{name}")
def _ledger(view: View, name: str) -> ledgers.Ledger:
    return ledgers.ledger(view, find_wrestler(view, name))


@_at("/versus")
def _versus(view: View, a: str, b: str) -> versus.Versus:
    return versus.versus(view, find_wrestler(view, a), find_wrestler(view, b))


@_at("/teams")
def _teams(view: View) -> list[teams.TeamReport]:
    return [teams.team_report(view, team) for team in view[TEAMS].all()]


@_at("/feuds")
def _feuds(view: View) -> list[feuds.FeudReport]:
    return [feuds.feud_report(view, feud) for feud in view[FEUDS].all()]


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
def _match(view: View, match: str) -> matches.MatchReport:
    return matches.match_report(view, find_match(view, match))


@_at("/matches/{match}/audit")
def _match_audit(view: View, match: str, take: int | None = None) -> audit.Audit:
    found = find_match(view, match)
    return audit.audit(view, found.id, found.take if take is None else take)


@_at("/records")
def _records(view: View) -> list[records.RecordList]:
    return records.records(view)


@_at("/seasons/{name}")
def _season(view: View, name: str) -> seasons.SeasonReport:
    return seasons.season_report(view, find_season(view, name))


@_at("/tournaments/{name}")
def _tournament(view: View, name: str) -> tournaments.TournamentReport:
    return tournaments.tournament_report(view, find_tournament(view, name))


@_at("/bowl/episodes")
def _episodes(view: View) -> list[episodes.EpisodeReport]:
    return episodes.episode_reports(view)


@_at("/bowl/fights/{fight}/audit")
def _fight_audit(view: View, fight: str, take: int | None = None) -> audit.Audit:
    found = find_fight(view, fight)
    return audit.audit(view, found.id, found.take if take is None else take)
