"""The edges of the rules: which attribute counts, exactly when, and for whom."""

import pytest

from league.games.engine.play import Declared
from league.games.wrestling.moves.crowd import may_chant
from league.games.wrestling.outcomes.position import Held
from league.games.wrestling.outcomes.working import Contested
from league.games.wrestling.styles import Edge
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
    declare,
    grappled,
    match,
    moves,
    ready,
    rounds_pass,
    sheet,
    turn,
)

STRONG = sheet(strength=8, technique=5, agility=4, stamina=10, charisma=9, weight=11)
QUICK = sheet(strength=4, technique=5, agility=8, stamina=10, charisma=9, weight=11)
SKILLED = sheet(strength=4, technique=8, agility=5, stamina=10, charisma=9, weight=11)
ENDURE = ("stamina", d20(1), d10(10))


def added(outcomes):
    """What each side added to the last opposed roll."""
    roll = [outcome for outcome in outcomes if isinstance(outcome, Contested)][-1]
    return " / ".join(" ".join(name for name, _ in adds) for adds in (roll.adds, roll.against))


def ruled(ring, what, on, *dice, **detail):
    declare(ring, Declared("gm", what, {"on": on.id, **detail}), *dice)


@pytest.mark.parametrize(
    ("both", "answers", "attributes"),
    [
        (STRONG, ("body_blow", d10(1), d10(5)), "strength / agility"),
        (STRONG, ("cheap_shot", *TIE, "wait"), "technique / technique"),
        (STRONG, ("taunt", *TIE), "charisma / charisma"),
        (STRONG, ("grapple", d10(9), d20(1)), "technique strength / strength"),
        (QUICK, ("grapple", d10(9), d20(1)), "technique agility / agility"),
        (SKILLED, ("grapple", d10(9), d20(1)), "technique agility / technique"),
        (STRONG, ("irish_whip", *TIE), "technique strength / technique strength"),
        (QUICK, ("irish_whip", *TIE), "technique strength / technique agility"),
    ],
)
@pytest.mark.parametrize("any_grip", [False, True])
def test_each_move_adds_the_books_attributes(both, answers, attributes, any_grip):
    ring, a, _ = match(both, both, any_grip=any_grip)
    assert added(turn(ring, a, *answers)) == attributes


@pytest.mark.parametrize(
    ("both", "any_grip", "best"),
    [
        (STRONG, False, "technique"),
        (STRONG, True, "strength"),
        (QUICK, True, "agility"),
        (SKILLED, True, "technique"),
    ],
)
def test_any_grip_counts_in_grapples_special_moves_and_escapes(both, any_grip, best):
    ring, a, b = grappled(both, both, any_grip=any_grip)
    assert added(turn(ring, b, *TIE)) == f"{best} / {best}"
    assert added(turn(ring, a, "drop", d10(1), d4(1))) == f"{best} / {best}"
    Held("submission", "a", "b").apply(ring)
    assert added(turn(ring, a, "hold", "technique", d20(1), d10(1), NO)) == f"technique / {best}"
    assert added(turn(ring, a, "hold", *ENDURE)) == "technique / stamina"


@pytest.mark.parametrize(("move", "damage"), [("power", 3 + 2), ("drop", 2 + 3)])
def test_a_slams_damage_is_the_attackers_roll_against_the_targets_total(move, damage):
    ring, a, b = grappled(sheet(strength=8, technique=7, agility=9), sheet(stamina=3))
    b.endurance = 20
    turn(ring, a, move, *EXECUTE, d20(10), NO)  # 25 or 26, against 23
    assert 20 - b.endurance == damage


@pytest.mark.parametrize(("face", "damage"), [(14, 3), (15, 4)])
def test_only_points_beyond_the_total_add_damage(face, damage):
    ring, a, b = grappled()
    b.endurance = 20
    turn(ring, a, "power", *EXECUTE, d20(face), NO)  # against 26
    assert 20 - b.endurance == damage


def test_cheating_costs_only_charisma_and_leaves_one_of_it():
    ring, a, b = match(sheet(charisma=3))
    for _ in range(4):
        turn(ring, a, "cheap_shot", *WIN, "agility")
    turn(ring, b, "cheap_shot", *WIN, "strength")
    assert a.workings["charisma"] == (("charisma", 3), ("cheating", -2))
    assert (a.scores["charisma"], a.scores["strength"]) == (1, 3)


def test_a_boost_and_a_cheap_shot_are_added_before_the_least_of_one_applies():
    ring, a, b = match(sheet(agility=3))
    turn(ring, a, "taunt", *WIN, "agility")
    turn(ring, b, "cheap_shot", *WIN, "agility")
    assert a.scores["agility"] == 3 + 2 - 3


def test_cheap_shots_on_two_attributes_both_count_and_each_runs_its_own_time():
    ring, a, b = match()
    turn(ring, a, "cheap_shot", *WIN, "technique")
    rounds_pass(ring)
    turn(ring, a, "cheap_shot", *WIN, "agility")
    assert (b.scores["technique"], b.scores["agility"]) == (3, 3)
    rounds_pass(ring, 2)
    assert (b.scores["technique"], b.scores["agility"]) == (6, 3)


def test_an_edge_is_worth_its_styles_figure_or_nothing():
    _, a, b = match(sheet("Won't Stay Down"))
    assert (a.edge(Edge.KICK_OUT), b.edge(Edge.KICK_OUT)) == (3, 0)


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


@pytest.mark.parametrize("on", ["a", "b"])
def test_a_gms_modifier_is_used_up_by_either_side_of_a_roll(on):
    ring, a, _ = match()
    ruled(ring, "modifier", ring.fighters[on], value=-1)
    turn(ring, a, "taunt", *LOSE)
    assert added(turn(ring, a, "taunt", *LOSE)) == "charisma / charisma"


def test_a_move_on_the_stunned_is_recorded_with_no_roll():
    ring, a, b = match()
    b.stun = 2
    assert turn(ring, a, "taunt", "agility")[0] == Contested("taunt", "a", "b", (), (), None)


def test_defend_counts_in_neither_a_chant_nor_keeping_a_grapple():
    ring, a, b = match(sheet(charisma=7))
    b.guarding = a
    assert added(declare(ring, Declared("a", "chant", {}), *LOSE, "agility")).endswith("charisma")
    Held("grapple", "b", "a").apply(ring)
    assert added(turn(ring, a, *TIE)) == "technique / technique"


@pytest.mark.parametrize("kept_down", ["stun", "hold"])
def test_prone_lasts_while_stunned_or_held_and_no_longer(kept_down):
    ring, a, b = match()
    turn(ring, a, "body_blow", *WIN, NO, d100(1))
    if kept_down == "hold":
        Held("grapple", "a", "b").apply(ring)
    b.stun = 9 * (kept_down == "stun")
    rounds_pass(ring, 4)
    a.let_go()
    b.stun = 0
    assert "pin" in moves(ring, a)
    for _ in range(2):
        rounds_pass(ring)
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
    a.weapon, a.perch = "bat", "ropes"
    turn(ring, a, "weapon_dive", *TIE, NO)
    assert (ring.verdict.winner, ring.verdict.finish) == (1, "disqualification")


@pytest.mark.parametrize("move", ["irish_whip", "toss"])
def test_a_whip_that_fails_by_five_may_be_reversed_with_two_more(move):
    ring, a, _ = match()
    turn(ring, a, move, d10(1), d10(5))
    turn(ring, a, move, d10(1), d10(6), "irish_whip", d10(4), d10(5), NO)
    assert a.braced


@pytest.mark.parametrize("move", ["body_blow", "irish_whip"])
def test_only_a_counter_to_a_whip_has_momentum(move):
    ring, a, _ = match()
    assert "momentum" not in added(turn(ring, a, "body_blow", *LOSE, move, *TIE))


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


def test_of_equal_attributes_the_working_names_the_first_that_the_book_does():
    ring, a, _ = match()
    assert added(turn(ring, a, "irish_whip", *TIE)) == "technique strength / technique strength"


def test_a_dive_is_agility_each_and_a_tie_misses():
    ring, a, b = match(STRONG, STRONG)
    turn(ring, a, "ropes")
    assert added(turn(ring, a, "flying", *TIE, NO)) == "agility / agility"
    assert (a.full - a.endurance, b.full - b.endurance) == (1, 0)


def test_a_dive_compares_weight_with_weight():
    ring, a, b = match(sheet(weight=7), sheet(weight=8, charisma=1))
    turn(ring, a, "ropes")
    turn(ring, a, "flying", *WIN, NO)
    assert b.endurance == 36 - 3


@pytest.mark.parametrize(("mine", "theirs", "lifts"), [(7, 1, True), (6, 10, False)])
def test_only_the_attackers_strength_lifts(mine, theirs, lifts):
    ring, a, _ = grappled(sheet(strength=mine), sheet(strength=theirs, weight=10))
    assert ("power" in moves(ring, a)) is lifts


def test_a_special_move_is_rolled_on_the_attackers_technique():
    ring, a, b = grappled(sheet(technique=7))
    turn(ring, a, "drop", d10(4), d4(4), d20(1), NO)
    assert b.endurance == 34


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
