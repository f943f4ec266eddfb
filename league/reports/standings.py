"""The league table, of a season or of all time."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from league.formats.document import Block, Document, Grid, Heading, Line
from league.projections.matches import appearances
from league.projections.seasons import current_season, matches_in
from league.projections.view import View
from league.promotion.matches import Match
from league.promotion.roster import Status
from league.promotion.seasons import Division, Season
from league.promotion.standings import Appearance, Place, Scoring, appearances_in, table
from league.reports.wrestlers import on_the_roster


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


def standings(view: View, teams: bool = False) -> list[Standing]:
    """Of the current season, if there is one. Of singles, or of each person's team matches."""
    if season := current_season(view):
        return season_standings(view, season, matches_in(view, season), teams)
    return all_time_standings(view, teams)


def all_time_standings(view: View, teams: bool = False) -> list[Standing]:
    return _table(view, appearances(view, team=teams), Scoring(), idle_too=not teams)


def season_standings(
    view: View,
    season: Season,
    matches: Iterable[Match],
    teams: bool = False,
    division: Division | None = None,
) -> list[Standing]:
    """A division ranks its members on all their results, whoever those were against."""
    played = [a for m in matches if m.booking.is_team_match == teams for a in appearances_in(m)]
    return _table(view, played, Scoring(season.points), season.running and not teams, division)


def _table(
    view: View,
    played: Sequence[Appearance],
    scoring: Scoring,
    idle_too: bool,
    division: Division | None = None,
) -> list[Standing]:
    wrestled, today = {appearance.entrant for appearance in played}, view.today
    names = {
        w.id: w.name
        for w in on_the_roster(view)
        if (
            w.id in division.wrestlers
            if division
            else w.id in wrestled
            or (idle_too and w.sheets and w.spell_on(today).status is not Status.RETIRED)
        )
    }
    places = table(list(names), (a for a in played if a.entrant in names), scoring)
    return [standing(place, names[place.entrant]) for place in places]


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
