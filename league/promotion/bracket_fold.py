"""Working out a bracket: a fold over a tournament's results, withdrawals and rulings."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from string import ascii_uppercase
from typing import NamedTuple

from league.games.engine.verdict import Finish
from league.promotion.bracket import Bracket, Fixture
from league.promotion.calendar import Day, day
from league.promotion.matches import Match
from league.promotion.seeding import all_play_all, knockout_order, snake
from league.promotion.standings import Place, Scoring, table
from league.promotion.tournaments import Tournament, TournamentType

_BLOCKS, _PLAYOFFS, _KNOCKOUT = range(3)


class _Through(NamedTuple):
    """Who goes through, if that is known, and since when."""

    seed: int | None
    date: Day = None
    nobody: bool = False


def work_out(tournament: Tournament, matches: Mapping[str, Match]) -> Bracket:
    """A tournament's bracket, from those `matches` of its pairings that are still on a card."""
    draw = _Draw(tournament, matches)
    if tournament.plan.format is TournamentType.KNOCKOUT:
        field = [_Through(seed) for seed in tournament.seeds]
    else:
        field = draw.blocks()
    winner, decided, _ = draw.knockout(field)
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
        self.gone = {withdrawal.seed: withdrawal.date for withdrawal in tournament.withdrawals}
        self.block_rounds: dict[str, int] = {}
        self.wrestled_in: dict[int, set[str]] = defaultdict(set)
        for identifier, match in matches.items():
            pairing = tournament.pairings[identifier]
            self.matches.setdefault(pairing.fixture, []).append((match, pairing.seeds))
            for seed in pairing.seeds if match.stakes_verdict else ():
                self.wrestled_in[seed].add(pairing.fixture)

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
                Fixture(f"block/{one}/{two}", "block", number, (one, two), block)
                for number, pairs in enumerate(schedules[block], start=1)
                for one, two in pairs
            ]
            self.block_rounds |= {fixture.id: fixture.round for fixture in fixtures}
            fixtures = list(map(self._settle, fixtures))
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
            pairs, line = list(zip(line[::2], line[1::2], strict=True)), []
            for place, pair in enumerate(pairs, start=1):
                fed = list(filter(None, pair))
                seeds = tuple(one.seed for one in fed if not one.nobody)
                date = _latest(one.date for one in fed)
                fixture = Fixture(
                    f"knockout/{number}/{place}", "knockout", number, seeds, date=date
                )
                fixture = self._settle(fixture, is_final=len(pairs) == 1)
                line.append(
                    _Through(fixture.winner, fixture.date, fixture.settled_by == "abandoned")
                )
        return line[0] or _Through(None)

    def _leaders(self, block: str, places: int, last_round: int, when: Day) -> Iterator[_Through]:
        """The top of a finished block. Those level for too few places need a playoff."""
        ranks = {int(place.entrant): place.rank for place in self.tables[block]}
        for seed in [s for s in ranks if self._left_by(s, (_BLOCKS, last_round))]:
            if len(ranks) > places or places == 1:  # else they meet in the final, to forfeit
                del ranks[seed]
                when = _latest([when, self.gone[seed]])
        for place in range(places):
            leader, identifier = None, f"playoff/{block}/{place + 1}"
            while ranks and leader is None:
                level = tuple(seed for seed, rank in ranks.items() if rank == min(ranks.values()))
                leader = level[0]
                if len(level) > places - place:
                    tie = Fixture(identifier, "playoff", last_round, level, block, when)
                    if not (tie := self._settle(tie)).settled_by:
                        return
                    leader, when, identifier = tie.winner, tie.date, f"{identifier}/again"
                for seed in [leader] if leader else level:
                    del ranks[seed]
            yield _Through(leader, when, nobody=leader is None)

    def _left_by(self, seed: int | None, point: tuple[int, int]) -> bool:
        """Whether an entrant has withdrawn, and wrestled nothing after a point in the draw."""
        return seed in self.gone and all(self._point(f) <= point for f in self.wrestled_in[seed])

    def _point(self, fixture: str) -> tuple[int, int]:
        """How far into the draw a fixture comes: its stage, and its round in that."""
        stage, number, *_ = fixture.split("/")
        if stage == "knockout":
            return _KNOCKOUT, int(number)
        return (_BLOCKS, self.block_rounds[fixture]) if stage == "block" else (_PLAYOFFS, 0)

    def _settle(self, fixture: Fixture, is_final: bool = False) -> Fixture:
        if not fixture.seeds or (
            is_final and len(fixture.seeds) == 1 and fixture.seeds[0] in self.gone
        ):
            fixture = self._abandoned(fixture)
        elif len(fixture.seeds) == 1:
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
        """Give a fixture to whoever was left when the others had withdrawn.

        It is nobody's if they too withdrew, without going on to wrestle a later round.
        """
        left = list(fixture.known)
        for withdrawal in self.tournament.withdrawals:
            if withdrawal.seed in left:
                left.remove(withdrawal.seed)
            if len(left) == 1 and self._left_by(left[0], self._point(fixture.id)):
                return self._abandoned(fixture)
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

    def _abandoned(self, fixture: Fixture) -> Fixture:
        date = _latest([fixture.date, *(self.gone[seed] for seed in fixture.known)])
        return replace(fixture, date=date, settled_by="abandoned")
