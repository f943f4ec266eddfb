"""What a player is advised by default, and what is still asked or rolled in quicker play."""

import pytest

from league.bowl.rules.fight.events import Acted, Ordered
from league.bowl.rules.lineup import Skill, Weapon
from league.games.engine.play import Ask, DiceMode
from tests.games.bowl.ring import SCRUM, STARE_DOWN, Ring, fighter, side

ANN, ART, BOB, BEN, CAT = map(fighter, ("Ann", "Art", "Bob", "Ben", "Cat"))


@pytest.mark.parametrize(
    ("ann", "bob", "faces", "pick"),
    [
        (fighter("Ann", st=4), BOB, "3 6", "defender_down"),
        (fighter("Ann", st=4), BOB, "2 3", "push"),
        (fighter("Ann", st=4), BOB, "1 2", "both_down"),
        (fighter("Ann", "Block", st=4), BOB, "2 3", "both_down"),
        (fighter("Ann", st=4), fighter("Bob", "Dodge"), "5 6", "defender_down"),
        (ANN, fighter("Bob", st=4), "3 6", "push"),
        (ANN, fighter("Bob", st=4), "1 3", "attacker_down"),
    ],
)
def test_whoever_picks_a_block_die_is_advised_the_best_for_them(ann, bob, faces, pick):
    assert Ring(ann, bob).play(SCRUM, "block", faces).waiting.default == pick


@pytest.mark.parametrize(
    ("strength", "faces", "advice"),
    [
        (3, "1", "reroll"),
        (3, "2", "reroll"),
        (3, "3", "keep"),
        (4, "1 3", "keep"),
        (2, "1 6", "reroll"),
    ],
)
def test_a_reroll_is_advised_for_a_block_that_would_fell_the_attacker(strength, faces, advice):
    ring = Ring(side(fighter("Ann", st=strength), rerolls=1), BOB).play(SCRUM, "block", faces)
    assert ring.waiting.default == advice


def test_a_reroll_is_advised_for_a_failed_check_but_not_for_dauntless():
    ring = Ring(side(ANN, rerolls=1), BOB).play(SCRUM, "leave 1")
    assert ring.waiting.default == "reroll"
    ring = Ring(side(fighter("Ann", "Dauntless"), rerolls=1), fighter("Bob", st=4))
    assert ring.play(SCRUM, "block 1 1").waiting.default == "keep"


@pytest.mark.parametrize(("injury", "advice"), [("5 5", "save"), ("5 6", "treat")])
def test_the_apothecary_is_saved_for_what_outlasts_the_episode(injury, advice):
    ring = Ring(ANN, side(BOB, apothecary=True), ask=Ask.KEY_MOMENTS).allow("apothecary")
    assert ring.play(SCRUM, "6 6 6", injury).waiting.default == advice


def test_at_key_moments_a_blitz_is_asked_and_a_plain_block_is_not():
    foes = side(BOB, BEN)
    assert Ring(ANN, foes, ask=Ask.KEY_MOMENTS).play(STARE_DOWN).waiting.options == ("bob", "ben")
    ring = Ring(side(ANN, ART), foes, ask=Ask.KEY_MOMENTS).play(SCRUM)
    assert (ring.asked, ring.waiting.sides) == (("ann", "block"), 6)


def test_at_key_moments_the_wizard_is_asked_about_only_when_the_side_is_behind():
    level = Ring(side(ANN, wizard=True), BOB, ask=Ask.KEY_MOMENTS).play(SCRUM)
    assert level.asked == ("ann", "block")
    foes = side(fighter("Bob", ag=4), fighter("Ben", ag=2))
    behind = Ring(side(ANN, wizard=True), foes, ask=Ask.KEY_MOMENTS).play(STARE_DOWN)
    assert (behind.asked, behind.waiting.default) == (("ann", "next"), "ann")
    assert behind.allow("wizard").waiting.default == "lightning"
    behind.play("lightning")
    assert (behind.asked, behind.waiting.default) == (("ann", "lightning"), "ben")


def test_with_everyone_done_the_advice_is_to_end_the_turn_and_keep_the_spell():
    ring = Ring(side(ANN, wizard=True), BOB).play(STARE_DOWN, "ann stay no_skill")
    assert (ring.waiting.options, ring.waiting.default) == (
        ("lightning", "fireball", "end_turn"),
        "end_turn",
    )
    quick = Ring(side(ANN, wizard=True), side(BOB), ask=Ask.KEY_MOMENTS).play(SCRUM, "3")
    assert quick.seen(Acted)[-1].who == "bob"


def test_the_advice_is_the_likeliest_attack_on_the_likeliest_target():
    ring = Ring(fighter("Ann", weapon=Weapon.CHAINSAW), side(fighter("Bob", av=9), BEN))
    assert ring.play(STARE_DOWN).waiting.default == "weapon_blitz"
    assert ring.play("weapon_blitz").waiting.default == "ben"


@pytest.mark.parametrize("sides", [(ANN, BOB), (ANN, BOB, CAT)])
def test_mixed_dice_leave_the_order_to_the_program(sides):
    ring = Ring(*sides, dice=DiceMode.MIXED)
    assert ring.seen(Ordered)
    assert all(die[0] != "ann" or die[1] == "order" for die in ring.rollers)


@pytest.mark.parametrize("weapon", list(Weapon))
def test_the_armed_are_advised_their_weapon_even_with_better_block_dice(weapon):
    ring = Ring(fighter("Ann", "Block", st=7, weapon=weapon), fighter("Bob", av=10))
    assert ring.play(SCRUM).waiting.default == "weapon"


def test_the_blitz_goes_to_the_deadliest_weapon():
    armed = fighter("Ann", weapon=Weapon.DAGGER), fighter("Art", weapon=Weapon.CHAINSAW)
    assert Ring(side(*armed), BOB).play(STARE_DOWN).waiting.default == "art"


def test_a_foul_is_advised_for_those_with_no_foe_in_reach():
    for opening, advice in ((STARE_DOWN, "foul"), (SCRUM, "block")):
        ring = Ring(ANN, side(BOB, BEN)).play(opening).rule("down Ben").play("1 1")
        assert ring.waiting.default == advice


def test_the_apothecary_is_never_advised_without_leave_or_for_the_referees_own():
    dies = f"{SCRUM} block 6 6 6 6 6"
    assert (
        Ring(ANN, side(BOB, apothecary=True)).allow("wizard").play(dies).waiting.default == "save"
    )
    extra = side(fighter("Bob", referees=True), apothecary=True)
    assert Ring(ANN, extra).allow("apothecary").play(dies).waiting.default == "save"


def test_nobody_is_asked_for_a_die_once_the_total_is_settled():
    ring = Ring(ANN, BOB).play(SCRUM, "block pow 2")  # 2 and a 6 would not beat Armour 8
    assert ring.asked == ("bob", "action")
    assert Ring(ANN, BOB).play(SCRUM, "block pow 3").asked == ("ann", "armour")


def test_nobody_picks_between_faces_that_do_the_same_or_is_offered_a_reroll_of_the_best():
    strong = side(fighter("Ann", st=4), rerolls=1)
    assert Ring(strong, BOB).play(SCRUM, "block pow stumble").asked == ("ann", "armour")
    dodger = side(fighter("Bob", Skill.DODGE))
    assert Ring(strong, dodger).play(SCRUM, "block pow stumble").asked == ("ann", "block_die")
