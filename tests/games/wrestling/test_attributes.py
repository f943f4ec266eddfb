"""Which attributes each roll adds, and what changes them."""

import pytest

from league.games.engine.play import Declared
from league.games.wrestling.outcomes.position import Held
from league.games.wrestling.outcomes.working import Opposed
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
    declare,
    grappled,
    match,
    moves,
    rounds_pass,
    ruled,
    set_up_dive,
    sheet,
    turn,
)

STRONG = sheet(strength=8, technique=5, agility=4, stamina=10, charisma=9, weight=11)
QUICK = sheet(strength=4, technique=5, agility=8, stamina=10, charisma=9, weight=11)
SKILLED = sheet(strength=4, technique=8, agility=5, stamina=10, charisma=9, weight=11)
ENDURE = ("stamina", d20(1), d10(10))


def added(outcomes):
    """What each side added to the last opposed roll."""
    roll = [outcome for outcome in outcomes if isinstance(outcome, Opposed)][-1]
    return " / ".join(" ".join(name for name, _ in adds) for adds in (roll.adds, roll.against))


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


@pytest.mark.parametrize("on", ["a", "b"])
def test_a_gms_modifier_is_used_up_by_either_side_of_a_roll(on):
    ring, a, _ = match()
    ruled(ring, "modifier", ring.fighters[on], value=-1)
    turn(ring, a, "taunt", *LOSE)
    assert added(turn(ring, a, "taunt", *LOSE)) == "charisma / charisma"


def test_defend_counts_in_neither_a_chant_nor_keeping_a_grapple():
    ring, a, b = match(sheet(charisma=7))
    b.guarding = a
    assert added(declare(ring, Declared("a", "chant", {}), *LOSE, "agility")).endswith("charisma")
    Held("grapple", "b", "a").apply(ring)
    assert added(turn(ring, a, *TIE)) == "technique / technique"


@pytest.mark.parametrize("move", ["body_blow", "irish_whip"])
def test_only_a_counter_to_a_whip_has_momentum(move):
    ring, a, _ = match()
    assert "momentum" not in added(turn(ring, a, "body_blow", *LOSE, move, *TIE))


def test_of_equal_attributes_the_working_names_the_first_that_the_book_does():
    ring, a, _ = match()
    assert added(turn(ring, a, "irish_whip", *TIE)) == "technique strength / technique strength"


def test_a_dive_is_agility_each_and_a_tie_misses():
    ring, a, b = match(STRONG, STRONG)
    set_up_dive(ring, a, "ropes")
    assert added(turn(ring, a, "flying", *TIE, NO)) == "agility / agility"
    assert (a.full - a.endurance, b.full - b.endurance) == (1, 0)


def test_a_dive_compares_weight_with_weight():
    ring, a, b = match(sheet(weight=7), sheet(weight=8, charisma=1))
    set_up_dive(ring, a, "ropes")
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
