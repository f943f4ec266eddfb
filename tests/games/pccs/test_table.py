"""The supplement's table, row by row, between equals."""

import pytest

from league.games.pccs.events import CheckRolled
from league.games.pccs.legal import legal_moves
from tests.games.pccs.script import STAYS_UP, Script, d, three_d6

CHOKES = {"strangle", "choke", "garrotte"}


def legal(script, by):
    return set(legal_moves(script.state, script.state.fighter(by)))


@pytest.mark.parametrize(
    ("held", "part", "move", "difficulty"),
    [
        ("grab", "shoulder", "lock", 13),
        ("grab", "arm", "lock", 13),
        ("grab", "ankle", "lock", 13),
        ("grab", "leg", "lock", 13),
        ("grab", "neck", "lock", 10),
        ("grab", "shoulder", "joint_lock", 9),
        ("grab", "arm", "joint_lock", 9),
        ("grab", "ankle", "joint_lock", 9),
        ("grab", "leg", "joint_lock", 9),
        ("grab", "neck", "joint_lock", 6),
        ("lock", "neck", "strangle", 15),
        ("lock", "neck", "choke", 10),
        ("lock", "neck", "garrotte", 16),
        ("grab", "body", "pin", 13),
        ("grab", "body", "pin_one_hand_free", 5),
    ],
)
def test_a_hold_is_taken_at_its_difficulty_and_not_above(held, part, move, difficulty):
    script = Script(kind="no-dq").holding(held, part)
    assert move in legal(script, "a")
    assert script.make("a", move, three_d6(difficulty + 1)).hold == ("a", held, part)
    assert script.make("a", move, three_d6(difficulty)).hold == ("a", move, part)


def test_a_pin_with_both_hands_free_is_2_so_it_needs_the_better_skill():
    assert Script().holding().make("a", "pin_both_hands_free", three_d6(3)).hold[1] == "grab"
    script = Script({"sl": 7}).holding()
    assert script.make("a", "pin_both_hands_free", three_d6(4)).hold[1] == "grab"
    assert script.make("a", "pin_both_hands_free", three_d6(3)).hold[1] == "pin_both_hands_free"


@pytest.mark.parametrize(
    ("move", "difficulty", "die", "pd", "sp"),
    [
        ("throw", 13, 30, 0, 3),
        ("damaging_throw", 10, 10, 3, 0),
        ("bite", 8, 12, 0, 3),
        ("pull_hair", 10, 8, 0, 3),
        ("gouge", 9, 10, 0, 3),
    ],
)
def test_a_move_made_exactly_deals_its_die_once(move, difficulty, die, pd, sp):
    script = Script(kind="no-dq").holding()
    assert script.make("a", move, three_d6(difficulty + 1)).b.hurt == 0
    script.make("a", move, three_d6(difficulty), d(die, 3))
    assert (script.b.pd, script.b.shock) == (pd, sp)
    assert (script.hold is None) == ("throw" in move)


@pytest.mark.parametrize(
    ("move", "die", "points"),
    [
        ("throw", 30, 7),
        ("damaging_throw", 10, 7 * 5),
        ("bite", 12, 7 * 3),
        ("pull_hair", 8, 7 * 5),
        ("gouge", 10, 7 * 4),
    ],
)
def test_damage_is_multiplied_by_the_success_except_for_a_plain_throw(move, die, points):
    script = Script(kind="no-dq").holding().make("a", move, three_d6(5), d(die, 7), STAYS_UP)
    assert script.b.hurt == points


@pytest.mark.parametrize(
    ("held", "printed", "eased"),
    [
        ("grab", 8, 8),
        ("joint_lock", 7, 9),
        ("pin", 6, 8),
        ("pin_one_hand_free", 6, 8),
        ("pin_both_hands_free", 6, 8),
        ("strangle", 6, 8),
        ("lock", 6, 8),
        ("choke", 6, 8),
    ],
)
def test_an_escape_is_as_printed_plus_the_bonus_from_the_locked_stage(held, printed, eased):
    for script, needed in ((Script(), printed), (Script(escape_bonus=2), eased)):
        assert script.holding(held).make("b", "escape", three_d6(needed + 1)).hold
        assert script.make("b", "escape", three_d6(needed)).hold is None


def test_an_escape_as_printed_lists_no_bonus_and_is_made_on_its_exact_figure():
    script = Script().holding("pin").make("b", "escape", three_d6(6))
    [(_, check)] = script.seen(CheckRolled)
    assert (dict(check.factors), check.made) == ({"sl": 6, "foe_sl": -6}, True)


def test_both_skill_levels_move_the_check():
    script = Script({"sl": 5}, {"sl": 8}).holding()
    assert script.make("a", "pin", three_d6(11)).hold[1] == "grab"
    assert script.make("a", "pin", three_d6(10)).hold[1] == "pin"


def test_a_grabbed_fighter_fouls_at_minus_4():
    script = Script(kind="no-dq").holding()
    assert script.make("b", "pull_hair", three_d6(7)).a.hurt == 0
    assert script.make("b", "pull_hair", three_d6(6), d(8, 2)).a.hurt == 2


def test_escaping_a_joint_lock_disables_the_joint_for_2_sl_on_either_fighters_checks():
    script = Script().holding("joint_lock", "leg").make("b", "escape", three_d6(3))
    script.holding().make("b", "escape", three_d6(18)).make("a", "pin", three_d6(18))
    assert script.b.disabled == ("leg",)
    assert [check.target for _, check in script.seen(CheckRolled)[1:]] == [8 - 2, 13 + 2]


def test_a_joint_is_disabled_once_and_never_by_a_plain_lock():
    script = Script()
    for kind, part in (("joint_lock", "leg"), ("joint_lock", "leg"), ("lock", "arm")):
        script.holding(kind, part).make("b", "escape", three_d6(3))
    assert script.b.disabled == ("leg",)


def test_free_fighters_can_only_grab_strike_or_wait():
    assert legal(Script(), "a") == {"grab", "aimed_grab", "strike", "wait"}


def test_the_body_can_be_pinned_or_thrown_but_not_locked():
    moves = legal(Script().holding(part="body"), "a")
    assert {"pin", "throw", "damaging_throw"} <= moves
    assert not {"lock", "joint_lock"} & moves


def test_the_throat_needs_a_surprised_locked_or_pinned_target():
    assert not CHOKES & legal(Script().holding(part="neck"), "a")
    assert legal(Script().holding(surprise=True), "a") >= CHOKES
    for kind in ("lock", "joint_lock", "pin"):
        assert legal(Script().holding(kind), "a") >= CHOKES


@pytest.mark.parametrize("kind", ["grab", "lock", "pin", "strangle"])
def test_the_holder_makes_no_other_attack(kind):
    assert "strike" not in legal(Script(locked_strikes=True).holding(kind), "a")


@pytest.mark.parametrize("kind", ["lock", "joint_lock", "pin", "strangle", "choke"])
def test_a_locked_fighter_can_only_escape_unless_the_gm_allows_strikes(kind):
    script = Script().holding(kind)
    assert legal(script, "b") == {"escape", "wait", "tap"}
    assert legal(script.rule("strikes on"), "b") == {"escape", "strike", "wait", "tap"}
    assert "strike" not in legal(script.rule("strikes off"), "b")


def test_there_is_no_escape_from_a_garrotte_and_only_the_attacker_removes_it():
    script = Script().holding("garrotte")
    assert legal(script, "b") == {"wait", "tap"}
    assert legal(script, "a") == {"wait", "remove_garrotte"}


@pytest.mark.parametrize(
    ("kind", "by", "fouls"),
    [
        ("grab", "a", {"bite", "pull_hair", "gouge"}),
        ("grab", "b", {"bite", "pull_hair", "gouge"}),
        ("pin", "a", {"bite"}),
        ("pin_one_hand_free", "a", {"bite", "pull_hair", "gouge"}),
        ("pin_both_hands_free", "a", {"bite", "pull_hair", "gouge"}),
    ],
)
def test_hair_and_eyes_need_a_free_hand(kind, by, fouls):
    assert legal(Script().holding(kind), by) & {"bite", "pull_hair", "gouge"} == fouls


@pytest.mark.parametrize("foul", ["bite", "pull_hair", "gouge", "garrotte"])
def test_a_foul_that_lands_disqualifies(foul):
    script = Script().holding(surprise=True)
    assert script.make("a", foul, three_d6(18)).result is None
    assert script.make("a", foul, three_d6(3)).result == (1, "disqualification")
