import pytest

from league.bowl.rules.campaign.almanac import Deck, PlayingCard
from league.bowl.rules.campaign.team import CardPlay
from league.bowl.rules.fight.cards import card_declaration, cards_declared
from league.bowl.rules.fight.events import RulingApplied, RulingHeard, Turnover
from league.bowl.rules.game import GAME
from league.bowl.rules.harm import CardEffect
from league.errors import LeagueError
from league.games.engine.take import Take
from league.games.engine.verdict import Finish, Verdict
from tests.games.bowl.ring import HOLDS, SCRUM, STARE_DOWN, Ring, fighter, side

ANN, ART, BOB, BEN = map(fighter, ("Ann", "Art", "Bob", "Ben"))


def test_a_ruling_between_actions_takes_effect_at_once():
    ring = Ring(ANN, BOB).play(SCRUM).rule("down bob").play(HOLDS)
    assert (ring.footing("bob"), ring.waiting.options) == ("prone", ("foul", "flee", "stay"))


def test_a_ruling_in_the_middle_of_an_action_waits_for_it_to_finish():
    ring = Ring(side(ANN, ART), BOB).play(SCRUM, "ann block 6 3").rule("remove Ann")
    assert (ring.footing("ann"), ring.asked) == ("standing", ("ann", "armour"))
    assert ring.play("2").footing("ann") == "out"
    steps = GAME.steps(ring.lineup, Take(GAME, ring.events).play)
    assert [[t.total for t in step.throws] for step in steps if step.action == "armour"] == [[3, 2]]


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


@pytest.mark.parametrize(("amount", "strength"), [("+5", 8), ("-2", 1), ("-5", 1)])
def test_a_ruling_changes_strength_by_up_to_five_and_leaves_at_least_one(amount, strength):
    assert (
        Ring(ANN, BOB).play(SCRUM).rule(f"strength Ann {amount}").state["ann"].strength == strength
    )


@pytest.mark.parametrize("words", ["strength Ann 6", "strength Ann 0", "modifier"])
def test_an_amount_is_one_to_five_either_way(words):
    with pytest.raises(LeagueError, match="amount"):
        Ring(ANN, BOB).rule(words)


def test_a_reroll_ruling_gives_one():
    assert Ring(ANN, BOB).rule("reroll Ann").state.benches[0].rerolls == 1


def test_a_story_ruling_is_heard_and_changes_nothing():
    ring = Ring(ANN, BOB).play(SCRUM, "block").rule("story")
    assert (ring.seen(RulingHeard), ring.state.rulings) == ([RulingHeard("story", None, 0)], [])


def test_waiting_rulings_are_carried_out_in_order():
    ring = Ring(side(ANN, ART), BOB).play(SCRUM, "ann block").rule("stun Art").rule("restore Art")
    ring.play("3")
    assert [applied.effect for applied in ring.seen(RulingApplied)] == ["stun", "restore"]
    assert ring.footing("art") == "standing"


def test_a_ruling_on_someone_who_has_since_gone_does_nothing():
    ring = Ring(ANN, side(BOB, BEN)).play(SCRUM, "block").rule("stun Bob").play("6 6 6 6 6")
    assert (ring.footing("bob"), ring.state["bob"].hurt.harm) == ("out", "dead")


def test_nobody_falls_twice_and_restoring_the_standing_leaves_them_engaged():
    ring = Ring(ANN, BOB).play(SCRUM).rule("restore Bob")
    assert ring.state["bob"].engaged == {"ann"}
    assert ring.rule("stun Bob").rule("down Bob").footing("bob") == "stunned"


def test_a_turnover_ruling_needs_a_turn_that_is_still_going():
    assert Ring(ANN, BOB).rule("turnover").play(SCRUM).seen(Turnover) == []
    ring = Ring(ANN, BOB).play(SCRUM, "block").rule("turnover").play("1", HOLDS)
    assert ring.seen(Turnover) == [Turnover(0)]


def test_the_referee_may_overrule_the_result_while_the_knocked_out_roll():
    ring = Ring(ANN, BOB).play(SCRUM, "block 6 6 6 4 4").rule("end Bob").play("1")
    assert ring.verdict == Verdict(1, Finish.STIPULATION, 1)


@pytest.mark.parametrize("script", ["lightning", "ann", "ann blitz"])
def test_a_ruling_in_the_middle_of_choosing_starts_the_choice_afresh(script):
    ring = Ring(side(ANN, wizard=True), side(BOB, BEN)).play(STARE_DOWN, script).rule("stun Bob")
    assert (ring.asked, ring.footing("bob")) == (("ann", "next"), "stunned")


def test_a_name_is_taken_exactly_before_it_is_taken_loosely():
    ring = Ring(fighter("Sam"), fighter("Sam!"))
    assert [
        GAME.read_ruling(ring.state, ["stun", name], "", None).detail["who"]
        for name in ("Sam", "Sam!")
    ] == ["sam", "sam!"]


@pytest.mark.parametrize(
    ("effect", "holder", "target", "by", "who"),
    [
        (CardEffect.STUN, "ann", "bob", "ann", "bob"),
        (CardEffect.STUN, None, "Bob", "gm", "bob"),
        (CardEffect.STUN, "someone outside", "Bob", "gm", "bob"),
        (CardEffect.STORY, "ann", "a doorman", "ann", None),
        (CardEffect.REROLL, "ann", None, "ann", "ann"),
        (CardEffect.REROLL, "ann", "Bob", "ann", "bob"),
        (CardEffect.REROLL, None, "Bob", "gm", "bob"),
    ],
)
def test_a_card_is_a_ruling_by_its_holder(effect, holder, target, by, who):
    ring = Ring(ANN, BOB).rule("story")
    play = CardPlay("hash", holder, PlayingCard("Trick", Deck.DIRTY_TRICKS, "", effect), target)
    declared = card_declaration(ring.state, play)
    assert (declared.by, declared.detail["who"], declared.reason) == (by, who, "Trick")
    assert cards_declared(ring.play(declared).events) == {"hash"}


def test_the_referees_reroll_card_must_name_someone():
    card = PlayingCard("Trick", Deck.DIRTY_TRICKS, "", CardEffect.REROLL)
    with pytest.raises(LeagueError, match="must fall on someone"):
        card_declaration(Ring(ANN, BOB).state, CardPlay("hash", None, card))


def test_someone_who_was_removed_can_be_restored():
    ring = Ring(ANN, side(BOB, BEN)).play(SCRUM).rule("remove Ben").rule("restore Ben")
    assert ring.footing("ben") == "standing"
