"""The edges of the rules: exactly when each one applies, and to whom."""

import pytest

from league.games.engine.play import Declared
from league.games.wrestling.moves.crowd import may_chant
from league.games.wrestling.outcomes.position import Held
from league.games.wrestling.outcomes.working import Opposed
from tests.games.wrestling.script import (
    EXECUTE,
    LOSE,
    NO,
    TIE,
    WIN,
    Script,
    d4,
    d10,
    d20,
    d100,
    grappled,
    match,
    moves,
    ready,
    rounds_pass,
    ruled,
    sheet,
    turn,
)


@pytest.mark.parametrize(("face", "damage"), [(14, 3), (15, 4)])
def test_only_points_beyond_the_total_add_damage(face, damage):
    ring, a, b = grappled()
    b.endurance = 20
    turn(ring, a, "power", *EXECUTE, d20(face), NO)  # against 26
    assert 20 - b.endurance == damage


def test_a_holds_pain_counts_toward_a_finisher_and_a_gms_damage_does_not():
    ring, a, b = grappled()
    give_way = ("stamina", d20(20), d10(1), NO)
    turn(ring, a, "submission", *EXECUTE, NO, *give_way)
    for _ in range(3):
        turn(ring, a, "hold", *give_way)
    ruled(ring, "damage", b, NO, points=5)
    assert not ring.finisher_ready(a, b)  # 1 + 4 x 2
    turn(ring, a, "hold", *give_way)
    assert ring.finisher_ready(a, b)


def test_a_stun_drops_a_weapon():
    ring, a, b = match()
    b.weapon = "bat"
    turn(ring, a, "irish_whip", *WIN, d100(1))
    assert b.weapon is None


def test_a_move_on_the_stunned_is_recorded_with_no_roll():
    ring, a, b = match()
    b.stun = 2
    assert turn(ring, a, "taunt", "agility")[0] == Opposed("taunt", "a", "b", (), (), None)


@pytest.mark.parametrize("kept_down", ["stun", "hold"])
def test_prone_lasts_while_stunned_or_held_and_no_longer(kept_down):
    ring, a, b = match()
    turn(ring, a, "body_blow", *WIN, NO, d100(1))
    if kept_down == "hold":
        Held("grapple", "a", "b").apply(ring)
    b.stun = 9 * (kept_down == "stun")
    rounds_pass(ring, 4)
    assert b.prone
    a.let_go()
    rounds_pass(ring, b.stun)
    assert "pin" not in moves(ring, a)


def test_a_second_knock_down_starts_the_time_again():
    ring, a, _ = match()
    for _ in range(2):
        turn(ring, a, "body_blow", *WIN, NO, d100(1))
        rounds_pass(ring)
    assert "pin" in moves(ring, a)


def test_taking_a_hold_gets_a_wrestler_up_and_breaking_one_does_not():
    ring, a, b = match()
    a.prone = b.prone = 2
    turn(ring, a, "grapple", d10(9), d20(1))
    turn(ring, b, d10(6), d10(5))
    assert (bool(a.prone), bool(b.prone)) == (False, True)


def test_a_stunned_holder_and_a_stunned_diver_lose_what_they_had():
    ring, a, b = grappled()
    ruled(ring, "stun", a, turns=1)
    turn(ring, b, "ropes")
    ruled(ring, "stun", b, turns=1)
    assert (b.held, b.perch) == (None, None)


@pytest.mark.parametrize(("move", "dice"), [("grapple", d20(1)), ("submission", d4(1))])
def test_no_hold_is_taken_by_someone_stunned_between_the_dice(move, dice):
    ring, a, b = grappled() if move == "submission" else match()
    turn(ring, a, move, d10(10), Declared("gm", "stun", {"on": "a", "turns": 1}), dice)
    assert (b.held, b.endurance) == (None, 36)


def test_a_hold_that_is_lost_between_the_dice_does_nothing_more():
    stun = Declared("gm", "stun", {"on": "a", "turns": 1})
    ring, a, b = grappled()
    turn(ring, b, d10(10), stun, d10(1))
    ring, a, b = match()
    Held("submission", "a", "b").apply(ring)
    turn(ring, a, "hold", "technique", d20(20), stun, d10(1))
    assert b.endurance == 36


@pytest.mark.parametrize(("kind", "damage"), [("body_blow", 1), ("flying", 3)])
@pytest.mark.parametrize(("how", "bonus"), [("bare", 0), ("weapon", 3)])
def test_a_weapon_may_be_used_in_a_finisher_and_is_doubled_with_it(kind, damage, how, bonus):
    ring, a, b = match(sheet(finishers=("Slam:power", f"It:{kind}")), match_type="no-dq")
    ready(a, b)
    a.weapon, a.perch = "bat", "ropes" if kind == "flying" else None
    a.seen_by = a.facing
    turn(ring, a, "finisher_2", how, *WIN, NO)
    assert 36 - b.endurance == 2 * (damage + bonus)


def test_a_weapon_in_hand_adds_nothing_to_a_slam_or_a_bare_counter():
    ring, a, b = grappled()
    ready(a, b)
    a.weapon = "bat"
    turn(ring, a, "finisher_2", *EXECUTE, d20(1), NO)
    turn(ring, b, "body_blow", *LOSE, "body_blow", *WIN, NO, NO)
    assert (36 - b.endurance, ring.verdict) == (6 + 1, None)


def test_a_dive_with_a_weapon_disqualifies_the_diver():
    ring, a, _ = match()
    a.weapon, a.perch, a.seen_by = "bat", "ropes", a.facing
    turn(ring, a, "weapon_dive", *TIE, NO)
    assert (ring.verdict.winner, ring.verdict.finish) == (1, "disqualification")


@pytest.mark.parametrize("move", ["irish_whip", "toss"])
def test_a_whip_that_fails_by_five_may_be_reversed_with_two_more(move):
    ring, a, _ = match()
    turn(ring, a, move, d10(1), d10(5))
    turn(ring, a, move, d10(1), d10(6), "irish_whip", d10(4), d10(5), NO)
    assert a.braced


def test_a_toss_is_a_hit_that_stuns_like_a_whip_and_works_both_ways():
    ring, a, b = match()
    b.perch = "ropes"
    turn(ring, a, "toss", *TIE)
    assert not b.outside
    turn(ring, a, "toss", d10(6), d10(5), d100(60))
    assert (b.outside, bool(b.stun), b.endurance) == (True, True, 36)
    b.endurance, before = 0, b.stun
    turn(ring, a, "leave", "toss")
    assert (a.outside, b.outside, b.stun) == (True, False, before + 3)


@pytest.mark.parametrize(("endurance", "dice"), [(18, (*WIN, d10(1))), (19, ())])
def test_the_automatic_player_chants_early_from_half_endurance(endurance, dice):
    ring, a, _ = match(sheet(charisma=7))
    a.endurance, a.orders = endurance, {"chant": "early"}
    turn(ring, a, *dice, "wait", automatic=True)
    turn(ring, a, "wait", automatic=True)
    assert a.endurance == endurance + (1 + 7) * bool(dice)


def test_a_chant_volunteered_in_another_take_is_not_repeated_above_half_endurance(monkeypatch):
    monkeypatch.setattr(Script, "volunteers", lambda *_: True)
    ring, a, _ = match(sheet(charisma=7))
    a.endurance = 19
    turn(ring, a, "wait")
    assert not a.chanted


def test_a_stun_that_was_running_is_not_added_to_the_first_three_turns():
    ring, a, b = match()
    b.stun, b.endurance = 2, 1
    turn(ring, a, "body_blow")
    assert b.stun == 1 + 3


@pytest.mark.parametrize(("endurance", "turns"), [(1, 3), (0, 1 + 3)])
def test_damage_that_is_no_hit_stuns_at_no_endurance_as_a_hit_does(endurance, turns):
    ring, _, b = match()
    b.stun, b.endurance = 2, endurance
    ruled(ring, "damage", b, points=1)
    assert b.stun == 1 + turns


def test_a_wrestler_on_their_last_point_can_still_be_knocked_down():
    ring, a, b = match()
    b.endurance = 2
    turn(ring, a, "body_blow", *WIN, NO, d100(50))
    assert b.prone


def test_countering_with_a_grapple_gives_up_a_dive():
    ring, a, b = match()
    turn(ring, b, "ropes")
    turn(ring, a, "body_blow", *LOSE, "grapple", d10(10), d20(1))
    assert b.perch is None


def test_a_toss_takes_a_wrestler_out_of_the_corner():
    ring, a, b = match()
    turn(ring, a, "irish_whip", *WIN, NO)
    turn(ring, a, "toss", *WIN, NO)
    assert not b.braced


@pytest.mark.parametrize("status", ["waiting", "legal", "apron", "guest", "out"])
def test_anyone_at_the_ring_may_chant(status):
    _, a, _ = match(sheet(charisma=7))
    a.status = status
    assert may_chant(a) is (status not in ("waiting", "out"))
