"""The audit, the commentary and the gauges of a short match with typed dice."""

from dataclasses import replace

import pytest

from league.games.engine.game import Terms
from league.games.engine.play import DiceMode, Seats
from league.games.engine.take import Take, ring_bell
from league.games.engine.telling import Modifier
from league.games.wrestling.game import GAME
from league.games.wrestling.sheet import read_move
from league.games.wrestling.telling.lines import LINES
from tests.games.wrestling.roster import ROSTER
from tests.games.wrestling.script import entrant, sheet

STRIKER = replace(sheet("Striker", strength=8), moves=(read_move("Lariat:body_blow"),))
SETUP = GAME.prepare([[entrant("Al", STRIKER)], [entrant("Bo", sheet(charisma=7))]], Terms())


def played(typed, *more):
    opening = [ring_bell(GAME, SETUP), Seats(DiceMode.TABLE, ("al", "bo"))]
    return Take(GAME, opening).advance("", [*typed.split(), *more])


def test_a_step_shows_each_die_with_its_named_modifiers_and_whose_rule_applied():
    initiative, blow = GAME.steps(SETUP, played("9 2 body_blow 7 3 15 80").events)
    assert initiative.outcome == "Al goes first, then Bo."
    assert (blow.actor, blow.action, blow.target) == ("al", "Body Blow", "bo")
    assert blow.throws[0].modifiers == (Modifier("Strength", 8), Modifier("Striker", 1))
    assert [throw.total for throw in blow.throws] == [16, 9, 15, 80]
    assert blow.outcome == (
        "Al wins the roll, 16 to 9. Bo takes 1 damage. Stun: 15 is within 20. "
        "Bo is stunned for 1 turn. No knock-down: 80 is over 50."
    )
    assert blow.endurance == {"al": 42, "bo": 35}
    assert {rule.origin for rule in blow.rules} == {"book", "ruling"}


def test_a_boost_is_a_modifier_of_its_own():
    events = played("9 2 taunt 9 1 strength wait 9 2 body_blow 1 10").events
    names = [modifier.name for modifier in GAME.steps(SETUP, events)[-1].throws[0].modifiers]
    assert names == ["Strength", "taunt", "Striker"]


def ruling(text):
    return GAME.read_ruling(GAME.open(SETUP), text.split(), "the bell", entrant)


def totals(*answers):
    steps = GAME.steps(SETUP, played(*answers).events)
    return [(step.action, [throw.total for throw in step.throws]) for step in steps]


def test_a_roll_that_a_chant_broke_into_is_told_whole_after_it():
    assert totals("9 2 body_blow 7 chant 9 1 4 10")[1:] == [
        ("Crowd Chant", [16, 7, 11]),
        ("Body Blow", [16, 16]),
    ]


def test_initiative_that_a_ruling_broke_into_is_told_whole_after_it():
    assert totals("9", ruling("heal Bo 1"), "2") == [("Ruling: heal", []), ("Initiative", [15, 8])]


def test_declarations_inside_declarations_each_keep_their_own_dice():
    answers = ("9 2 body_blow 7 chant 9", ruling("damage Al 1"), "99", "1", "4", "10")
    assert totals(*answers)[1:] == [
        ("Ruling: damage", [99]),
        ("Crowd Chant", [16, 7, 11]),
        ("Body Blow", [16, 16]),
    ]


def test_what_follows_a_ruling_is_not_put_down_to_it():
    events = played("9 2 cheap_shot 9 1", ruling("referee down"), "agility").events
    assert [step.outcome for step in GAME.steps(SETUP, events)[-2:]] == [
        "The referee is down.",
        "Bo's Agility falls by 3 for 2 turns.",
    ]


@pytest.mark.parametrize(
    ("dodge", "said"), [("10", "Bo wins the roll, 16 to 10."), ("4", "Bo wins the tie, 10 to 10.")]
)
def test_a_miss_names_who_won_the_roll(dodge, said):
    assert GAME.steps(SETUP, played(f"9 2 body_blow 1 {dodge}").events)[1].outcome == said


def test_every_call_of_an_attack_names_the_attacker_and_then_the_target():
    attacks = [key for key in LINES if key.startswith(("hit.", "miss.", "grapple", "cover"))]
    lines = [line for key in attacks for line in LINES[key]]
    assert [line for line in lines if not 0 <= line.find("{a}") < line.find("{b}")] == []


def test_commentary_says_when_a_dive_is_spoiled():
    calls = GAME.commentary(SETUP, played("2 9 turnbuckle body_blow 9 1").events)
    assert calls[-1].text in [line.format(a="Bo") for line in LINES["spoiled.dive"]]


def test_nobody_has_a_condition_once_the_match_is_over():
    ring = played("9 2 body_blow 7 3 15 20", ruling("finish draw")).state
    assert [gauge.notes for gauge in GAME.gauges(ring)] == [(), ()]


def test_a_ruling_is_a_step_with_the_gms_reason():
    step = GAME.steps(SETUP, played("9 2", ruling("damage Bo 3"), "99").events)[-1]
    assert (step.actor, step.endurance["bo"], len(step.throws)) == ("gm", 33, 1)
    assert (step.rules[0].text, step.rules[0].origin) == ("the bell", "GM")


def test_gauges_show_conditions_with_the_turns_left():
    ring = played("9 2 body_blow 7 3 15 20").state
    bo = GAME.gauges(ring)[1]
    assert (bo.left, bo.full, bo.notes) == (35, 36, ("stunned 1", "prone", "can chant"))


def test_commentary_uses_the_wrestlers_own_moves_and_marks_the_highlights():
    setup = GAME.prepare([[ROSTER[0]], [ROSTER[2]]], Terms())
    calls = GAME.commentary(setup, Take(GAME, [ring_bell(GAME, setup)]).advance("seed").events)
    story = " ".join(call.text for call in calls)
    assert any(move in story for move in ("Spinebuster", "Running Powerslam", "Chokeslam"))
    finishers = ("Anvil Drop", "Forge Hammer", "Landslide", "Last Orders")
    marked = [call.text for call in calls if call.highlight == "finisher"]
    assert marked
    assert all(any(name in text for name in finishers) for text in marked)
    assert calls[-1].highlight == "fall"


def test_names_are_never_taken_for_templates():
    odd = [[entrant("{b.__class__} {0}")], [entrant("}{")]]
    setup = GAME.prepare(odd, Terms())
    calls = GAME.commentary(setup, Take(GAME, [ring_bell(GAME, setup)]).advance("seed").events)
    assert "{b.__class__} {0} vs }{" in calls[0].text
