"""Impulses, the race to escape, and the ways that time ends a bout."""

from dataclasses import replace

import pytest

from league.games.engine.verdict import Verdict
from league.games.pccs.events import DamageDealt, MoveBegun, MovePaid, OrderRolled
from league.games.pccs.game import GAME
from tests.games.pccs.script import HIT, MISS, STAYS_UP, Script, d, three_d6

FAILS = three_d6(18)
WORKS = three_d6(3)


def landings(script):
    return [(impulse, paid.by, paid.move) for impulse, paid in script.seen(MovePaid)]


@pytest.mark.parametrize(
    ("ca", "shares"),
    [
        (1, (1, 0, 0, 0)),
        (2, (1, 0, 1, 0)),
        (3, (1, 0, 1, 1)),
        (4, (1, 1, 1, 1)),
        (6, (2, 1, 2, 1)),
        (24, (6, 6, 6, 6)),
    ],
)
def test_spare_ca_go_to_impulses_1_3_and_4(ca, shares):
    assert Script({"ca": ca}).a.shares == shares


@pytest.mark.parametrize(("ca", "impulses"), [(3, [5, 11]), (6, [3, 5, 8, 11])])
def test_a_move_lands_with_its_fourth_ca_and_a_missed_grab_needs_no_recovery(ca, impulses):
    script = Script({"ca": ca}).plan(["grab"] * len(impulses)).play(3, MISS * len(impulses))
    assert [impulse for impulse, _, _ in landings(script)] == impulses


@pytest.mark.parametrize(("holder", "victim"), ["ab", "ba"])
def test_the_holder_chooses_first_and_an_escape_paid_in_the_same_impulse_is_rolled_first(
    holder, victim
):
    script = Script().holding(by=holder).plan(**{holder: ["pin"], victim: ["escape"]})
    assert (landings(script.play(1, WORKS)), script.hold) == ([(4, victim, "escape")], None)
    assert [by for by, _, _ in script.asked] == [holder, victim]


def test_the_attackers_move_follows_a_failed_escape():
    script = Script().holding().plan(["pin"], ["escape"]).play(1, FAILS, WORKS)
    assert landings(script) == [(4, "b", "escape"), (4, "a", "pin")]


def test_an_escape_one_impulse_late_starts_again_against_the_new_hold():
    script = Script({"ca": 5}).holding().plan(["pin"], ["escape", "escape"]).play(2, WORKS, FAILS)
    assert landings(script) == [(3, "a", "pin"), (7, "b", "escape")]


def test_an_escape_keeps_its_ca_when_the_attackers_move_fails():
    script = Script({"ca": 5}).holding().plan(["pin"], ["escape"]).play(1, FAILS, WORKS)
    assert landings(script) == [(3, "a", "pin"), (4, "b", "escape")]


@pytest.mark.parametrize(("face", "first"), [(3, "a"), (4, "b")])
def test_a_die_orders_two_grabs_and_the_first_to_land_cancels_the_other(face, first):
    script = Script().plan(["grab"], ["grab"]).play(1, d(6, face), HIT, d(100, 30))
    assert landings(script) == [(4, first, "grab")]
    assert script.seen(OrderRolled) == [(4, OrderRolled(first))]
    assert script.rolled[0] == ("gm", "order", True)


def test_letting_go_is_free():
    script = Script().holding("lock").plan(["release", "strike"]).play(1, MISS)
    assert landings(script) == [(1, "a", "release"), (2, "a", "strike")]


def test_waiting_is_free_and_lasts_until_the_phase_ends():
    begun = [(at, move.cost) for at, move in Script().play(2).seen(MoveBegun) if move.by == "a"]
    assert begun == [(1, 0), (5, 0)]


def test_a_pin_wins_after_20_impulses():
    script = Script().holding().plan(["pin"]).play(5, WORKS)
    assert script.result is None
    assert script.play(1).state.verdict == Verdict(0, "pinfall", rounds=6, seconds=12)


def test_an_escape_in_the_last_impulse_beats_the_count():
    script = Script().holding("pin").play(4).plan(b=["escape"]).play(1, WORKS)
    assert (script.result, script.hold) == (None, None)


def test_freeing_a_hand_keeps_the_count():
    script = Script().holding("pin").plan(["pin_one_hand_free"]).play(5, WORKS)
    assert (script.result, script.state.impulse) == ((0, "pinfall"), 20)


def test_going_from_a_pin_to_a_joint_lock_starts_a_new_count():
    script = Script().holding("pin").plan(["joint_lock"]).play(5, WORKS)
    assert (script.result, script.state.impulse) == ((0, "submission"), 4 + 8)


@pytest.mark.parametrize(("kind", "first"), [(None, ""), ("grab", "a"), ("lock", "ab")])
def test_the_key_moments_are_the_first_choice_with_a_new_hold_or_in_a_new_lock(kind, first):
    script = Script().holding(kind) if kind else Script()
    assert [key for _, _, key in script.play(2).asked] == ["a" in first, "b" in first, False, False]


def test_a_joint_lock_wins_after_8_impulses_and_a_plain_lock_never():
    script = Script().holding("joint_lock").play(9)
    assert (script.result, script.state.impulse) == ((0, "submission"), 8)
    assert Script().holding("lock").play(9).result is None


def test_a_locked_fighter_may_choose_to_tap():
    assert Script().holding("lock").plan(b=["tap"]).play(1).result == (0, "submission")


@pytest.mark.parametrize(("minutes", "seconds"), [(None, 300), (1, 60)])
def test_the_time_limit_is_five_minutes_unless_booked(minutes, seconds):
    verdict = Script(minutes=minutes).play(999).state.verdict
    assert verdict == Verdict(None, "time_limit", seconds // 2, seconds)


@pytest.mark.parametrize(("kind", "die"), [("choke", 6), ("strangle", 10), ("garrotte", 20)])
def test_a_throat_hold_builds_up_shock_at_the_end_of_each_phase(kind, die):
    script = Script().holding(kind).play(2, d(die, 3), d(die, 5), STAYS_UP)
    assert [impulse for impulse, _ in script.seen(DamageDealt)] == [4, 8]
    assert (script.b.hurt, script.b.pd) == (8, 0)


def test_that_shock_goes_with_the_hold():
    script = Script().holding("choke").play(1, d(6, 3)).plan(b=["escape"]).play(1, WORKS)
    assert script.b.hurt == 0


def test_a_garrotte_comes_off_for_3_ca_without_a_roll_and_hurts_meanwhile():
    script = Script({"ca": 2}).holding("garrotte").plan(["remove_garrotte"]).play(2, d(20, 2))
    assert (landings(script), script.hold) == ([(5, "a", "remove_garrotte")], None)
    assert [impulse for impulse, _ in script.seen(DamageDealt)] == [4]


@pytest.mark.parametrize("ca", [4, 6, 12, 24])
def test_a_garrotte_that_is_off_before_the_phase_ends_still_does_its_damage_once(ca):
    script = Script({"ca": ca}).holding("garrotte").plan(["remove_garrotte"]).play(1, d(20, 2))
    assert ([dealt.points for _, dealt in script.seen(DamageDealt)], script.hold) == ([2], None)


def test_damage_from_before_its_removal_began_does_not_count_as_that():
    script = Script().holding("garrotte").play(1, d(20, 1))
    script.plan(["remove_garrotte"]).play(1, d(20, 1))
    assert [impulse for impulse, _ in script.seen(DamageDealt)] == [4, 7]


def test_a_garrotte_can_knock_out_as_it_comes_off():
    script = Script().holding("garrotte").plan(["remove_garrotte"]).play(1, d(20, 20), d(100, 10))
    assert (script.result, script.b.left) == ((0, "knockout"), 0)


def test_under_the_first_rules_a_quick_removal_does_no_damage():
    script = Script().holding("garrotte").plan(["remove_garrotte"])
    script.state.setup = replace(script.state.setup, edition=GAME.editions[1])
    assert (script.play(1).seen(DamageDealt), script.hold) == ([], None)
