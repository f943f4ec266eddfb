"""A season: its tables, its awards, and what was won in it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from league.formats.document import Block, Document, Grid, Heading, Line
from league.projections.lineages import LINEAGES
from league.projections.matches import MATCHES
from league.projections.replay import results
from league.projections.seasons import all_seasons
from league.projections.titles import TITLES
from league.projections.tournaments import BRACKETS, TOURNAMENTS, entrant_names, won_at
from league.projections.view import View
from league.promotion.calendar import Day, day
from league.promotion.seasons import Season
from league.promotion.standings import Scoring
from league.reports.phrasing import counted, dated, partners, spaced
from league.reports.seasons.awards import Award, SeasonTally, feats, leaders, top_of
from league.reports.seasons.standings import (
    Standing,
    season_standings,
    standings_grid,
    ties_explained,
)


@dataclass(frozen=True, slots=True)
class DivisionTable:
    name: str
    standings: tuple[Standing, ...]


@dataclass(frozen=True, slots=True)
class Triumph:
    """A belt or a tournament that was won."""

    date: Day
    prize: str
    winner: str


@dataclass(frozen=True, slots=True)
class SeasonReport:
    """A season. While it is running, `awards` names those who lead."""

    id: str
    name: str
    started: Day
    ended: Day
    running: bool
    points: dict[str, int]
    cards: int
    matches: int
    standings: tuple[Standing, ...]
    team_standings: tuple[Standing, ...]
    divisions: tuple[DivisionTable, ...]
    awards: tuple[Award, ...]
    titles: tuple[Triumph, ...]
    tournaments: tuple[Triumph, ...]


def season_reports(view: View) -> list[SeasonReport]:
    """Every season, oldest first."""
    return [season_report(view, season) for season in all_seasons(view)]


def season_report(view: View, season: Season) -> SeasonReport:
    tally = SeasonTally()
    for match in results(view, season.started, season.ended):
        if season.includes(match.date, match.card):
            tally.take(match)
    singles, teams = (season_standings(view, season, teams) for teams in (False, True))
    divisions = tuple(
        DivisionTable(d.name, tuple(season_standings(view, season, division=d)))
        for d in season.divisions
    )
    awards = (
        *top_of("wrestler", "Wrestler of the season", singles),
        *(
            award
            for d in divisions
            for award in top_of("division", f"Top of {d.name}", d.standings)
        ),
        *top_of("team_wrestler", "Best in team matches", teams),
        *feats(view, tally),
    )
    return SeasonReport(
        season.id,
        season.name,
        season.started,
        season.ended,
        season.running,
        Scoring(season.points).in_full(),
        len(tally.cards),
        len(tally.wrestlers),
        tuple(singles),
        tuple(teams),
        divisions,
        awards,
        tuple(sorted(_titles(view, season), key=lambda won: day(won.date))),
        tuple(_tournaments(view, season)),
    )


def season_document(season: SeasonReport) -> Document:
    played = f"{counted(season.matches, 'match', 'matches')} on {counted(season.cards, 'card')}"
    blocks: list[Block] = [
        Heading(season.name),
        Line(f"{_span(season)}: {played}.", "quiet"),
        points_line(season.points),
    ]
    if season.awards:
        rows = [(a.name, ", ".join(_winners(a)), a.detail) for a in season.awards]
        heading = Heading("Leading the awards" if season.running else "Awards", 2)
        blocks += [heading, Grid(["Award", "Winner", "With"], rows)]
    for noun, triumphs in (("Title", season.titles), ("Tournament", season.tournaments)):
        if triumphs:
            rows = [(dated(won.date), won.prize, won.winner) for won in triumphs]
            blocks += [Heading(f"{noun}s won", 2), Grid(["Date", noun, "Winner"], rows)]
    overall = [DivisionTable("Standings", season.standings)] if season.matches else []
    tables = [table for table in (*overall, *season.divisions) if table.standings]
    for table in tables:
        blocks += [Heading(table.name, 2), standings_grid(table.standings)]
    blocks += ties_explained([row for table in tables for row in table.standings])
    return Document(blocks, standings_grid(season.standings))


def seasons_document(seasons: Sequence[SeasonReport]) -> Document:
    rows = [
        (
            s.name,
            dated(s.started),
            "running" if s.running else dated(s.ended),
            s.matches,
            ", ".join(row.name for row in leaders(s.standings)),
        )
        for s in seasons
    ]
    grid = Grid(["Season", "From", "To", "Matches", "Top of the table"], rows)
    return Document([grid if rows else Line("There are no seasons yet.")], grid)


def points_line(points: Mapping[str, int]) -> Line:
    worth = (f"{spaced(key).replace(':', ' by ')} {value}" for key, value in points.items())
    return Line(f"Points: {', '.join(worth)}.", "quiet")


def _winners(award: Award) -> Sequence[str]:
    with_ids = zip(award.winners, award.matches, strict=False)
    return [f"{billing} ({match})" for billing, match in with_ids] or award.winners


def _span(season: SeasonReport) -> str:
    if season.running:
        return f"Running since {dated(season.started)}"
    return f"From {dated(season.started)} to {dated(season.ended)}"


def _within(view: View, season: Season, date: Day, match: str | None) -> bool:
    """Whether something was won in a season. Outside a match, it goes with that day's cards."""
    if date is None:
        return False
    if match:
        return season.includes(date, view[MATCHES][match].card)
    if date == season.started and season.after:
        return False
    return day(season.started) <= date and (season.running or date <= day(season.ended))


def _titles(view: View, season: Season) -> Iterator[Triumph]:
    for title in view[TITLES].all():
        for reign in view[LINEAGES][title.id].reigns:
            if reign.holders and _within(view, season, reign.won, reign.match):
                yield Triumph(reign.won, title.name, partners(reign.billed))


def _tournaments(view: View, season: Season) -> Iterator[Triumph]:
    for tournament in view[TOURNAMENTS].all():
        bracket = view[BRACKETS][tournament.id]
        if bracket.winner and _within(view, season, bracket.decided, won_at(view, bracket)[1]):
            winner = entrant_names(view, tournament)[bracket.winner]
            yield Triumph(bracket.decided, tournament.name, winner)
