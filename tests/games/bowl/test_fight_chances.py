"""The chances that a player is shown, each worked out by hand."""

from fractions import Fraction

import pytest

from league.bowl.rules.fight import chances
from league.bowl.rules.fight.actions import Action, chance
from league.bowl.rules.fight.events import Engaged
from league.bowl.rules.fight.state import Fight
from league.bowl.rules.lineup import Lineup, Weapon
from league.bowl.rules.stats import Stats, face_needed, stat_called
from tests.games.bowl.ring import SCRUM, STARE_DOWN, Ring, fighter, side

ANN, ART, BOB, BEN, CAT = map(fighter, ("Ann", "Art", "Bob", "Ben", "Cat"))


def chance_of(action, engaged, ann=ANN, bob=BOB):
    """Ann's, against Bob. Art is her ally, Ben is his, and Cat is on a side of her own."""
    fight = Fight.of(Lineup((side(ann, ART), side(bob, BEN), side(CAT))))
    for pair in engaged.split():
        Engaged(*pair.split("-")).apply(fight)
    target = None if action in ("leave", "flee") else fight["bob"]
    return chance(fight, fight["ann"], Action(action), target)


def test_the_table_of_two_dice():
    ways = [36, 35, 33, 30, 26, 21, 15, 10, 6, 3, 1, 0]
    assert [chances.over(score) * 36 for score in range(1, 13)] == ways
    assert [chances.over(score, 1) * 6 for score in range(7)] == [6, 5, 4, 3, 2, 1, 0]


def test_a_one_always_fails_a_check_and_a_six_always_passes():
    assert [face_needed(score) for score in range(8)] == [6, 6, 5, 4, 3, 2, 2, 2]


def test_a_stat_goes_by_its_name_or_initials_and_never_falls_below_one():
    assert [stat_called(word) for word in ("Agility", "AV", "luck")] == ["ag", "av", None]
    lineman = Stats(6, 3, 3, 8)
    assert lineman == Stats(6, 3, 3, 8, 0, 0, 0)
    assert [lineman.changed(stat_called("st"), by).st for by in (1, -2, -3)] == [4, 1, 1]


@pytest.mark.parametrize(
    ("action", "engaged", "expected"),
    [
        ("block", "ann-bob", "1/2"),
        ("block", "ann-bob art-bob", "3/4"),
        ("block", "ann-bob cat-bob", "1/2"),
        ("block", "ann-bob ben-ann", "1/4"),
        ("blitz", "", "1/2"),
        ("blitz", "ann-ben", "1/3"),
        ("engage", "ann-ben", "2/3"),
        ("flee", "ann-ben", "2/3"),
        ("flee", "", "1"),
    ],
)
def test_a_chance_counts_assists_and_breaking_away(action, engaged, expected):
    assert chance_of(action, engaged) == Fraction(expected)


def test_a_chance_counts_the_skills_of_both():
    slippery = fighter("Bob", "Block", "Dodge")
    assert chance_of("block", "ann-bob", bob=slippery) == Fraction(1, 6)
    assert chance_of("block", "ann-bob", fighter("Ann", "Tackle"), slippery) == Fraction(2, 6)
    assert chance_of("blitz", "", fighter("Ann", "Horns")) == Fraction(3, 4)
    # She dares on 33 throws in 36, for one die. Otherwise he picks from two.
    daring = fighter("Ann", "Tackle", "Dauntless", st=2)
    expected = Fraction(33, 36) * Fraction(1, 3) + Fraction(3, 36) * Fraction(1, 9)
    assert chance_of("block", "ann-bob", daring, slippery) == expected


def test_a_daggers_chance_is_that_of_beating_the_targets_armour():
    ann = fighter("Ann", weapon=Weapon.DAGGER)
    assert chance_of("weapon", "ann-bob", ann, fighter("Bob", av=9)) == Fraction(6, 36)


def test_a_slippery_floor_cancels_the_bonus_for_leaving():
    assert Ring(ANN, BOB).play("1 1 2", "engage no_skill").chances["leave"] == 50


def test_a_reroll_shows_the_chance_of_the_roll_that_it_repeats():
    sleuth = Ring(side(ANN, rerolls=1), BOB).play(STARE_DOWN, "stay knowledge 1")
    assert sleuth.chances["reroll"] == 50
    daring = Ring(side(fighter("Ann", "Dauntless"), rerolls=1), fighter("Bob", st=5))
    assert daring.play(SCRUM, "block 1 1").chances["reroll"] == 72
