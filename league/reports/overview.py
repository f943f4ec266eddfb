"""The league as a visitor first sees it."""

from typing import NamedTuple

from league.projections.cards import last_card, next_card
from league.projections.matches import matches_that_are
from league.projections.seasons import all_seasons, current_season
from league.projections.settings import settings_of
from league.projections.view import View
from league.promotion.calendar import Day
from league.promotion.seasons import Season
from league.reports.cards import CardReport, card_report
from league.reports.matches import MatchReport, match_report
from league.reports.seasons.standings import Standing, all_time_standings, standings
from league.reports.status import Champion, champions_now


class Overview(NamedTuple):
    """What is going on now. `last` and `next` are the same card while it is being played."""

    today: Day
    playing: list[MatchReport]
    champions: tuple[Champion, ...]
    last: CardReport | None
    next: CardReport | None
    season: Season | None
    standings: list[Standing]


class MainTables(NamedTuple):
    """The present standings under their headings, and the seasons that have their own."""

    tables: list[tuple[str, list[Standing]]]
    seasons: list[Season]


def league_name(view: View) -> str:
    return settings_of(view).name


def overview(view: View) -> Overview:
    last, coming = last_card(view), next_card(view)
    return Overview(
        view.today,
        [match_report(view, match) for match in matches_that_are(view, "in_progress")],
        champions_now(view),
        card_report(view, last) if last else None,
        card_report(view, coming) if coming else None,
        current_season(view),
        standings(view),
    )


def main_tables(view: View) -> MainTables:
    season = current_season(view)
    tables = [
        (season.name if season else "Singles", standings(view)),
        ("In team matches", standings(view, teams=True)),
    ]
    if season:
        tables.append(("All time", all_time_standings(view)))
    return MainTables(tables, all_seasons(view))
