"""How many turns a stun costs, with and without `short_stuns`."""

import pytest

from league.games.wrestling.outcomes.condition import Floored
from tests.games.wrestling.script import (
    WIN,
    match,
    moves,
    rounds_pass,
    ruled,
    sheet,
    turn,
)


def turns_lost(ring, fighter, had_their_turn):
    lost = 0
    rounds_pass(ring, had_their_turn)
    while fighter.stun:
        turn(ring, fighter)
        rounds_pass(ring)
        lost += 1
    return lost


@pytest.mark.parametrize("turns", [1, 3])
@pytest.mark.parametrize(
    ("short", "had_their_turn", "extra"),
    [(False, False, 1), (False, True, 0), (True, False, 0), (True, True, 0)],
)
def test_a_short_stun_costs_exactly_its_turns(short, had_their_turn, extra, turns):
    ring, _, b = match(short_stuns=short)
    ruled(ring, "stun", b, turns=turns)
    assert turns_lost(ring, b, had_their_turn) == turns + extra


def test_a_short_stun_ends_with_the_lost_turn_and_so_does_lying_there():
    ring, a, b = match(short_stuns=True)
    ruled(ring, "stun", b, turns=1)
    Floored("b").apply(ring)
    rounds_pass(ring, 2)
    assert {"power", "pin"} <= {*moves(ring, a)}
    turn(ring, b)
    assert not {"power", "pin"} & {*moves(ring, a)}


def test_short_stuns_add_up_at_no_endurance():
    ring, a, b = match(short_stuns=True)
    b.endurance = 1
    turn(ring, a, "body_blow", *WIN)
    turn(ring, b)
    turn(ring, a, "body_blow")
    assert turns_lost(ring, b, True) == 3 - 1 + 3


def test_a_short_stun_wears_off_on_the_apron():
    ring, _, _, c = match(sheet(), [sheet(), sheet()], short_stuns=True)
    ruled(ring, "stun", c, turns=2)
    rounds_pass(ring)
    assert c.stun
    rounds_pass(ring)
    assert not c.stun
