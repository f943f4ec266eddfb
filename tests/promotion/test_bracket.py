"""Tournaments of every size, played out with any results."""

import datetime as dt
import math
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from league.games.engine.verdict import Finish, Verdict
from league.promotion.bracket_fold import work_out
from league.promotion.matches import Booking, Match, Side
from league.promotion.seeding import knockout_order, snake
from league.promotion.tournaments import Pairing, Plan, Tournament, TournamentType, Withdrawal

DAY = dt.date(2027, 1, 8)
few = settings(derandomize=True, max_examples=4, deadline=None)
dice = st.randoms(use_true_random=True)


def tournament_of(size, kind, **plan):
    sides = tuple(Side((f"w{seed}",)) for seed in range(1, size + 1))
    return Tournament("k1", "Cup", DAY, sides, Plan(kind, **plan))


def play(tournament, winner_of, dropping=lambda bracket: None):
    """Play round by round until it is won. `winner_of` gives a seed, or None for a draw."""
    matches, results = {}, []
    while not (bracket := work_out(tournament, matches)).winner:
        due = [fixture for fixture in bracket.fixtures if fixture.is_due]
        assert due, "it has stalled"
        if seed := dropping(bracket):
            gone = (*tournament.withdrawals, Withdrawal(DAY, seed))
            tournament = replace(tournament, withdrawals=gone)
            continue
        for fixture in (f for f in due if f.round == due[0].round):
            name, winner = f"m{len(matches) + 1}", winner_of(fixture.seeds)
            verdict = Verdict(None, Finish.TIME_LIMIT)
            if winner:
                verdict = Verdict(fixture.seeds.index(winner), Finish.PINFALL)
            booking = Booking(tuple(map(tournament.entrant, fixture.seeds)), "wrestling", "singles")
            matches[name] = Match(name, "c1", (DAY, 1, len(matches)), booking, verdict)
            pairings = tournament.pairings | {name: Pairing(fixture.id, fixture.seeds)}
            tournament = replace(tournament, pairings=pairings)
            results.append((fixture, winner))
    return bracket, results


def nobody_is_twice_in_a_round(bracket):
    places = [(f.round, s) for f in bracket.fixtures if f.stage != "playoff" for s in f.seeds]
    return len(places) == len(set(places))


def test_a_bracket_of_sixteen_is_the_usual_one():
    assert knockout_order(16) == [1, 16, 8, 9, 4, 13, 5, 12, 2, 15, 7, 10, 3, 14, 6, 11]


def test_seeds_snake_across_the_blocks():
    assert snake(range(1, 9), 2) == [[1, 4, 5, 8], [2, 3, 6, 7]]
    assert snake(range(1, 8), 3) == [[1, 6, 7], [2, 5], [3, 4]]


@pytest.mark.parametrize("size", range(2, 34))
@few
@given(dice)
def test_a_knockout_puts_out_all_but_one_each_by_one_defeat(size, rng):
    bracket, results = play(
        tournament_of(size, TournamentType.KNOCKOUT),
        lambda seeds: rng.choice([*seeds, *seeds, None]),
    )
    losers = [seed for f, winner in results if winner for seed in f.seeds if seed != winner]
    assert sorted([*losers, bracket.winner]) == list(range(1, size + 1))
    out = set()
    for fixture, winner in results:
        assert out.isdisjoint(fixture.seeds)
        out |= set(fixture.seeds) - {winner} if winner else set()
    assert nobody_is_twice_in_a_round(bracket)
    assert bracket.stranded == ()


@pytest.mark.parametrize("size", range(2, 34))
def test_the_top_seeds_get_the_byes_and_are_kept_apart(size):
    bracket, _ = play(tournament_of(size, TournamentType.KNOCKOUT), min)
    rounds = math.ceil(math.log2(size))
    byes = sorted((f.round, f.winner) for f in bracket.fixtures if f.settled_by == "bye")
    assert byes == [(1, seed) for seed in range(1, 2**rounds - size + 1)]
    for number in range(2, rounds + 1):
        left = sorted(seed for f in bracket.fixtures if f.round == number for seed in f.seeds)
        assert left == list(range(1, 2 ** (rounds - number + 1) + 1))


@pytest.mark.parametrize("size", range(3, 21))
@few
@given(dice)
def test_in_a_round_robin_each_pair_meets_once_and_the_points_add_up(size, rng):
    bracket, results = play(
        tournament_of(size, TournamentType.ROUND_ROBIN), lambda seeds: rng.choice([*seeds, None])
    )
    results = [(fixture, winner) for fixture, winner in results if fixture.stage == "block"]
    assert sorted(f.seeds for f, _ in results) == list(combinations(range(1, size + 1), 2))
    assert bracket.rounds == (size if size % 2 else size - 1)
    assert nobody_is_twice_in_a_round(bracket)
    points = Counter()
    for fixture, winner in results:
        points.update([winner, winner] if winner else fixture.seeds)
    table = {int(place.entrant): place.points for place in bracket.tables["A"]}
    assert table == {seed: points[seed] for seed in range(1, size + 1)}
    assert points[bracket.winner] == max(points.values())


@pytest.mark.parametrize(("size", "blocks"), [(4, 2), (7, 2), (10, 3), (16, 4), (20, 2)])
@few
@given(dice)
def test_one_leader_of_each_block_goes_on(size, blocks, rng):
    cup = tournament_of(size, TournamentType.ROUND_ROBIN, blocks=blocks, final=True)
    bracket, _ = play(cup, lambda seeds: rng.choice([*seeds, None]))
    through = {seed for f in bracket.fixtures if f.stage == "knockout" for seed in f.seeds}
    assert len(through) == blocks
    for table in bracket.tables.values():
        assert [place.rank for place in table if int(place.entrant) in through] == [1]
    assert bracket.winner in through
    assert nobody_is_twice_in_a_round(bracket)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.integers(4, 12), st.sampled_from([0, 1, 2]), dice)
def test_any_tournament_survives_withdrawals_and_is_won_by_someone_still_in(size, blocks, rng):
    plan = {"blocks": blocks, "final": True} if blocks else {}
    cup = tournament_of(
        size, TournamentType.ROUND_ROBIN if blocks else TournamentType.KNOCKOUT, **plan
    )
    gone = []

    def dropping(bracket):
        still_in = [seed for f in bracket.fixtures if f.is_due for seed in f.seeds]
        if len(gone) < 2 and rng.random() < 0.4:
            gone.append(rng.choice(still_in))
            return gone[-1]
        return None

    def winner_of(seeds):
        assert len(seeds) > 2 or not set(seeds) & set(gone)
        return rng.choice([seed for seed in seeds if seed not in gone])

    bracket, _ = play(cup, winner_of, dropping)
    assert bracket.winner not in (None, *gone)
    assert bracket.stranded == ()
