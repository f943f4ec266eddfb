"""The referee's counts: over anyone outside the ring, and anyone out cold."""

from dataclasses import replace

import pytest

from league.games.engine.verdict import Finish
from league.games.wrestling.outcomes.course import Fall
from tests.games.wrestling.script import (
    NO,
    WIN,
    d10,
    idle_round,
    match,
    result,
    rounds_pass,
    sheet,
    turn,
    whole_round,
)

PAIR = [sheet(), sheet()]


def test_the_count_starts_afresh_when_the_referee_gets_up():
    ring, _, b = match()
    b.outside = True
    for referee in (True, True, False, True, True):
        ring.referee = referee
        idle_round(ring)
    assert ring.verdict is None
    idle_round(ring)
    assert result(ring) == (0, Finish.COUNT_OUT)


def test_getting_back_in_restarts_the_count():
    ring, a, b = match()
    b.outside, b.rounds_outside = True, 2
    turn(ring, b, "enter", "wait")
    turn(ring, a, "toss", *WIN, NO)
    for _ in range(3):
        assert ring.verdict is None
        idle_round(ring)
    assert result(ring) == (0, Finish.COUNT_OUT)


def test_nobody_is_counted_out_or_knocked_out_where_the_type_has_no_such_fall():
    ring, _, b = match(match_type="no-dq", count_out_rounds=1)
    b.outside, b.endurance, b.stun = True, 0, 9
    for _ in range(5):
        idle_round(ring)
    assert ring.verdict is None


def test_a_double_count_out_only_restarts_an_iron_man_match():
    ring, a, b = match(match_type="iron man", count_out_rounds=1)
    a.outside = b.outside = True
    idle_round(ring)
    assert (ring.verdict, ring.falls, a.outside) == (None, [0, 0], False)


def test_a_double_count_out_does_not_end_a_gauntlet_with_more_to_come():
    ring, a, b, _ = match(*[sheet()] * 3, match_type="gauntlet", count_out_rounds=1)
    a.outside = b.outside = True
    idle_round(ring)
    assert (ring.verdict, ring.active) == (None, [a, b])


def test_a_count_out_scores_one_fall_and_the_round_ends():
    ring, a, _ = match(match_type="2/3 falls", count_out_rounds=1)
    a.outside = True
    idle_round(ring)
    assert (ring.falls, ring.round) == ([0, 1], 2)


@pytest.mark.parametrize(
    ("down", "faces", "winner"), [("a", "c", 2), ("ab", "b", 2), ("c", "b", 1)]
)
def test_a_knockout_goes_to_the_losers_opponent_or_else_whoever_is_standing(down, faces, winner):
    ring, *_ = match(*[sheet()] * 3, match_type="last man standing")
    rounds_pass(ring, 3)
    for who in down:
        ring.fighters[who].endurance = 0
    ring.fighters[down[0]].facing = ring.fighters[faces]
    idle_round(ring)
    assert result(ring) == (winner, Finish.KNOCKOUT)


def test_two_knockouts_in_one_round_are_both_counted():
    ring, a, b, _ = match(*[sheet()] * 3, match_type="last man standing+elimination")
    rounds_pass(ring, 3)
    a.endurance = b.endurance = 0
    idle_round(ring)
    assert result(ring) == (2, Finish.KNOCKOUT)


def test_a_double_knockout_is_a_draw():
    ring, a, b = match(match_type="last man standing")
    rounds_pass(ring, 3)
    a.endurance = b.endurance = 0
    idle_round(ring)
    assert result(ring) == (None, Finish.DRAW)


def test_a_wrestler_who_has_come_round_is_not_knocked_out():
    ring, _, b = match(match_type="last man standing")
    rounds_pass(ring, 5)
    b.endurance = 0
    whole_round(ring, d10(2), d10(1), "wait", "wait")
    assert ring.verdict is None


def test_a_partner_takes_over_from_one_who_is_counted_out():
    ring, a, b, c, _ = match(PAIR, PAIR, match_type="tag+elimination", count_out_rounds=1)
    a.outside = True
    idle_round(ring)
    assert (ring.active, a.outside, a.rounds_outside) == ([b, c], False, 0)


@pytest.mark.parametrize(("faces", "winner"), [("d", "d"), ("b", "c")])
def test_of_two_who_are_counted_out_the_first_booked_loses_the_fall(faces, winner):
    ring, a, b, c, _ = match(*[sheet()] * 4, match_type="last man standing")
    rounds_pass(ring, 3)
    a.endurance = b.endurance = 0
    a.facing, b.facing = ring.fighters[faces], c
    assert Fall(winner, "a", Finish.KNOCKOUT) in idle_round(ring)


def test_taking_a_hold_stops_the_knockout_count():
    ring, _, b = match(match_type="last man standing")
    rounds_pass(ring, 3)
    b.endurance, b.stun = 0, 9
    whole_round(ring, d10(2), d10(1), "grapple")
    assert ring.verdict is None


@pytest.mark.parametrize("winner", [0, 1])
def test_a_knockout_comes_before_a_count_out_whoever_was_booked_first(winner):
    ring, *fighters = match()
    ring.parts = replace(ring.parts, knockout=True)
    outside, out_cold = fighters[winner], fighters[1 - winner]
    outside.outside, out_cold.endurance, out_cold.disturbed = True, 0, 0
    for _ in range(3):
        idle_round(ring)
    assert result(ring) == (winner, "knockout")
