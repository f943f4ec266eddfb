"""Initiative, Taunts, the Crowd Chant and Defend."""

import pytest

from league.errors import LeagueError
from league.games.engine.play import Declared
from league.games.wrestling.game import GAME
from league.games.wrestling.outcomes.position import Guarded
from tests.games.wrestling.script import (
    LOSE,
    NO,
    TIE,
    WIN,
    d10,
    declare,
    match,
    rounds_pass,
    sheet,
    turn,
    whole_round,
)

CHANT = Declared("a", "chant", {})


def order(outcomes):
    return [outcome.by for outcome in outcomes if isinstance(outcome, Guarded)]


def test_initiative_adds_agility_and_only_those_tied_roll_again():
    ring, *_ = match(sheet(agility=9), sheet(), sheet())
    dice = (d10(2), d10(5), d10(4), d10(1), d10(10))  # 11, 11 and 10; then 10 and 16
    turns = ("A", "defend", "B", "defend", "A", "defend")
    assert order(whole_round(ring, *dice, *turns)) == ["b", "a", "c"]


def test_a_taunt_adds_two_for_three_turns_even_past_eleven():
    ring, a, _ = match(sheet(strength=11, weight=8, charisma=7))
    turn(ring, a, "taunt", *TIE, "strength")
    rounds_pass(ring, 3)
    assert (a.scores["strength"], a.endurance) == (13, 51)
    rounds_pass(ring)
    assert a.scores["strength"] == 11


def test_a_new_boost_replaces_the_old():
    ring, a, _ = match()
    turn(ring, a, "taunt", *WIN, "strength")
    turn(ring, a, "taunt", *WIN, "agility")
    assert (a.scores["strength"], a.scores["agility"]) == (6, 8)


def test_a_failed_taunt_bars_counters_for_three_turns():
    ring, a, b = match()
    turn(ring, a, "taunt", *TIE)
    rounds_pass(ring, 3)
    turn(ring, b, "body_blow", *LOSE)
    rounds_pass(ring)
    turn(ring, b, "body_blow", *LOSE, "body_blow", *WIN, NO, NO)
    assert b.endurance == 35


def test_a_chant_ends_a_stun_and_restores_endurance_past_the_maximum():
    ring, a, _ = match(sheet(charisma=7))
    a.stun = 4
    declare(ring, CHANT, *TIE, d10(4))
    assert (a.stun, a.endurance) == (0, 36 + 4 + 7)


def test_a_failed_chant_boosts_the_opponent():
    ring, a, b = match(sheet(charisma=7))
    declare(ring, CHANT, d10(4), d10(5), "stamina")
    assert (a.endurance, b.scores["stamina"]) == (36, 8)


def test_a_chant_is_rolled_even_against_a_stunned_opponent():
    ring, a, b = match(sheet(charisma=7))
    b.stun = 2
    declare(ring, CHANT, *LOSE, "stamina")
    assert a.endurance == 36


def test_a_chant_needs_seven_current_charisma():
    ring, a, _ = match(sheet(charisma=7))
    assert GAME.read_declaration(ring, "Crowd Chant", "a") == CHANT
    turn(ring, a, "cheap_shot", *WIN, "agility")
    with pytest.raises(LeagueError, match="takes Charisma 7, and theirs is 6"):
        GAME.read_declaration(ring, "chant", "a")


def test_a_chant_comes_once_a_match():
    ring, *_ = match(sheet(charisma=7))
    declare(ring, CHANT, *WIN, d10(1))
    with pytest.raises(LeagueError, match="only once"):
        GAME.read_declaration(ring, "chant:a", "b")


def test_a_chant_between_the_dice_of_a_pin_counts_for_that_roll():
    ring, a, b = match(sheet(charisma=7))
    a.prone, a.endurance = 2, 1
    turn(ring, b, "pin", d10(5), CHANT, *WIN, d10(10), d10(5))
    assert (a.held, a.endurance) == (None, 18)


def test_a_helpless_wrestler_is_offered_the_chant_before_the_last_count():
    ring, a, b = match(sheet(charisma=7), pin_counts=1)
    a.prone, a.stun, a.endurance = 2, 4, 0
    turn(ring, b, "pin", "chant", *WIN, d10(10), *TIE)
    assert (ring.verdict, a.held) == (None, None)


def test_defend_adds_one_and_a_hit_through_it_stuns():
    ring, a, b = match()
    turn(ring, b, "defend")
    turn(ring, a, "body_blow", d10(6), d10(5))
    turn(ring, a, "body_blow", d10(7), d10(5), NO, NO)
    assert (b.endurance, b.stun) == (35, 2)


def test_defend_ends_at_the_defenders_next_turn():
    ring, a, b = match()
    turn(ring, b, "defend")
    turn(ring, b, "wait")
    turn(ring, a, "body_blow", d10(6), d10(5), NO, NO)
    assert (b.endurance, b.stun) == (35, 0)


def test_defend_costs_two_against_a_third_wrestler_whose_hit_does_not_stun():
    ring, _, b, c = match(sheet(), sheet(), sheet())
    turn(ring, b, "A", "defend")
    turn(ring, c, "B", "body_blow", d10(3), d10(5))
    turn(ring, c, "B", "body_blow", d10(4), d10(5), NO, NO)
    assert (b.endurance, b.stun) == (35, 0)


def test_a_defender_who_is_hit_at_no_endurance_is_stunned_for_three_turns_not_four():
    ring, a, b = match()
    b.endurance = 0
    turn(ring, b, "defend")
    turn(ring, a, "body_blow", *WIN)
    rounds_pass(ring, 3)
    assert b.stun
    rounds_pass(ring)
    assert not b.stun


@pytest.mark.parametrize(("face", "first"), [(3, "a"), (1, "b")])
def test_between_two_the_higher_d10_and_agility_goes_first_even_by_one(face, first):
    ring, *_ = match(sheet(agility=9, technique=1), sheet(technique=10))
    assert order(whole_round(ring, d10(face), d10(5), "defend", "defend"))[0] == first


@pytest.mark.parametrize(("charisma", "orders"), [(6, {}), (7, {"chant": "never"})])
def test_the_automatic_player_chants_only_if_able_and_willing(charisma, orders):
    ring, a, _ = match(sheet(charisma=charisma))
    a.endurance, a.orders = 1, orders
    assert turn(ring, a, "wait", automatic=True) == []
