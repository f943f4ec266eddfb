"""The chance of a fall, against icepool's odds for each count."""

import pytest
from icepool import d

from league.games.wrestling.chances import chance
from league.games.wrestling.outcomes.condition import Boosted
from league.games.wrestling.sheet import Attribute
from tests.games.wrestling.script import (
    declare,
    match,
    referee,
    rounds_pass,
    ruled,
    sheet,
    turn,
)

FIRST = (d(10) + 8 - (d(10) + 6)).reroll([0], depth="inf").probability(">", 0)
"""The chance that A, with Agility 8, wins the initiative."""


def count(bonus=0):
    return (d(10) + 6 + 6 + bonus > d(10) + 5 + 6).probability(True)


def down(**house):
    ring, a, b = match(sheet(agility=8), **house)
    b.endurance, b.prone = 6, 2
    return ring, a, b


def assert_fall(ring, a, exact):
    assert chance(ring, a, "pin") == pytest.approx(float(exact))


@pytest.mark.parametrize("counts", [1, 3, 5])
def test_every_count_must_hold(counts):
    ring, a, _ = down(pin_counts=counts)
    assert_fall(ring, a, count() ** counts)


@pytest.mark.parametrize(("turns", "rolled"), [(1, 1), (2, 0), (3, 0)])
def test_no_count_is_rolled_while_the_stun_lasts(turns, rolled):
    ring, a, b = down()
    ruled(ring, "stun", b, turns=turns)
    assert_fall(ring, a, count() ** rolled)


def test_a_finishers_ten_lasts_to_the_final_count():
    ring, a, b = down()
    a.finished["b"], b.endurance = (0, 1), 16
    rounds_pass(ring, 3)
    assert_fall(ring, a, count() ** 3)


def test_a_boost_counts_until_it_runs_out():
    ring, a, _ = down()
    Boosted("a", Attribute.STRENGTH, 2, turns=1).apply(ring)
    assert_fall(ring, a, count(2) ** 2 * count())


@pytest.mark.parametrize("stun", [0, 1])
def test_a_gms_modifiers_count_for_the_first_count_that_is_rolled(stun):
    ring, a, b = down()
    a.ruled, b.ruled, b.stun = 3, 1, stun
    assert_fall(ring, a, count(2) * count() ** (2 - stun))


def test_a_defend_lasts_until_the_victims_next_turn():
    ring, a, b = down()
    turn(ring, b, "defend")
    assert_fall(ring, a, count(-1) * (FIRST * count(-1) + (1 - FIRST) * count()) * count())
    rounds_pass(ring)
    assert_fall(ring, a, count(-1) * count() ** 2)


def test_a_short_stun_lasts_until_the_victims_next_turn():
    ring, a, b = down(short_stuns=True)
    turn(ring, b, "wait")
    ruled(ring, "stun", b, turns=1)
    assert_fall(ring, a, (FIRST + (1 - FIRST) * count()) * count())
    rounds_pass(ring)
    assert_fall(ring, a, count() ** 2)


def test_the_cover_must_last_until_the_referee_is_up():
    ring, a, _ = down(referee_down_rounds=1)
    declare(ring, referee(up=False))
    assert_fall(ring, a, count() ** (2 + 3))
