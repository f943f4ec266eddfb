"""A tap-out, declared while other wrestlers are in the middle of something."""

import pytest

from league.games.engine.play import Declared
from league.games.wrestling.outcomes.position import Held
from tests.games.wrestling.script import (
    EXECUTE,
    LOSE,
    NO,
    WIN,
    d10,
    declare,
    match,
    ready,
    sheet,
    turn,
    whole_round,
)

TAP = Declared("b", "tap", {})


def four_way(match_type="elimination", *sides):
    """A has B in a submission."""
    ring, *fighters = match(
        *sides or [sheet(), sheet(), sheet(charisma=7), sheet()], match_type=match_type
    )
    Held("submission", "a", "b").apply(ring)
    return ring, *fighters


@pytest.mark.parametrize("match_type", ["elimination", "iron man"])
@pytest.mark.parametrize("target", ["A", "D"])
def test_a_third_wrestlers_roll_goes_on(match_type, target):
    ring, _, _, c, _ = four_way(match_type)
    turn(ring, c, target, "body_blow", d10(10), TAP, d10(1), NO, NO)
    rested = 12 if (match_type, target) == ("iron man", "D") else 0  # D is a fall behind
    assert (ring.falls[0], ring.fighters[target.lower()].endurance) == (1, 35 + rested)


def test_a_third_wrestlers_choice_is_still_made():
    ring, _, _, c, d = four_way()
    turn(ring, c, "D", "cheap_shot", *WIN, TAP, "agility")
    assert d.scores["agility"] == 3


def test_a_counter_is_still_taken():
    ring, _, _, c, _ = four_way()
    turn(ring, c, "D", "body_blow", *LOSE, TAP, "body_blow", *WIN, NO, NO)
    assert c.endurance == 35


def test_a_third_wrestler_still_breaks_free():
    ring, _, _, c, _ = four_way()
    Held("grapple", "d", "c").apply(ring)
    turn(ring, c, d10(6), TAP, d10(5))
    assert c.held is None


def test_a_third_wrestlers_chant_is_still_heard():
    ring, _, _, c, _ = four_way()
    declare(ring, Declared("c", "chant", {}), d10(10), TAP, d10(1), d10(1))
    assert c.endurance == 36 + 1 + 7


def test_ruled_damage_still_calls_for_the_stun_check():
    ring, _, _, c, _ = four_way()
    declare(ring, Declared("gm", "damage", {"on": "c", "points": 1}), TAP, NO)
    assert c.endurance == 35


def test_a_turn_that_had_not_begun_is_still_taken():
    ring, _, _, c, d = four_way()
    turn(ring, c, TAP, "D", "defend")
    assert c.guarding is d


@pytest.mark.parametrize("answers", [(TAP,), ("stamina", TAP)])
def test_the_holders_own_turn_ends(answers):
    ring, a, b, *_ = four_way()
    turn(ring, a, "hold", *answers)
    assert (b.status, b.endurance) == ("out", 36)


def test_the_holders_turn_ends_with_a_fall_that_eliminates_nobody():
    ring, a, b, *_ = four_way("iron man")
    turn(ring, a, "hold", TAP)
    assert (ring.falls[0], b.held) == (1, None)


def test_a_turn_ends_if_its_wrestler_taps_out_to_a_counter():
    hooker = sheet(finishers=("Vice:submission", "Slam:power"))
    ring, a, b, _ = match(hooker, sheet(), sheet(), match_type="iron man")
    ready(a, b)
    turn(ring, b, "A", "body_blow", *LOSE, "finisher_1", *EXECUTE, NO, TAP)
    assert ring.falls == [1, 0, 0]


def test_three_wrestlers_are_enough_for_one_to_be_a_bystander():
    ring, a, _, c = four_way("elimination", sheet(), sheet(), sheet())
    turn(ring, c, "A", "body_blow", d10(10), TAP, d10(1), NO, NO)
    assert a.endurance == 35


def test_a_move_on_the_one_who_is_eliminated_ends():
    ring, _, _, c, _ = four_way()
    turn(ring, c, "B", "taunt", d10(10), TAP)
    assert not c.effects


def test_initiative_is_rolled_again_among_those_who_are_left():
    ring, a, _, c = four_way("elimination", sheet(), sheet(), sheet())
    whole_round(ring, d10(9), TAP, d10(1), d10(2), "defend", "wait")
    assert (c.guarding, a.guarding) == (a, None)


def test_a_wrestler_whose_team_is_eliminated_loses_the_turn_they_were_choosing():
    ring, _, _, c, _ = four_way("gauntlet+tornado", sheet(), [sheet(), sheet()], sheet())
    turn(ring, c, TAP)
    assert c.status == "out"


def test_the_target_is_asked_for_again_after_a_ruling():
    ring, _, _, c, d = four_way()
    turn(ring, c, Declared("gm", "referee", {"up": False}), "D", "defend")
    assert c.guarding is d


def test_a_chant_from_the_apron_is_still_heard():
    ring, _, _, c = four_way("2/3 falls", sheet(), [sheet(), sheet(charisma=7)])
    declare(ring, Declared("c", "chant", {}), d10(10), TAP, d10(1), d10(1))
    assert c.endurance == 36 + 1 + 7
