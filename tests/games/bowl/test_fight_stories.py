"""What the table is told as a fight goes, and the story that is told afterwards."""

import pytest

from league.bowl.rules.fight.events import BlockLanded, BlockRolled
from league.bowl.rules.fight.faces import one_face_each
from league.bowl.rules.fight.story import story
from league.bowl.rules.game import GAME
from league.bowl.rules.lineup import Weapon
from league.errors import LeagueError
from tests.games.bowl.ring import HOLDS, SCRUM, STARE_DOWN, Ring, fighter, side

ANN, ART, BOB, BEN = map(fighter, ("Ann", "Art", "Bob", "Ben"))


def told(ring):
    """The deeds after the opening."""
    return [deed.text for passage in story(ring.lineup, ring.events)[1:] for deed in passage.deeds]


@pytest.mark.parametrize(
    ("word", "face"),
    [
        ("skull", "attacker_down"),
        ("attacker-down", "attacker_down"),
        ("both", "both_down"),
        ("both_down", "both_down"),
        ("Push", "push"),
        ("stumble", "stumble"),
        ("pow/push", "stumble"),
        ("POW", "defender_down"),
        ("defender_down", "defender_down"),
    ],
)
def test_a_block_die_can_be_given_by_its_face(word, face):
    assert Ring(ANN, BOB).play(SCRUM, "block", word).seen(BlockRolled)[0].faces == (face,)


def test_a_die_can_be_picked_by_its_face_but_only_one_that_was_rolled():
    ring = Ring(fighter("Ann", st=4), BOB).play(SCRUM, "block push pow")
    with pytest.raises(LeagueError, match="choices"):
        ring.play("skull")
    assert ring.play("pow").seen(BlockLanded)[0].face == "defender_down"


def test_only_a_block_die_has_those_faces_and_its_refusal_has_the_legend():
    ring = Ring(ANN, BOB).play(SCRUM, "block")
    with pytest.raises(LeagueError) as refusal:
        ring.play("bang")
    assert "3-4 push, 5 stumble, 6 pow" in refusal.value.hint
    with pytest.raises(LeagueError, match="armour"):
        ring.play("pow pow")


def test_faces_may_come_in_one_answer_or_be_split_over_two():
    given = ["red skull", "both down, pow 3", "both", "down", "pow", "down"]
    expected = ["red skull", "both down", "pow", "3", "both down", "pow", "down"]
    assert one_face_each(given) == expected


@pytest.mark.parametrize(
    ("ann", "answers", "shown"),
    [
        (fighter("Ann", st=4), "block 1 2", "rolls attacker down (skull), both down."),
        (ANN, "leave 2", "Ann fails the leaving roll (3+) with a 2."),
        (fighter("Ann", weapon=Weapon.CHAINSAW), "weapon 1", "chainsaw roll (2+) with a 1."),
        (fighter("Ann", "Dauntless", st=2), "block 1 2", "Ann is daunted by Strength 3, on 3."),
    ],
)
def test_a_roll_is_shown_before_the_reroll_is_offered(ann, answers, shown):
    ring = Ring(side(ann, rerolls=1), BOB).play(SCRUM, answers)
    assert ring.asked == ("ann", "reroll")
    assert ring.story[-1].endswith(shown)


def test_the_choice_to_keep_block_dice_names_them():
    ring = Ring(side(ANN, rerolls=1), BOB).play(SCRUM, "block 3")
    assert GAME.options(ring.state, ring.waiting)[1].label == "Keep push"


@pytest.mark.parametrize(
    ("answers", "deed"),
    [
        ("block 6 1 1", "Ann flattens Bob."),
        ("block 6 6 6 4 4", "Ann flattens Bob, who is knocked out."),
        (
            "block 2 6 6 6 6 6 6 1 1",
            "Ann and Bob go down in a heap. Bob is killed. Ann is stunned.",
        ),
        ("leave 1 6 6 1 1", "Trying to break away, Ann trips. Ann is stunned."),
        (
            "block 6 6 6 5 6 6 2",
            "Ann flattens Bob, who is seriously injured. Bob loses a point of Strength for good.",
        ),
    ],
)
def test_an_injury_is_told_with_the_deed_that_caused_it(answers, deed):
    assert told(Ring(ANN, side(BOB, BEN)).play(SCRUM, answers))[0] == deed


def test_idle_deeds_are_told_only_in_a_turn_with_no_others():
    ring = Ring(side(ANN, ART), side(BOB, BEN)).play(SCRUM, "ann block 3", "block 6", HOLDS)
    assert told(ring) == ["Art flattens Ben."]
    assert told(ring.play("ben stand no_skill engage ann no_skill"))[1:] == [
        "Ben gets up.",
        "Bob closes in on Ann.",
    ]


def test_a_ruling_in_the_middle_of_a_deed_does_not_take_its_injury():
    ring = Ring(ANN, side(BOB, BEN)).play(SCRUM, "block 6 6 6").rule("down Ben").play("1 1", HOLDS)
    assert told(ring) == [
        "Ann flattens Bob, who is stunned.",
        "The referee rules: Because.",
        "Down goes Ben.",
    ]


def test_a_throw_and_the_end_are_told():
    ring = Ring(side(ANN, fighter("Art", "Catch")), BOB).play(STARE_DOWN)
    ring.play("ann stay pass art long 5 1 3", "blitz 6 6 6 4 4 4")
    assert told(ring) == [
        "Ann throws a long pass to Art.",
        "It is on target.",
        "Art drops it.",
        "But Art has another go.",
        "Art catches it.",
        "Art charges in and flattens Bob, who is knocked out.",
        "Victory for Ann's side!",
        "Bob comes round.",
    ]
