"""Lying down, setting up a dive, fleeing one, and climbing."""

from dataclasses import replace

import pytest

from league.games.engine.play import DiceMode, Seats
from league.games.engine.take import Take, ring_bell
from league.games.wrestling.game import GAME
from league.games.wrestling.legal import free_moves
from league.games.wrestling.outcomes.condition import Floored, Rallied
from league.games.wrestling.outcomes.position import Held
from tests.games.wrestling.script import (
    EXECUTE,
    LOSE,
    NO,
    WIN,
    d10,
    d20,
    grappled,
    lineup,
    match,
    moves,
    rounds_pass,
    ruled,
    sheet,
    turn,
)


def after(typed, version=GAME.version):
    """Who is asked next, and their options, after these answers at the table."""
    bell = replace(ring_bell(GAME, lineup(sheet(), sheet())), version=version)
    progress = Take(GAME, [bell, Seats(DiceMode.TABLE, ("a", "b"))]).advance("", typed.split())
    return progress.waiting


BROKEN_GRAPPLE = "9 1 body_blow 9 1 99 1 wait 9 1 grapple 9 1 1 9 1 9 6 5"
CLIMBED_LAST = "1 9 wait turnbuckle 9 1"
LEFT_THE_RING = "9 1 turnbuckle leave"


def test_someone_floored_two_rounds_ago_is_up_once_they_break_the_grapple():
    assert "pin" not in after(BROKEN_GRAPPLE).options


def test_a_dive_waits_for_the_targets_turn_whatever_the_initiative():
    assert after(CLIMBED_LAST).options == ("wait", "release")
    assert "flee" in after(f"{CLIMBED_LAST} wait").options
    assert "flying" in after(f"{CLIMBED_LAST} wait wait 9 1").options
    assert "flying" in after("1 9 wait turnbuckle 1 9 wait").options


def test_leaving_the_ring_under_a_dive_spoils_it_and_takes_the_turn():
    assert after(LEFT_THE_RING).purpose == "initiative"
    assert "taunt" in after(f"{LEFT_THE_RING} 9 1").options
    assert after("9 1 wait leave").purpose == "move"


def test_a_match_begun_under_the_first_rules_keeps_them():
    assert "pin" in after(BROKEN_GRAPPLE, version=1).options
    assert "flying" in after(CLIMBED_LAST, version=1).options
    assert after(LEFT_THE_RING, version=1).purpose == "move"


@pytest.mark.parametrize(("rounds", "prone"), [(0, True), (1, True), (2, False)])
@pytest.mark.parametrize("kept_by", ["stun", "hold"])
def test_prone_ends_with_the_stun_or_the_hold_once_its_own_turn_is_over(kept_by, rounds, prone):
    ring, a, b = grappled() if kept_by == "hold" else match()
    b.stun = 9 * (kept_by == "stun")
    Floored("b").apply(ring)
    rounds_pass(ring, rounds)
    assert b.prone
    a.let_go()
    Rallied("b", 1).apply(ring)
    assert ("pin" in moves(ring, a)) == prone


def test_someone_both_stunned_and_held_stays_down_until_both_end():
    for first, second in ((0, 1), (1, 0)):
        ring, a, b = grappled()
        b.stun = 9
        Floored("b").apply(ring)
        rounds_pass(ring, 2)
        ends = (a.let_go, lambda ring=ring: Rallied("b", 1).apply(ring))
        ends[first]()
        assert b.prone
        ends[second]()
        assert not b.prone


def test_a_second_knock_down_gives_someone_kept_down_a_new_turn_of_it():
    ring, a, b = grappled()
    Floored("b").apply(ring)
    rounds_pass(ring, 2)
    Floored("b").apply(ring)
    a.let_go()
    assert b.prone


def test_a_grapple_that_becomes_a_submission_keeps_its_victim_down():
    ring, a, b = grappled()
    Floored("b").apply(ring)
    rounds_pass(ring, 2)
    turn(ring, a, "submission", *EXECUTE, NO, "stamina", d20(1), d10(10))
    assert b.prone


@pytest.mark.parametrize("word", ["turnbuckle", "ropes", "climb"])
def test_climbing_or_running_the_ropes_ends_prone(word):
    ring, a, _ = match(match_type="cage")
    a.prone = 2
    turn(ring, a, word)
    assert not a.prone


def test_a_stunned_target_needs_no_turn_and_a_lost_turn_is_none():
    ring, a, b = match()
    ruled(ring, "stun", b, turns=1)
    turn(ring, a, "ropes")
    assert "flying" in moves(ring, a)
    turn(ring, b)
    rounds_pass(ring, 2)
    assert "flying" not in moves(ring, a)


def test_each_dive_waits_afresh():
    ring, a, b = match()
    turn(ring, a, "ropes")
    turn(ring, b, "wait")
    turn(ring, a, "release", "turnbuckle")
    assert "flying" not in moves(ring, a)


def test_only_the_targets_own_free_turn_lets_the_dive_go():
    ring, a, b, c = match(*[sheet()] * 3)
    turn(ring, a, "B", "ropes")
    turn(ring, c, "A", "wait")
    Held("submission", "c", "b").apply(ring)
    turn(ring, b)
    c.let_go()
    assert "flying" not in moves(ring, a)


def test_a_partner_who_is_tagged_in_gets_a_turn_of_their_own():
    ring, a, b, c = match(sheet(), [sheet(), sheet()])
    turn(ring, a, "ropes")
    turn(ring, b, "tag")
    assert "flying" not in moves(ring, a)
    turn(ring, c, "wait")
    assert "flying" in moves(ring, a)


def test_leaving_flees_every_dive_at_oneself_and_no_other():
    ring, a, b, c, d = match(*[sheet()] * 4)
    for diver, target in ((a, "D"), (b, "D"), (c, "A")):
        turn(ring, diver, target, "ropes")
    turn(ring, d, "C", "leave")
    assert (a.perch, b.perch, c.perch, d.outside) == (None, None, "ropes", True)


def test_someone_on_the_turnbuckle_may_counter():
    ring, a, b = match()
    turn(ring, a, "turnbuckle")
    assert "flying" in free_moves(ring, a, b, "counter")


@pytest.mark.parametrize(("endurance", "falls"), [(19, False), (20, True)])
@pytest.mark.parametrize(
    ("word", "dice"),
    [("body_blow", (NO, NO)), ("irish_whip", (NO,)), ("cheap_shot", ("agility",))],
)
def test_half_of_the_attackers_endurance_counts_against_a_climber(word, dice, endurance, falls):
    ring, a, b = match(match_type="ladder")
    b.endurance = endurance
    turn(ring, a, "climb")
    turn(ring, b, word, *LOSE, *(dice if falls else ()))  # 1 against 10 needs 10 more
    assert a.climbed == (not falls)


def test_it_counts_for_a_blow_only():
    ring, a, b = match(match_type="ladder")
    turn(ring, a, "climb")
    turn(ring, b, "taunt", *LOSE)
    turn(ring, a, "release", "body_blow", *WIN, NO, NO)
    assert (b.effects, b.endurance) == ((), 35)
