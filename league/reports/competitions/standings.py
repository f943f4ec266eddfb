"""The league table, of a season or of all time."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from league.formats.document import Block, Document, Grid, Heading, Line
from league.projections.matches import appearances, tallies
from league.projections.roster import on_the_roster
from league.projections.seasons import current_season, find_division, find_season, matches_in
from league.projections.view import View
from league.promotion.matches import Match
from league.promotion.roster import Status
from league.promotion.seasons import Division, Season
from league.promotion.standings import (
    Place,
    Scoring,
    appearances_in,
    table,
    table_of_tallies,
)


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


class Table(NamedTuple):
    heading: str
    rows: list[Standing]


def table_called(
    view: View, season: str | None, division: str | None, *, all_time: bool, teams: bool
) -> Table:
    """With nothing named, of the current season if there is one."""
    kind = " in team matches" if teams else ""
    if all_time or (season is None and division is None and not current_season(view)):
        heading = "All-time standings" if all_time else "Standings"
        return Table(heading + kind, all_time_standings(view, teams))
    found = find_season(view, season)
    within = None if division is None else find_division(found, division)
    rows = season_standings(view, found, matches_in(view, found), teams, within)
    return Table(f"Standings{kind}: {found.name}{f', {within.name}' if within else ''}", rows)


def standings(view: View, teams: bool = False) -> list[Standing]:
    """Of the current season, if there is one. Of singles, or of each person's team matches."""
    return table_called(view, None, None, all_time=False, teams=teams).rows


def all_time_standings(view: View, teams: bool = False) -> list[Standing]:
    counted = tallies(view, team=teams)
    names = _listed(view, counted, idle_too=not teams)
    of_each = {wrestler: counted[wrestler] for wrestler in names}
    places = table_of_tallies(of_each, partial(appearances, view, team=teams), Scoring())
    return [standing(place, names[place.entrant]) for place in places]


def season_standings(
    view: View,
    season: Season,
    matches: Iterable[Match],
    teams: bool = False,
    division: Division | None = None,
) -> list[Standing]:
    """A division ranks its members on all their results, whoever those were against."""
    played = [a for m in matches if m.booking.is_team_match == teams for a in appearances_in(m)]
    names = _listed(view, {a.entrant for a in played}, season.running and not teams, division)
    places = table(list(names), (a for a in played if a.entrant in names), Scoring(season.points))
    return [standing(place, names[place.entrant]) for place in places]


def _listed(
    view: View, wrestled: Container[str], idle_too: bool, division: Division | None = None
) -> dict[str, str]:
    """The names of those who have a row."""
    today = view.today
    return {
        w.id: w.name
        for w in on_the_roster(view)
        if (
            w.id in division.wrestlers
            if division
            else w.id in wrestled
            or (idle_too and w.sheets and w.spell_on(today).status is not Status.RETIRED)
        )
    }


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
