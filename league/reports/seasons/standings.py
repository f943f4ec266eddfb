"""The league table, of a season or of all time."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from sqlalchemy import ColumnElement

from league.formats.document import Block, Document, Grid, Heading, Line
from league.projections.matches import APPEARANCES, appearances, matches_between, tallies
from league.projections.roster import on_the_roster
from league.projections.seasons import current_season, find_division, find_season
from league.projections.view import View
from league.promotion.absences import Status
from league.promotion.calendar import Day, day
from league.promotion.roster import Wrestler
from league.promotion.seasons import Division, Season
from league.promotion.standings import (
    Place,
    Scoring,
    table_of_tallies,
)
from league.reports import phrasing


@dataclass(frozen=True, slots=True)
class Standing:
    """`tiebreak` says what settled their place among those level on points."""

    rank: int
    name: str
    wins: int
    losses: int
    draws: int
    no_contests: int
    points: int
    tiebreak: str | None

    @property
    def tiebreak_in_full(self) -> str | None:
        """The `tiebreak` for a reader who has no key to it."""
        if self.tiebreak is None:
            return None
        points, between, rest = self.tiebreak.partition(" head to head")
        first = (
            f"{phrasing.counted(int(points), 'point')} against those level" if between else points
        )
        return f"Tiebreak: {first}{rest}"


class HeadedStandings(NamedTuple):
    heading: str
    rows: list[Standing]


def table_called(
    view: View, season: str | None, division: str | None, *, all_time: bool, teams: bool
) -> HeadedStandings:
    """With nothing named, of the current season if there is one."""
    kind = " in team matches" if teams else ""
    if all_time or (season is None and division is None and not current_season(view)):
        heading = "All-time standings" if all_time else "Standings"
        return HeadedStandings(heading + kind, all_time_standings(view, teams))
    found = find_season(view, season)
    within = None if division is None else find_division(found, division)
    rows = season_standings(view, found, teams, within)
    return HeadedStandings(
        f"Standings{kind}: {found.name}{f', {within.name}' if within else ''}", rows
    )


def standings(view: View, teams: bool = False) -> list[Standing]:
    """Of the current season, if there is one. Of singles, or of each person's team matches."""
    return table_called(view, None, None, all_time=False, teams=teams).rows


def all_time_standings(view: View, teams: bool = False) -> list[Standing]:
    return _counted(view, (), Scoring(), teams, idle_too=not teams)


def season_standings(
    view: View, season: Season, teams: bool = False, division: Division | None = None
) -> list[Standing]:
    """A division ranks its members on all their results, whoever those were against."""
    scoring, idle_too = Scoring(season.points), season.running and not teams
    return _counted(view, during(view, season), scoring, teams, idle_too, division)


def _counted(
    view: View,
    conditions: Sequence[ColumnElement[bool]],
    scoring: Scoring,
    teams: bool,
    idle_too: bool,
    division: Division | None = None,
) -> list[Standing]:
    """By the database, so that no match is read, however long the season."""
    counted = tallies(view, *conditions, team=teams)
    names = listed(view, on_the_roster(view), counted, idle_too, division)
    places = table_of_tallies(
        {wrestler: counted[wrestler] for wrestler in names},
        lambda level: appearances(view, level, *conditions, team=teams),
        scoring,
    )
    return [standing(place, names[place.entrant]) for place in places]


def during(view: View, season: Season) -> list[ColumnElement[bool]]:
    """Its days, less the cards of its first and last that belong outside it."""
    shared_days = [season.started] if season.after else []
    if season.last_cards is not None:
        shared_days.append(season.ended)
    outside = [
        match.id
        for when in filter(None, shared_days)
        for match in matches_between(view, when, when)
        if not season.includes(match.date, match.card)
    ]
    c, last = APPEARANCES.table.c, date.max if season.running else day(season.ended)
    return [c.date.between(str(day(season.started)), str(last)), c.id.not_in(outside)]


def listed(
    view: View,
    roster: Iterable[Wrestler],
    wrestled: Container[str],
    idle_too: bool,
    division: Division | None = None,
) -> dict[str, str]:
    """The names of those who have a row, by id."""
    today = view.today
    return {
        w.id: w.name
        for w in roster
        if (
            w.id in division.wrestlers
            if division
            else w.id in wrestled or (idle_too and is_listed_idle(w, today))
        )
    }


def is_listed_idle(wrestler: Wrestler, today: Day) -> bool:
    """Whether they have a row before they have a result."""
    return bool(wrestler.sheets) and wrestler.spell_on(today).status is not Status.RETIRED


def standing(place: Place, name: str) -> Standing:
    record = place.record
    results = record.wins, record.losses, record.draws, record.no_contests
    return Standing(place.rank, name, *results, place.points, place.tiebreak)


def standings_grid(rows: Sequence[Standing], who: str = "Wrestler") -> Grid:
    columns = ["Rank", who, "W", "L", "D", "NC", "Points", "Tiebreak"]
    cells = [
        (r.rank, r.name, r.wins, r.losses, r.draws, r.no_contests, r.points, r.tiebreak or "")
        for r in rows
    ]
    return Grid(columns, cells)


def standings_document(rows: Sequence[Standing], heading: str = "Standings") -> Document:
    grid = standings_grid(rows)
    blocks: list[Block] = [grid] if rows else [Line("There are no results yet.", "quiet")]
    return Document([Heading(heading), *blocks, *ties_explained(rows)], grid)


def ties_explained(rows: Sequence[Standing]) -> list[Line]:
    text = "Level on points: ranked by the points won against each other, then by wins."
    return [Line(text, "quiet")] if any(row.tiebreak for row in rows) else []
