"""Grapples, special moves, submissions, pins and finishers."""

import pytest

from league.games.engine.play import Declared
from league.games.engine.verdict import Finish, Verdict
from tests.games.wrestling.script import (
    EXECUTE,
    LOSE,
    NO,
    TIE,
    WIN,
    d4,
    d10,
    d20,
    d100,
    grappled,
    match,
    moves,
    ready,
    rounds_pass,
    sheet,
    turn,
)


def test_grapple_adds_technique_and_the_better_attribute_against_a_d20_and_the_best():
    ring, a, b = match(sheet(agility=9), sheet(technique=8))
    turn(ring, a, "grapple", d10(5), d20(12))  # 20 against 20
    assert b.held is None
    turn(ring, a, "grapple", d10(5), d20(11))
    assert b.held.kind == "grapple"


def test_a_grapple_that_fails_by_five_is_countered():
    ring, a, b = match()
    turn(ring, a, "grapple", d10(1), d20(11))
    turn(ring, a, "grapple", d10(1), d20(12), "grapple", d10(9), d20(1))
    assert a.held.holder is b


def test_a_special_move_waits_for_one_attempt_to_break_free():
    ring, a, b = match()
    turn(ring, a, "grapple", d10(9), d20(1))
    assert moves(ring, a) == ("hold", "release")
    turn(ring, b, *TIE)
    assert {"power", "drop", "submission"} < set(moves(ring, a))


def test_breaking_free_ends_the_turn_and_by_five_earns_a_blow_that_cannot_be_countered():
    ring, _, b = grappled()
    turn(ring, b, d10(9), d10(5))
    assert b.held is None
    ring, _, b = grappled()
    turn(ring, b, d10(10), d10(5), "cheap_shot", *LOSE)
    assert b.scores["charisma"] == 5


def test_a_holder_may_let_go_and_still_act():
    ring, a, b = grappled()
    turn(ring, a, "release", "body_blow", *WIN, NO, NO)
    assert (b.held, b.endurance) == (None, 35)


@pytest.mark.parametrize(
    ("move", "their_total", "damage"),
    [("power", 58, 3), ("power", 25, 5), ("drop", 58, 2), ("drop", 25, 4)],
)
def test_the_books_worked_examples_of_a_roll_of_27(move, their_total, damage):
    ring, a, b = grappled()
    b.endurance = before = their_total - 6
    turn(ring, a, move, *EXECUTE, d20(15), NO)
    assert (before - b.endurance, bool(b.prone), b.held) == (damage, True, None)


@pytest.mark.parametrize(("agility", "damage"), [(5, 5), (1, 2)])
def test_a_drop_attack_deals_no_more_than_agility_and_no_less_than_two(agility, damage):
    ring, a, b = grappled(sheet(agility=agility))
    b.endurance = 10
    turn(ring, a, "drop", *EXECUTE, d20(20), NO)
    assert 10 - b.endurance == damage


@pytest.mark.parametrize("move", ["power", "drop", "submission"])
def test_a_blocked_special_move_loses_the_hold(move):
    ring, a, b = grappled()
    turn(ring, a, move, d10(4), d4(4))
    assert (b.held, b.endurance) == (None, 36)


@pytest.mark.parametrize(("weight", "lifts"), [(9, True), (10, False)])
def test_a_power_attack_needs_strength_within_three_of_the_weight(weight, lifts):
    ring, a, _ = grappled(sheet(), sheet(weight=weight))
    assert ("power" in moves(ring, a)) is lifts


def test_a_stunned_wrestler_needs_no_grapple_and_damage_is_still_rolled():
    ring, a, b = match()
    b.stun, b.endurance = 2, 20
    turn(ring, a, "power", d20(20), NO)
    assert b.endurance == 20 - 3 - 6  # 32 against 26


ESCAPE, ENDURE = ("technique", d20(5), d10(5), NO), ("stamina", d20(5), d10(5))
GIVE_WAY = ("stamina", d20(6), d10(5), NO)


def struggles(*each, **terms):
    ring, a, b = grappled(**terms)
    turn(ring, a, "submission", *EXECUTE, NO, *each[0])
    for one in each[1:]:
        turn(ring, a, "hold", *one)
    return b


def test_technique_always_hurts_and_frees_after_any_three_successes():
    fail = ("technique", d20(20), d10(1), NO)
    assert struggles(ESCAPE, fail, ESCAPE).held
    victim = struggles(ESCAPE, fail, ESCAPE, ESCAPE)
    assert (victim.held, victim.endurance) == (None, 36 - 1 - 4 * 2)


def test_stamina_hurts_only_on_a_failure_and_frees_after_three_in_a_row():
    assert struggles(ENDURE, ENDURE, GIVE_WAY, ENDURE, ENDURE).held
    victim = struggles(GIVE_WAY, ENDURE, ENDURE, ENDURE)
    assert (victim.held, victim.endurance) == (None, 36 - 1 - 2)


def test_a_technique_roll_ends_a_run_of_stamina_successes():
    assert struggles(ENDURE, ENDURE, ESCAPE, ENDURE).held


def test_house_rules_can_weaken_submissions():
    ring, a, b = grappled(hold_die=10, escapes=1)
    turn(ring, a, "submission", *EXECUTE, NO, "stamina", *TIE)
    assert (b.held, b.endurance) == (None, 35)


@pytest.mark.parametrize("any_grip", [False, True])
def test_a_house_rule_lets_strength_break_a_grapple(any_grip):
    ring, _, b = grappled(sheet(), sheet(strength=7), any_grip=any_grip)
    turn(ring, b, *TIE)
    assert (b.held is None) is any_grip


def test_a_stunned_victim_fails_the_struggle_unasked():
    ring, a, b = grappled()
    turn(ring, a, "submission", *EXECUTE, d100(1), NO)
    assert b.endurance == 33


def test_reaching_nothing_is_a_tap_out_even_on_the_roll_that_would_free():
    ring, a, b = grappled(escapes=1)
    b.endurance = 3
    turn(ring, a, "submission", *EXECUTE, NO, "technique", d20(1), d10(10))
    assert (ring.verdict.winner, ring.verdict.finish) == (0, Finish.SUBMISSION)


def test_a_victim_may_tap_out_early():
    ring, a, _ = grappled()
    turn(ring, a, "submission", *EXECUTE, NO, Declared("b", "tap", {}))
    assert (ring.verdict.winner, ring.verdict.finish) == (0, Finish.SUBMISSION)


def test_three_counts_of_strength_and_weight_against_five_and_endurance_win():
    ring, a, b = match(sheet(strength=8, weight=7))
    b.prone, b.endurance = 2, 9
    turn(ring, a, "pin", *TIE)
    assert turn(ring, b) == []
    turn(ring, a, "hold", *TIE)
    assert ring.verdict is None
    turn(ring, a, "hold", *TIE)
    assert ring.verdict == Verdict(0, Finish.PINFALL, rounds=1, seconds=15)


def test_a_kick_out_ends_the_pin_and_gets_the_wrestler_up():
    ring, a, b = match(sheet(strength=8, weight=7))
    b.prone, b.endurance = 2, 10
    turn(ring, a, "pin", *TIE)
    assert (b.held, b.prone) == (None, 0)


def test_a_finisher_needs_ten_damage_and_then_five_more_than_its_own():
    ring, a, b = match()
    for needed in (10, 5):
        for _ in range(needed):
            assert "finisher_1" not in moves(ring, a)
            turn(ring, a, "body_blow", *WIN, NO, NO)
        turn(ring, a, "finisher_1", *TIE)  # a miss doesn't use it up
        turn(ring, a, "finisher_1", *WIN, NO)
    assert (b.endurance, bool(b.prone)) == (36 - 10 - 2 - 5 - 2, True)


@pytest.mark.parametrize(("later", "held"), [(3, True), (4, False)])
def test_a_pin_begun_within_three_turns_of_a_finisher_has_ten_more_on_every_count(later, held):
    ring, a, b = match()
    ready(a, b)
    turn(ring, a, "finisher_1", *WIN, NO)
    rounds_pass(ring, later)
    b.prone, b.endurance = 2, 16
    turn(ring, a, "pin", *TIE)  # 22 against 21
    assert bool(b.held) is held
    if held:
        rounds_pass(ring)
        turn(ring, a, "hold", *TIE)
        assert b.held.tries == 2


def test_a_submission_finisher_doubles_every_point():
    ring, a, b = grappled(sheet(finishers=("Vice:submission", "Slam:power")))
    ready(a, b)
    turn(ring, a, "finisher_1", *EXECUTE, NO, *GIVE_WAY)
    turn(ring, a, "hold", *GIVE_WAY)
    assert (36 - b.endurance, b.prone, ring.finisher_ready(a, b)) == (2 + 4 + 4, 0, False)


def test_a_finisher_can_be_a_counter_with_no_grapple():
    ring, a, b = match()
    ready(b, a)
    turn(ring, a, "body_blow", *LOSE, "finisher_2", *EXECUTE, d20(1), NO)
    assert a.endurance == 36 - 6


def test_a_finishers_ten_is_not_enough_against_seventeen_endurance():
    ring, a, b = match()
    ready(a, b)
    turn(ring, a, "finisher_1", *WIN, NO)
    b.endurance = 17
    turn(ring, a, "pin", *TIE)  # 22 against 22
    assert b.held is None


@pytest.mark.parametrize(("endurance", "offer"), [(6, ()), (5, ("wait",))])
def test_a_hold_offers_the_chant_once_endurance_is_down_to_four(endurance, offer):
    ring, a, b = grappled(sheet(), sheet(charisma=7))
    b.endurance = endurance
    turn(ring, a, "submission", *EXECUTE, NO, *offer, *ENDURE)
    assert b.endurance == endurance - 1


def test_a_finisher_on_somebody_else_does_not_take_the_ten_away():
    ring, a, b, c = match(sheet(), sheet(), sheet())
    for target in (b, c):
        ready(a, target)
        turn(ring, a, target.name, "finisher_1", *WIN, NO)
    b.endurance = 16
    turn(ring, a, "B", "pin", *TIE)  # 22 against 21
    assert b.held.tries == 1


def test_a_technique_roll_leaves_all_three_stamina_successes_to_make():
    assert struggles(ESCAPE, ENDURE, ENDURE).held
    assert struggles(ESCAPE, ENDURE, ENDURE, ENDURE).held is None


def test_a_submission_is_blocked_with_the_victims_technique():
    ring, a, b = grappled(sheet(), sheet(technique=7))
    turn(ring, a, "submission", d10(5), d4(4))
    assert b.held is None


def test_a_stunned_wrestler_does_not_try_to_break_a_grapple():
    ring, _, b = grappled()
    b.stun = 2
    assert turn(ring, b) == []


def test_a_tie_on_the_last_count_is_a_kick_out():
    ring, a, b = match(pin_counts=1)
    b.prone, b.endurance = 2, 7
    turn(ring, a, "pin", *TIE)
    assert (ring.verdict, b.held) == (None, None)


def test_the_free_blow_for_breaking_a_grapple_is_no_counter_move():
    ring, a, b = grappled(sheet(), sheet("Counter Specialist"))
    turn(ring, b, *WIN, "body_blow", *TIE)
    assert a.endurance == 36
