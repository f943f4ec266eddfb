"""Where a tournament stands: a fold over its results, withdrawals and rulings."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from string import ascii_uppercase
from typing import Literal, NamedTuple

from league.games.engine.verdict import Finish, Verdict
from league.promotion.calendar import Day, day
from league.promotion.matches import Match
from league.promotion.seeding import all_play_all, knockout_order, snake
from league.promotion.standings import Appearance, Place, Scoring, outcome_for, table
from league.promotion.tournaments import Tournament, TournamentType

Stage = Literal["block", "playoff", "knockout"]
SettledBy = Literal["match", "bye", "forfeit", "ruling"]

_LAST_ROUNDS = ("Final", "Semi-finals", "Quarter-finals")


@dataclass(frozen=True, slots=True)
class Fixture:
    """A place in the draw, with None for a seed not yet known.

    A playoff carries the number of the round that it follows.
    """

    id: str
    stage: Stage
    round: int
    seeds: tuple[int | None, ...]
    block: str | None = None
    date: Day = None
    """The day of the latest thing that it rests on: an earlier round, or its own result."""
    played: tuple[str, ...] = ()
    """The matches that count for it. All but the last were drawn."""
    booked: str | None = None
    """Its match that is yet to end."""
    settled_by: SettledBy | None = None
    winner: int | None = None
    finishes: tuple[Finish, ...] = ()
    """How each of its matches ended, and then any forfeit."""

    @property
    def known(self) -> tuple[int, ...]:
        """Its entrants, once they all are known."""
        return () if None in self.seeds else tuple(filter(None, self.seeds))

    @property
    def is_due(self) -> bool:
        """Whether it needs a match that could be booked now."""
        return bool(self.known) and not (self.settled_by or self.booked)

    @property
    def is_deadlocked(self) -> bool:
        return not self.settled_by and (self.stage == "playoff" or bool(self.played))

    def appearances(self) -> Iterator[Appearance]:
        """How each match went for each entrant. A bye or a ruling is no win."""
        for finish in self.finishes:
            winner = self.seeds.index(self.winner) if finish.has_winner else None
            for side, seed in enumerate(self.seeds):
                outcome = outcome_for(side, Verdict(winner, finish))
                yield Appearance(self.id, str(seed), side, outcome, finish)


@dataclass(frozen=True, slots=True)
class Bracket:
    id: str
    fixtures: tuple[Fixture, ...]
    tables: dict[str, tuple[Place, ...]]
    """By block. A place's entrant is a seed."""
    winner: int | None
    decided: Day
    stranded: tuple[str, ...]
    """Finished matches that it can't count, as it no longer leads to them."""

    @property
    def rounds(self) -> int:
        return self.fixtures[-1].round

    @property
    def final(self) -> Fixture | None:
        return self.fixtures[-1] if self.fixtures[-1].stage == "knockout" else None

    def name_of(self, fixture: Fixture) -> str:
        """What its round is called."""
        if fixture.stage == "playoff":
            return "Playoff"
        to_go = self.rounds - fixture.round
        if fixture.stage == "knockout" and to_go < len(_LAST_ROUNDS):
            return _LAST_ROUNDS[to_go]
        return f"Round {fixture.round}"

    def feeding(self, fixture: Fixture) -> list[Fixture]:
        """The unsettled fixtures of earlier rounds."""
        return [f for f in self.fixtures if f.round < fixture.round and not f.settled_by]


class _Through(NamedTuple):
    """Who goes through, if that is known, and since when."""

    seed: int | None
    date: Day = None


def work_out(tournament: Tournament, matches: Mapping[str, Match]) -> Bracket:
    """A tournament's bracket, from those `matches` of its pairings that are still on a card."""
    draw = _Draw(tournament, matches)
    if tournament.plan.format is TournamentType.KNOCKOUT:
        field = [_Through(seed) for seed in tournament.seeds]
    else:
        field = draw.blocks()
    winner, decided = draw.knockout(field)
    counted = {match for fixture in draw.fixtures for match in fixture.played}
    stranded = (m.id for m in matches.values() if m.stakes_verdict and m.id not in counted)
    return Bracket(
        tournament.id,
        tuple(sorted(draw.fixtures, key=lambda f: (f.round, f.stage == "playoff"))),
        draw.tables,
        winner,
        decided if winner else None,
        tuple(stranded),
    )


def _latest(days: Iterable[Day]) -> Day:
    return max(days, key=day, default=None)


class _Draw:
    def __init__(self, tournament: Tournament, matches: Mapping[str, Match]) -> None:
        self.tournament = tournament
        self.fixtures: list[Fixture] = []
        self.tables: dict[str, tuple[Place, ...]] = {}
        self.matches: dict[str, list[tuple[Match, tuple[int, ...]]]] = {}
        self.beyond_blocks: set[int] = set()
        for identifier, match in matches.items():
            pairing = tournament.pairings[identifier]
            self.matches.setdefault(pairing.fixture, []).append((match, pairing.seeds))
            if match.stakes_verdict and pairing.fixture.startswith(("knockout", "playoff")):
                self.beyond_blocks.update(pairing.seeds)

    def blocks(self) -> list[_Through]:
        """Play out the blocks. Returns those who go on from them."""
        plan = self.tournament.plan
        blocks = dict(zip(ascii_uppercase, snake(self.tournament.seeds, plan.blocks), strict=False))
        schedules = {block: all_play_all(seeds) for block, seeds in blocks.items()}
        last_round = max(map(len, schedules.values()))
        places = 2 if plan.final and plan.blocks == 1 else 1
        through: list[_Through] = []
        for block, seeds in blocks.items():
            fixtures = [
                self._settle(Fixture(f"block/{one}/{two}", "block", number, (one, two), block))
                for number, pairs in enumerate(schedules[block], start=1)
                for one, two in pairs
            ]
            results = (appearance for fixture in fixtures for appearance in fixture.appearances())
            self.tables[block] = tuple(table(list(map(str, seeds)), results, Scoring(plan.points)))
            leaders = []
            if all(fixture.settled_by for fixture in fixtures):
                ended = _latest(fixture.date for fixture in fixtures)
                leaders = list(self._leaders(block, places, last_round, ended))
            through += leaders + [_Through(None)] * (places - len(leaders))
        return through

    def knockout(self, field: Sequence[_Through]) -> _Through:
        line = [field[s - 1] if s <= len(field) else None for s in knockout_order(len(field))]
        number = max((fixture.round for fixture in self.fixtures), default=0)
        while len(line) > 1:
            number += 1
            pairs, line = zip(line[::2], line[1::2], strict=True), []
            for place, pair in enumerate(pairs, start=1):
                seeds, dates = zip(*filter(None, pair), strict=True)
                identifier = f"knockout/{number}/{place}"
                fixture = self._settle(
                    Fixture(identifier, "knockout", number, seeds, date=_latest(dates))
                )
                line.append(_Through(fixture.winner, fixture.date))
        return line[0] or _Through(None)

    def _leaders(self, block: str, places: int, last_round: int, when: Day) -> Iterator[_Through]:
        """The top of a finished block. Those level for too few places need a playoff."""
        ranks = {int(place.entrant): place.rank for place in self.tables[block]}
        gone = {w.seed: w.date for w in self.tournament.withdrawals}
        for seed in [seed for seed in ranks if seed in gone and seed not in self.beyond_blocks]:
            if len(ranks) > places:
                del ranks[seed]
                when = _latest([when, gone[seed]])
        for place in range(places):
            level = tuple(seed for seed, rank in ranks.items() if rank == min(ranks.values()))
            leader: int | None = level[0]
            if len(level) > places - place:
                identifier = f"playoff/{block}/{place + 1}"
                tie = self._settle(Fixture(identifier, "playoff", last_round, level, block, when))
                leader, when = tie.winner, tie.date
            if leader is None:
                return
            del ranks[leader]
            yield _Through(leader, when)

    def _settle(self, fixture: Fixture) -> Fixture:
        if len(fixture.seeds) == 1:
            fixture = replace(fixture, settled_by="bye", winner=fixture.seeds[0])
        else:
            fixture = self._wrestled(fixture)
            if not fixture.settled_by:
                fixture = self._ruled(fixture) or self._forfeited(fixture) or fixture
        self.fixtures.append(fixture)
        return fixture

    def _wrestled(self, fixture: Fixture) -> Fixture:
        for match, seeds in self.matches.get(fixture.id, ()):
            verdict, fits = match.stakes_verdict, set(seeds) == set(fixture.seeds)
            if verdict and fits and not fixture.settled_by:
                winner = None if verdict.winner is None else seeds[verdict.winner]
                fixture = replace(
                    fixture,
                    date=_latest([fixture.date, match.stakes_date]),
                    played=(*fixture.played, match.id),
                    settled_by="match" if winner or fixture.stage == "block" else None,
                    winner=winner,
                    finishes=(*fixture.finishes, verdict.finish),
                )
            elif match.status == "booked" or (match.playing and fits and not verdict):
                fixture = replace(fixture, booked=match.id)
        return fixture

    def _ruled(self, fixture: Fixture) -> Fixture | None:
        for ruling in reversed(self.tournament.rulings) if fixture.is_deadlocked else ():
            if ruling.fixture == fixture.id and ruling.seed in fixture.seeds:
                date = _latest([fixture.date, ruling.date])
                return replace(fixture, date=date, settled_by="ruling", winner=ruling.seed)
        return None

    def _forfeited(self, fixture: Fixture) -> Fixture | None:
        """Give a fixture to whoever was left when the others had withdrawn."""
        left = list(fixture.known)
        for withdrawal in self.tournament.withdrawals:
            if withdrawal.seed in left:
                left.remove(withdrawal.seed)
            if len(left) == 1:
                date = _latest([fixture.date, withdrawal.date])
                return replace(
                    fixture,
                    date=date,
                    settled_by="forfeit",
                    winner=left[0],
                    finishes=(*fixture.finishes, Finish.FORFEIT),
                )
        return None
