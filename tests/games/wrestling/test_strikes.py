"""Body Blows, Cheap Shots, Flying Attacks, Irish Whips, weapons, and the stuns they cause."""

import pytest

from league.games.engine.verdict import Finish
from tests.games.wrestling.script import (
    LOSE,
    NO,
    TIE,
    WIN,
    d10,
    d20,
    d100,
    match,
    moves,
    rounds_pass,
    set_up_dive,
    sheet,
    turn,
)


def test_body_blow_is_strength_against_agility_for_one_point():
    ring, a, b = match(sheet(strength=8), sheet(agility=4))
    turn(ring, a, "body_blow", d10(2), d10(5), NO, NO)  # 10 against 9
    assert b.endurance == 35


def test_a_tie_goes_to_the_defender():
    ring, a, b = match()
    turn(ring, a, "body_blow", *TIE)
    assert b.endurance == 36


@pytest.mark.parametrize(("face", "falls"), [(50, True), (51, False)])
def test_body_blow_knocks_down_half_the_time(face, falls):
    ring, a, b = match()
    turn(ring, a, "body_blow", *WIN, NO, d100(face))
    assert ("pin" in moves(ring, a)) is falls
    assert b.endurance == 35


def test_prone_lasts_through_the_next_round():
    ring, a, _ = match()
    turn(ring, a, "body_blow", *WIN, NO, d100(1))
    rounds_pass(ring)
    assert "pin" in moves(ring, a)
    rounds_pass(ring)
    assert "pin" not in moves(ring, a)


def test_landing_an_attack_gets_a_wrestler_up():
    ring, a, b = match()
    turn(ring, a, "body_blow", *WIN, NO, d100(1))
    turn(ring, b, "body_blow", *WIN, NO, NO)
    assert not b.prone


def test_a_wrestler_in_the_corner_is_braced_until_their_turn():
    ring, a, b = match()
    turn(ring, a, "irish_whip", *WIN, NO)
    turn(ring, a, "body_blow", *WIN, NO)
    turn(ring, b, "wait")
    turn(ring, a, "body_blow", *WIN, NO, d100(1))
    assert b.prone


@pytest.mark.parametrize(("face", "stunned"), [(20, True), (21, False)])
def test_losing_endurance_stuns_one_time_in_five(face, stunned):
    ring, a, b = match()
    turn(ring, a, "body_blow", *WIN, d100(face), NO)
    assert bool(b.stun) is stunned


def test_a_stunned_wrestler_is_helpless_for_this_round_and_the_next():
    ring, a, b = match()
    turn(ring, a, "body_blow", *WIN, d100(1), NO)
    rounds_pass(ring)
    assert turn(ring, b) == []
    turn(ring, a, "body_blow", NO, NO)
    rounds_pass(ring)
    turn(ring, a, "body_blow", *TIE)
    assert b.endurance == 34


def test_no_endurance_stuns_for_three_turns_and_three_more_for_each_hit():
    ring, a, b = match()
    b.endurance = 1
    turn(ring, a, "body_blow", *WIN)
    turn(ring, a, "body_blow")
    turn(ring, a, "irish_whip")
    rounds_pass(ring, 9)
    assert (b.endurance, bool(b.stun), bool(b.prone)) == (0, True, True)
    rounds_pass(ring)
    assert not b.stun


def test_a_new_stun_never_shortens_a_running_one():
    ring, a, b = match()
    b.stun = 5
    turn(ring, a, "body_blow", d100(1), NO)
    assert b.stun == 5


def test_missing_by_five_gives_a_counter_that_cannot_be_countered():
    ring, a, b = match()
    turn(ring, a, "body_blow", d10(1), d10(5))
    turn(ring, a, "body_blow", d10(1), d10(6), "body_blow", *LOSE)
    turn(ring, a, "body_blow", d10(1), d10(6), "body_blow", *WIN, NO, NO)
    assert (a.endurance, b.endurance) == (35, 36)


def test_a_flying_counter_needs_no_set_up():
    ring, a, _ = match()
    turn(ring, a, "body_blow", *LOSE, "flying", *WIN, NO)
    assert a.endurance == 33


def test_cheap_shot_lowers_an_attribute_by_three_for_two_turns_without_stacking():
    ring, a, b = match(sheet(technique=7), sheet())
    for _ in range(2):
        turn(ring, a, "cheap_shot", *TIE, "strength")
    rounds_pass(ring, 2)
    assert (b.scores["strength"], b.endurance) == (3, 36)
    rounds_pass(ring)
    assert b.scores["strength"] == 6


def test_cheap_shot_leaves_an_attribute_at_one_at_least():
    ring, a, b = match(sheet(), sheet(agility=2))
    turn(ring, a, "cheap_shot", *WIN, "agility")
    assert b.scores["agility"] == 1


def test_any_failed_cheap_shot_is_countered_and_each_costs_charisma():
    ring, a, _ = match()
    turn(ring, a, "cheap_shot", *TIE, "wait")
    turn(ring, a, "cheap_shot", *WIN, "agility")
    assert a.scores["charisma"] == 4


@pytest.mark.parametrize(("weight", "damage"), [(6, 3), (7, 5)])
def test_flying_attack_deals_three_or_five_from_the_heavier(weight, damage):
    ring, a, b = match(sheet(weight=weight, agility=7))
    assert "flying" not in moves(ring, a)
    set_up_dive(ring, a, "turnbuckle")
    turn(ring, a, "flying", *TIE, NO)
    assert (36 - b.endurance, bool(b.prone), a.perch) == (damage, True, None)


@pytest.mark.parametrize(("dodge", "damage"), [(5, 1), (6, 3)])
def test_a_missed_dive_costs_one_or_three_if_missed_by_five(dodge, damage):
    ring, a, _ = match()
    set_up_dive(ring, a, "ropes")
    turn(ring, a, "flying", d10(1), d10(dodge), NO)
    assert 36 - a.endurance == damage


@pytest.mark.parametrize(
    "reply", [("flee",), ("body_blow", *WIN, NO, NO), ("grapple", d10(9), d20(1))]
)
def test_a_set_up_is_spoiled_by_fleeing_or_a_successful_attack(reply):
    ring, a, b = match()
    turn(ring, a, "turnbuckle")
    turn(ring, b, *reply)
    assert a.perch is None


@pytest.mark.parametrize(("face", "stunned"), [(60, True), (61, False)])
def test_irish_whip_stuns_six_times_in_ten(face, stunned):
    ring, a, b = match(sheet(strength=9), sheet(agility=8))
    turn(ring, a, "irish_whip", d10(4), d10(5))  # 19 against 19
    turn(ring, a, "irish_whip", *TIE, d100(face))
    assert (bool(b.stun), b.endurance) == (stunned, 36)


def test_a_bare_turnbuckle_deals_one_point_to_anyone():
    ring, a, b = match()
    turn(ring, a, "rip_cushion")
    turn(ring, b, "irish_whip", *WIN, NO, NO)
    assert a.endurance == 35


def test_a_blow_that_counters_a_whip_has_two_more():
    ring, a, _ = match()
    turn(ring, a, "irish_whip", *LOSE, "cheap_shot", d10(4), d10(5))
    turn(ring, a, "irish_whip", *LOSE, "body_blow", d10(3), d10(5))
    turn(ring, a, "irish_whip", *LOSE, "body_blow", d10(4), d10(5), NO, NO)
    assert a.endurance == 35


@pytest.mark.parametrize(
    ("weapon", "bonus"),
    [("knuckles", 1), ("microphone", 1), ("chair", 2), ("guitar", 2), ("bat", 3), ("hammer", 3)],
)
def test_a_weapon_adds_its_bonus_to_a_blow_and_to_a_dive(weapon, bonus):
    ring, a, b = match(match_type="no-dq")
    turn(ring, a, "pick_up", weapon)
    turn(ring, a, "weapon", *WIN, NO, NO)
    set_up_dive(ring, a, "ropes")
    turn(ring, a, "weapon_dive", *WIN, NO)
    assert (36 - b.endurance, ring.verdict) == (1 + bonus + 3 + bonus, None)


@pytest.mark.parametrize("dice", [TIE, (*WIN, NO, NO)])
def test_swinging_a_weapon_disqualifies_hit_or_miss(dice):
    ring, a, _ = match()
    turn(ring, a, "pick_up", "chair")
    turn(ring, a, "weapon", *dice)
    assert (ring.verdict.winner, ring.verdict.finish) == (1, Finish.DISQUALIFICATION)


def test_a_countered_weapon_can_be_taken():
    ring, a, b = match(match_type="no-dq")
    turn(ring, a, "pick_up", "bat")
    turn(ring, a, "weapon", *LOSE, "disarm")
    assert (a.weapon, b.weapon) == (None, "bat")
