"""The rule that each part of a match type adds."""

import pytest

from league.games.engine.verdict import Finish, Verdict
from league.games.wrestling.outcomes.position import Held
from tests.games.wrestling.script import (
    EXECUTE,
    NO,
    TIE,
    WIN,
    d10,
    d20,
    grappled,
    match,
    moves,
    rounds_pass,
    sheet,
    turn,
    whole_round,
)

PAIR = [sheet(), sheet()]
A_FIRST = (d10(10), d10(1))


def pinned(ring, winner, loser, *target):
    """Score a fall, under a house rule of one count."""
    loser.stun = loser.prone = 2
    turn(ring, winner, *target, "pin")


def test_the_time_limit_is_a_draw():
    ring, *_ = match(time_limit=1)
    for _ in range(4):
        assert ring.verdict is None
        whole_round(ring, *A_FIRST, "wait", "wait")
    assert ring.verdict == Verdict(None, Finish.TIME_LIMIT, 4, 60)


def test_three_rounds_running_on_the_floor_is_a_count_out():
    ring, *_ = match()
    whole_round(ring, *A_FIRST, "toss", *WIN, NO, "wait")
    whole_round(ring, *A_FIRST, "wait", "wait")
    assert ring.verdict is None
    whole_round(ring, *A_FIRST, "wait", "wait")
    assert (ring.verdict.winner, ring.verdict.finish) == (0, Finish.COUNT_OUT)


def test_both_on_the_floor_is_a_draw():
    ring, *_ = match(count_out_rounds=1)
    whole_round(ring, *A_FIRST, "leave", "wait", "leave", "wait")
    assert (ring.verdict.winner, ring.verdict.finish) == (None, Finish.DOUBLE_COUNT_OUT)


def test_coming_back_in_costs_no_turn_and_stops_the_count():
    ring, a, _ = match(count_out_rounds=2)
    whole_round(ring, *A_FIRST, "wait", "leave", "wait")
    assert "body_blow" not in moves(ring, a)
    whole_round(ring, *A_FIRST, "wait", "enter", "body_blow", *WIN, NO, NO)
    assert (ring.verdict, a.endurance) == (None, 35)


@pytest.mark.parametrize(
    ("match_type", "may_pin"), [("no-dq", False), ("falls count anywhere", True)]
)
def test_the_floor_hurts_more_and_falls_count_there_only_if_stipulated(match_type, may_pin):
    ring, a, b = grappled(match_type=match_type)
    a.outside = b.outside = True
    turn(ring, a, "power", *EXECUTE, d20(1), NO)
    assert (36 - b.endurance, "pin" in moves(ring, a)) == (3 + 2, may_pin)


def test_only_the_legal_partner_wrestles_until_a_tag():
    ring, a, b, c, _ = match(PAIR, PAIR)
    assert ring.active == [a, c]
    turn(ring, a, "tag")
    assert (ring.active, c.facing) == ([b, c], b)


def test_a_partner_has_one_try_at_breaking_up_a_pin():
    ring, a, _, c, _ = match(PAIR, PAIR, pin_counts=1)
    c.stun = c.prone = 2
    turn(ring, a, "pin", "save", *WIN, NO, NO)
    assert (ring.verdict, c.held) == (None, None)
    turn(ring, a, "pin")
    assert ring.verdict.winner == 0


def test_in_a_tornado_everyone_is_legal():
    ring, a, b, c, d = match(PAIR, PAIR, match_type="tornado")
    assert (ring.active, a.foes) == ([a, b, c, d], (c, d))


def test_with_three_sides_the_first_fall_wins_and_weapons_are_legal():
    ring, _, b, c = match(sheet(), sheet(), sheet(), pin_counts=1)
    c.weapon = "chair"
    turn(ring, c, "A", "weapon", *TIE)
    pinned(ring, c, b, "B")
    assert (ring.verdict.winner, ring.verdict.finish) == (2, Finish.PINFALL)


def test_a_third_wrestler_can_spoil_a_dive_or_break_a_hold():
    ring, a, b, c = match(sheet(), sheet(), sheet())
    turn(ring, a, "B", "turnbuckle")
    turn(ring, c, "A", "body_blow", *WIN, NO, NO)
    assert a.perch is None
    Held("submission", "a", "b").apply(ring)
    turn(ring, c, "A", "irish_whip", *WIN, NO)
    assert b.held is None


def test_a_finisher_is_earned_against_each_opponent_apart():
    ring, a, b, c = match(sheet(), sheet(), sheet())
    for _ in range(10):
        turn(ring, a, "B", "body_blow", *WIN, NO, NO)
    assert (ring.finisher_ready(a, b), ring.finisher_ready(a, c)) == (True, False)


def test_tag_elimination_goes_on_until_a_whole_team_is_out():
    ring, a, _, c, d = match(PAIR, PAIR, match_type="tag+elimination", pin_counts=1)
    d.saved = True
    pinned(ring, a, c)
    assert (ring.verdict, ring.active) == (None, [a, d])
    pinned(ring, a, d)
    assert ring.verdict.winner == 0


def test_between_falls_the_loser_comes_round_with_a_third_of_their_endurance():
    ring, a, b = match(match_type="2/3 falls", pin_counts=1)
    b.endurance = 0
    pinned(ring, a, b)
    assert (ring.verdict, b.endurance, b.stun, b.held) == (None, 12, 0, None)
    pinned(ring, b, a)
    pinned(ring, a, b)
    assert (ring.verdict.winner, ring.verdict.score, a.endurance) == (0, (2, 1), 36)


@pytest.mark.parametrize(
    ("replies", "winner", "finish"), [(0, 1, Finish.STIPULATION), (2, None, Finish.TIME_LIMIT)]
)
def test_an_iron_man_match_goes_to_the_most_falls_at_the_time_limit(replies, winner, finish):
    ring, a, b = match(match_type="iron man", time_limit=1, pin_counts=1)
    for pair in [(b, a)] * 2 + [(a, b)] * replies:
        pinned(ring, *pair)
    rounds_pass(ring, 3)
    whole_round(ring, *A_FIRST, "wait", "wait")
    assert ring.verdict == Verdict(winner, finish, 4, 60, (replies, 2))


def test_a_gauntlets_winner_meets_the_next_with_the_damage_they_had():
    ring, a, b, c = match(sheet(), sheet(), sheet(), match_type="gauntlet", pin_counts=1)
    a.endurance = 5
    pinned(ring, a, b)
    assert (ring.active, a.endurance) == ([a, c], 5)
    pinned(ring, c, a)
    assert ring.verdict.winner == 2


def test_one_pin_roll_throws_a_wrestler_out_of_a_battle_royal():
    ring, a, b, c = grappled(sheet(), sheet(), sheet(), match_type="battle royal")
    b.endurance = 6
    turn(ring, a, "throw_out", *TIE)
    assert ring.active == [a, c]
    c.stun, c.prone, c.endurance = 2, 2, 7
    assert "pin" not in moves(ring, a)
    turn(ring, a, "throw_out", *TIE)
    assert ring.verdict is None
    turn(ring, a, "throw_out", *WIN)
    assert (ring.verdict.winner, ring.verdict.finish) == (0, Finish.STIPULATION)


def test_a_giant_can_be_thrown_out_only_when_stunned():
    ring, a, b = grappled(sheet(), sheet(weight=10), match_type="battle royal")
    assert "throw_out" not in moves(ring, a)
    b.stun = 2
    assert "throw_out" in moves(ring, a)


def test_a_rumble_entrant_arrives_every_four_rounds():
    ring, *_ = match(sheet(), sheet(), sheet(), match_type="rumble")
    for _ in range(4):
        assert len(ring.active) == 2
        whole_round(ring, *A_FIRST, "wait", "wait")
    assert len(ring.active) == 3


def test_there_are_no_pins_in_a_submission_match():
    ring, a, b = match(match_type="submission only")
    b.prone = 2
    assert "pin" not in moves(ring, a)


def test_a_submission_wins_nothing_in_a_ladder_match():
    ring, a, b = grappled(match_type="ladder")
    b.endurance = 1
    turn(ring, a, "submission", *EXECUTE)
    assert (ring.verdict, b.held) == (None, None)


@pytest.mark.parametrize("match_type", ["cage", "ladder"])
def test_a_climb_takes_three_turns_in_a_row_and_only_a_hit_stops_it(match_type):
    ring, a, b = match(match_type=match_type)
    b.endurance = 1
    turn(ring, a, "climb")
    assert "grapple" not in moves(ring, b)
    turn(ring, b, "body_blow", *WIN, NO, NO)
    turn(ring, a, "climb")
    turn(ring, b, "body_blow", *TIE)
    turn(ring, a, "climb")
    assert ring.verdict is None
    turn(ring, a, "climb")
    assert (ring.verdict.winner, ring.verdict.finish) == (0, Finish.STIPULATION)


def test_the_last_man_standing_leaves_the_other_down_for_three_rounds():
    ring, _, b = match(match_type="last man standing")
    b.endurance = 1
    whole_round(ring, *A_FIRST, "body_blow", *WIN)
    whole_round(ring, *A_FIRST, "wait")
    whole_round(ring, *A_FIRST, "body_blow")
    for _ in range(3):
        assert ring.verdict is None
        whole_round(ring, *A_FIRST, "wait")
    assert (ring.verdict.winner, ring.verdict.finish) == (0, Finish.KNOCKOUT)


def test_the_knockout_count_starts_when_a_hold_ends():
    ring, _, b = grappled(match_type="last man standing")
    b.endurance, b.stun = 0, 20
    rounds_pass(ring, 5)
    whole_round(ring, *A_FIRST, "release", "wait")
    for _ in range(3):
        assert ring.verdict is None
        whole_round(ring, *A_FIRST, "wait")
    assert ring.verdict.finish is Finish.KNOCKOUT
