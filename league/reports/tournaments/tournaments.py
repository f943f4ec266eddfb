"""A tournament: its tables, grids and rounds, as values."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from itertools import groupby

from league.projections.history import find_operation
from league.projections.matches import MATCHES, in_calendar_order
from league.projections.titles import TITLES
from league.projections.tournaments import (
    BRACKETS,
    TOURNAMENTS,
    entrant_names,
    matches_paired_in,
    needs_of,
    reserved_card,
)
from league.projections.view import View
from league.promotion.bracket import Bracket, Fixture, SettledBy, Stage
from league.promotion.calendar import Day
from league.promotion.standings import Place, Record, Scoring, ranked
from league.promotion.tournaments import EntrantAdvanced, Tournament, TournamentType
from league.reports.matches import MatchReport, match_report
from league.reports.seasons.standings import Standing, standing
from league.store.codec import decode
from league.store.log import of_type


@dataclass(frozen=True, slots=True)
class EntrantReport:
    seed: int
    name: str
    withdrawn: bool


@dataclass(frozen=True, slots=True)
class Placing(Standing):
    """An entrant's place: within its block or, in a knockout, by the round reached."""

    block: str | None


@dataclass(frozen=True, slots=True)
class BlockGrid:
    """A block's results. `grid[i][j]` is how `entrants[i]` did against `entrants[j]`, or None."""

    name: str
    entrants: tuple[str, ...]
    grid: tuple[tuple[str | None, ...], ...]


@dataclass(frozen=True, slots=True)
class FixtureReport:
    """A pairing, on a `card` booked or reserved. An entrant is None until known; a bye has one."""

    block: str | None
    entrants: tuple[str | None, ...]
    matches: tuple[str, ...]
    card: str | None
    date: Day
    settled_by: SettledBy | None
    winner: str | None
    reason: str | None
    """Why the GM ruled as they did, if a ruling settled it."""


@dataclass(frozen=True, slots=True)
class Round:
    """A round. In a knockout its fixtures run down the bracket: each two feed one of the next."""

    number: int
    name: str
    stage: Stage
    fixtures: tuple[FixtureReport, ...]


@dataclass(frozen=True, slots=True)
class TournamentReport:
    """A tournament. `uncounted` are its matches that are void, or that a correction left out."""

    id: str
    name: str
    format: TournamentType
    date: Day
    title: str | None
    title_shot: str | None
    points: dict[str, int]
    entrants: tuple[EntrantReport, ...]
    standings: tuple[Placing, ...]
    blocks: tuple[BlockGrid, ...]
    rounds: tuple[Round, ...]
    matches: tuple[MatchReport, ...]
    uncounted: tuple[str, ...]
    winner: str | None
    won: Day
    abandoned: bool
    """Whether it has ended with nobody left to win it."""
    attention: tuple[str, ...]

    @property
    def withdrawn(self) -> list[str]:
        return [entrant.name for entrant in self.entrants if entrant.withdrawn]

    @property
    def forfeits(self) -> set[tuple[str | None, ...]]:
        """The pairs in its blocks, both ways round, who never met as one had withdrawn."""
        fixtures = (f for round_ in self.rounds if round_.stage == "block" for f in round_.fixtures)
        pairs = (fixture.entrants for fixture in fixtures if fixture.settled_by == "forfeit")
        return {either for pair in pairs for either in (pair, pair[::-1])}


def tournament_reports(view: View) -> list[TournamentReport]:
    """Every tournament, oldest first."""
    return [tournament_report(view, tournament) for tournament in view[TOURNAMENTS].all()]


def tournament_report(view: View, tournament: Tournament) -> TournamentReport:
    bracket, names = view[BRACKETS][tournament.id], entrant_names(view, tournament)
    plan, withdrawn = tournament.plan, {withdrawal.seed for withdrawal in tournament.withdrawals}
    matches = in_calendar_order(list(matches_paired_in(view, tournament).values()))
    counted = {match for f in bracket.fixtures for match in (*f.played, f.booked)}
    rounds = groupby(bracket.fixtures, lambda f: (f.round, bracket.name_of(f), f.stage))
    return TournamentReport(
        tournament.id,
        tournament.name,
        plan.format,
        tournament.date,
        view[TITLES][plan.title].name if plan.title else None,
        view[TITLES][plan.title_shot].name if plan.title_shot else None,
        Scoring(plan.points).in_full(),
        tuple(EntrantReport(seed, name, seed in withdrawn) for seed, name in names.items()),
        tuple(
            Placing(**asdict(standing(place, names[int(place.entrant)])), block=block)
            for block, places in bracket.tables.items() or [(None, _by_round(tournament, bracket))]
            for place in places
        ),
        tuple(_grid(bracket, block, names) for block in bracket.tables),
        tuple(
            Round(*title, tuple(_fixture(view, tournament, f, names) for f in fixtures))
            for title, fixtures in rounds
        ),
        tuple(match_report(view, match) for match in matches),
        tuple(match.id for match in matches if match.id not in counted),
        names[bracket.winner] if bracket.winner else None,
        bracket.decided,
        bracket.abandoned,
        tuple(needs_of(view, tournament)),
    )


def _by_round(tournament: Tournament, bracket: Bracket) -> tuple[Place, ...]:
    """A knockout's placings. Those still in a round come before those who lost in it."""
    reached = {
        seed: (fixture.round, fixture.winner == seed or not fixture.settled_by)
        for fixture in bracket.fixtures
        for seed in fixture.seeds
    }
    results = [appearance for fixture in bracket.fixtures for appearance in fixture.appearances()]
    places = []
    for rank, seed in ranked(tournament.seeds, reached.__getitem__):
        own = [result for result in results if result.entrant == str(seed)]
        record = Record.of(result.outcome for result in own)
        points = sum(Scoring().of(result.outcome, result.finish) for result in own)
        places.append(Place(rank, str(seed), record, points, None))
    return tuple(places)


def _grid(bracket: Bracket, block: str, names: Mapping[int, str]) -> BlockGrid:
    seeds = [int(place.entrant) for place in bracket.tables[block]]
    outcomes = {
        (fixture.seeds[result.side], fixture.seeds[1 - result.side]): result.outcome
        for fixture in bracket.fixtures
        if fixture.stage == "block"
        for result in fixture.appearances()
    }
    grid = tuple(tuple(outcomes.get((row, column)) for column in seeds) for row in seeds)
    return BlockGrid(block, tuple(names[seed] for seed in seeds), grid)


def _fixture(
    view: View, tournament: Tournament, fixture: Fixture, names: Mapping[int, str]
) -> FixtureReport:
    matches = (*fixture.played, *filter(None, [fixture.booked]))
    card, date = None, None
    if matches:
        card, date = view[MATCHES][matches[-1]].card, view[MATCHES][matches[-1]].date
    elif not fixture.settled_by and (reserved := reserved_card(view, tournament, fixture)):
        card, date = reserved.id, reserved.date
    return FixtureReport(
        fixture.block,
        tuple(names[seed] if seed else None for seed in fixture.seeds),
        matches,
        card,
        date,
        fixture.settled_by,
        names[fixture.winner] if fixture.winner else None,
        _ruling_reason(view, tournament, fixture) if fixture.settled_by == "ruling" else None,
    )


def _ruling_reason(view: View, tournament: Tournament, fixture: Fixture) -> str | None:
    log = view.log
    for row in reversed(log.stream(tournament.id, of_type(EntrantAdvanced.TYPE))):
        ruling = decode(row)
        assert isinstance(ruling, EntrantAdvanced)
        stands = row.operation not in log.cancelled
        if stands and (ruling.fixture, ruling.seed) == (fixture.id, fixture.winner):
            return find_operation(log, row.operation).reason
    return None
