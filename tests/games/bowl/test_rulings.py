import pytest

from league.errors import LeagueError
from league.games.bowl.game import GAME
from league.games.engine.take import Take
from tests.games.bowl.ring import HOLDS, SCRUM, Ring, fighter, side

ANN, ART, BOB, BEN = map(fighter, ("Ann", "Art", "Bob", "Ben"))


def test_a_ruling_between_actions_takes_effect_at_once():
    ring = Ring(ANN, BOB).play(SCRUM).rule("down bob").play(HOLDS)
    assert (ring.footing("bob"), ring.waiting.options) == ("prone", ("flee", "stay"))


def test_a_ruling_in_the_middle_of_an_action_waits_for_it_to_finish():
    ring = Ring(side(ANN, ART), BOB).play(SCRUM, "ann block 6 1").rule("remove Ann")
    assert (ring.footing("ann"), ring.asked) == ("standing", ("ann", "armour"))
    assert ring.play("2").footing("ann") == "out"
    steps = GAME.steps(ring.lineup, Take(GAME, ring.events).play)
    assert [[t.total for t in step.throws] for step in steps if step.action == "armour"] == [[1, 2]]


def test_a_modifier_counts_for_the_check_being_rolled_and_for_no_other():
    ring = Ring(ANN, BOB).play(SCRUM, "leave").rule("modifier Ann +1").play("2")
    assert (ring.footing("ann"), ring.chances["agility"]) == ("standing", 50)


def test_the_referee_can_undo_a_death_before_it_ends_the_fight():
    ring = Ring(ANN, BOB).play(SCRUM, "block 6 6 6 6").rule("restore Bob").play("6")
    assert (ring.verdict, ring.state.aftermath().hurt) == (None, ())


def test_the_other_rulings():
    def ring():
        return Ring(ANN, side(BOB, BEN)).play(SCRUM)

    assert ring().rule("end").verdict.finish == "draw"
    assert ring().rule("end Ben").verdict.winner == 1
    assert ring().rule("turnover").asked == ("bob", "next")
    assert ring().rule("strength Ann +1").chances["block"] == 75
    assert ring().rule("reroll Ann").play("block 1").asked == ("ann", "reroll")
    assert ring().rule("stun Bob").footing("bob") == "stunned"
    assert ring().rule("knock-out Bob").state["bob"].hurt.harm == "knocked_out"
    assert ring().rule("injure Bob").play("6 6").state["bob"].hurt.harm == "dead"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("", "empty"),
        ("smite Bob", "no ruling"),
        ("down", "someone"),
        ("down Zed", "no fighter"),
        ("modifier Bob", "amount"),
        ("modifier Bob 99", "amount"),
        ("stun Ben", "out of the fight"),
    ],
)
def test_a_ruling_that_makes_no_sense_is_refused(words, cause):
    ring = Ring(ANN, side(BOB, BEN)).play(SCRUM).rule("remove Ben")
    with pytest.raises(LeagueError, match=cause):
        ring.rule(words)
