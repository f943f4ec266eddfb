"""The league table."""

from collections.abc import Sequence
from dataclasses import dataclass

from league.formats.document import Document, Grid, Heading, Line
from league.projections.matches import appearances
from league.projections.view import View
from league.promotion.roster import Status
from league.promotion.standings import Place, Scoring, table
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
    """Of singles matches, or of each person's team matches."""
    played, today = appearances(view, team=teams), view.today
    wrestled = {appearance.entrant for appearance in played}
    names = {
        wrestler.id: wrestler.name
        for wrestler in on_the_roster(view)
        if wrestler.id in wrestled
        or (not teams and wrestler.sheets and wrestler.spell_on(today).status is not Status.RETIRED)
    }
    return [
        standing(place, names[place.entrant]) for place in table(list(names), played, Scoring())
    ]


def standing(place: Place, name: str) -> Standing:
    record = place.record
    results = record.wins, record.losses, record.draws, record.no_contests
    return Standing(place.rank, name, *results, place.points, place.tiebreak)


def standings_document(rows: Sequence[Standing], heading: str = "Standings") -> Document:
    columns = ["Rank", "Wrestler", "W", "L", "D", "NC", "Points", "Tiebreak"]
    cells = [
        (r.rank, r.name, r.wins, r.losses, r.draws, r.no_contests, r.points, r.tiebreak or "")
        for r in rows
    ]
    grid = Grid(columns, cells)
    return Document(
        [Heading(heading), grid if rows else Line("There are no results yet.", "quiet")], grid
    )
