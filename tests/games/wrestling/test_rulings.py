"""A GM's rulings, from the words typed to what they do."""

import pytest

from league.errors import LeagueError
from league.games.engine.verdict import Finish
from league.games.wrestling.game import GAME
from tests.games.wrestling.script import (
    NO,
    TIE,
    WIN,
    d10,
    d100,
    declare,
    entrant,
    grappled,
    match,
    moves,
    rounds_pass,
    turn,
    whole_round,
)


def ruling(ring, text):
    return GAME.read_ruling(ring, text.split(), "a reason", entrant)


def rule(ring, text, *dice):
    return declare(ring, ruling(ring, text), *dice)


def test_a_modifier_counts_for_the_next_opposed_roll_only():
    ring, a, b = match()
    rule(ring, "Modifier a +2")
    turn(ring, a, "body_blow", d10(4), d10(5), NO, NO)
    turn(ring, a, "body_blow", *TIE)
    assert b.endurance == 35


def test_a_modifier_ruled_between_the_dice_counts_for_that_roll():
    ring, a, b = match()
    turn(ring, a, "body_blow", d10(5), ruling(ring, "mod B -1"), d10(5), NO, NO)
    assert b.endurance == 35


def test_ruled_damage_calls_for_the_stun_check_and_healing_gives_it_back():
    ring, a, _ = match()
    rule(ring, "damage A 5", d100(20))
    rule(ring, "heal A 3")
    assert (a.endurance, a.stun) == (34, 2)


def test_a_ruled_stun_costs_the_turn_that_was_being_asked_for():
    ring, a, _ = match()
    turn(ring, a, ruling(ring, "stun A for 2 turns"))
    assert a.stun == 3


def test_stunning_a_pinner_between_the_dice_ends_the_pin():
    ring, a, b = match(pin_counts=1)
    b.prone, b.endurance = 2, 1
    turn(ring, a, "pin", d10(10), ruling(ring, "stun A"), d10(1))
    assert (ring.verdict, b.held) == (None, None)


def test_a_weapon_goes_unpunished_only_while_the_referee_is_down():
    ring, a, b = match()
    rule(ring, "weapon A baseball bat")
    rule(ring, "ref down")
    turn(ring, a, "weapon", *WIN, NO, NO)
    assert (ring.verdict, b.endurance) == (None, 32)
    rule(ring, "referee back up")
    turn(ring, a, "weapon", *TIE)
    assert ring.verdict.finish is Finish.DISQUALIFICATION


def test_a_run_in_attacks_one_wrestler_for_some_turns_and_can_score_no_fall():
    ring, a, b = match()
    rule(ring, "run in Doc Sly against B 1")
    guest = ring.fighters["doc sly"]
    assert (guest.foes, a.foes, b.foes) == ((b,), (b,), (a, guest))
    turn(ring, guest, "body_blow", *WIN, NO, d100(1))
    assert "pin" not in moves(ring, guest)
    rounds_pass(ring)
    whole_round(ring, d10(3), d10(2), d10(1), "wait", "A", "wait", "wait")
    assert ring.active == [a, b]


def test_waived_finishers_need_no_damage_first():
    ring, a, b = match()
    rule(ring, "waive finishers")
    for _ in range(2):
        turn(ring, a, "finisher_1", *WIN, NO)
    assert b.endurance == 32


@pytest.mark.parametrize(
    ("text", "winner", "finish"),
    [
        ("finish B by DQ", 1, "disqualification"),
        ("finish a count out", 0, "count_out"),
        ("finish draw", None, "draw"),
        ("finish double count-out", None, "double_count_out"),
        ("finish no contest", None, "no_contest"),
    ],
)
def test_the_gm_can_rule_any_finish(text, winner, finish):
    ring, *_ = match()
    rule(ring, text)
    assert (ring.verdict.winner, ring.verdict.finish) == (winner, finish)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "referee down|up"),
        ("dance A", "modifier NAME +2; damage NAME 3"),
        ("damage A", "damage NAME 3"),
        ("damage A 0", "from 1 to 999"),
        ("heal 3", "heal NAME 3"),
        ("stun Z", "Z is not in this match"),
        ("weapon A sword", "chair|guitar"),
        ("finish pinfall", "finish NAME FINISH"),
        ("finish A draw", "finish NAME FINISH"),
        ("run-in A against B", "in this match already"),
    ],
)
def test_a_misworded_ruling_is_told_the_form(text, said):
    with pytest.raises(LeagueError) as refusal:
        ruling(match()[0], text)
    assert said in f"{refusal.value.message} {refusal.value.hint}"


def test_only_someone_in_a_submission_can_tap_out():
    ring, *_ = grappled()
    assert GAME.read_declaration(ring, "taunt", "b") is None
    with pytest.raises(LeagueError, match="B is in no submission"):
        GAME.read_declaration(ring, "tap out", "b")


def test_nobody_taps_out_while_they_are_free():
    with pytest.raises(LeagueError, match="A is in no submission"):
        GAME.read_declaration(match()[0], "tap", "a")
