"""A throw in a fight: a pass, and then a catch."""

import pytest

from league.bowl.rules.fight import events as e
from tests.games.bowl.ring import HOLDS, SCRUM, STARE_DOWN, Ring, fighter, side

ANN, ART, ADA, BOB, BEN = map(fighter, ("Ann", "Art", "Ada", "Bob", "Ben"))


def throwing(ann=ANN, art=ART, opening=STARE_DOWN, **more):
    return Ring(side(ann, art, **more), side(BOB, BEN)).play(opening, "ann stay pass")


def needed(ring):
    return [(roll.who, roll.test, roll.need) for roll in ring.seen(e.Tested)]


@pytest.mark.parametrize(("reach", "need"), [("quick", 3), ("short", 4), ("long", 5), ("bomb", 6)])
def test_a_pass_is_an_agility_check_by_range_and_an_accurate_one_is_caught_at_plus_one(reach, need):
    ring = throwing().play("art", reach, f"{need} 3")
    assert needed(ring) == [("ann", "pass", need), ("art", "catch", 3)]
    assert ring.asked == ("art", "action")


@pytest.mark.parametrize("dice", ["3", "4 2"])
def test_a_pass_that_goes_astray_or_is_dropped_is_a_turnover(dice):
    assert throwing().play("art short", dice).seen(e.Turnover) == [e.Turnover(0)]


def test_each_foe_in_reach_and_a_slippery_floor_make_both_harder():
    for opening in (SCRUM, "1 1 2"):
        ring = throwing(opening=opening)
        assert ring.chances == {"art": 50, "no-one": None}
        assert ring.play("art").chances == {"quick": 50, "short": 33, "long": 17, "bomb": 17}
        assert needed(ring.play("short 5 4")) == [("ann", "pass", 5), ("art", "catch", 4)]


def test_pass_and_catch_each_repeat_a_failure_for_free_and_no_third_time():
    ring = throwing(fighter("Ann", "Pass"), fighter("Art", "Catch"), rerolls=1)
    ring.play("art short 1 4 1 1")
    assert (ring.asked, ring.state.benches[0].rerolls) == (("bob", "next"), 1)


def test_without_the_skill_a_team_reroll_may_repeat_it():
    assert throwing(rerolls=1).play("art short 1 reroll 4").asked == ("art", "catch")


def test_a_throw_needs_no_catcher_and_a_side_has_one_a_turn():
    ring = throwing().play("no-one short 4", "stay")
    assert "pass" not in ring.waiting.options
    assert "pass" in ring.play("no_skill end_turn ann stay").waiting.options


def test_those_on_the_floor_neither_throw_nor_catch():
    ring = Ring(side(ANN, ART, ADA), BOB).play(STARE_DOWN).rule("down Art").play(HOLDS, "art stay")
    assert "pass" not in ring.waiting.options
    assert ring.play("no_skill ann stay pass").waiting.options == ("ada", "no-one")
