"""The games' refusals carry a code and a field, and their advice reads well with no terminal."""

import pytest

from league.errors import Code, LeagueError
from league.games.engine.game import Entrant, Terms
from league.games.wrestling.creation import Budget, faults, overspending
from league.games.wrestling.game import GAME
from league.remedies import NextStep
from tests.games.wrestling.script import entrant, match, sheet


def steps(hint):
    return [(part.command, part.parameters) for part in hint.parts if isinstance(part, NextStep)]


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("dance", Code.INVALID),
        ("damage A 1000", Code.INVALID),
        ("damage Z 3", Code.NOT_FOUND),
        ("run-in B against A", Code.UNAVAILABLE),
    ],
)
def test_a_refused_ruling_blames_its_words(words, code):
    ring, *_ = match()
    with pytest.raises(LeagueError) as refusal:
        GAME.read_ruling(ring, words.split(), "because", entrant)
    assert (refusal.value.code, refusal.value.field) == (code, "what")


@pytest.mark.parametrize(("shape", "field"), [([1], "sides"), ([1, 1], "type")])
def test_sides_that_cannot_fight_a_type_are_illegal(shape, field):
    with pytest.raises(LeagueError) as refusal:
        GAME.check_booking(shape, Terms("triple-threat"))
    assert (refusal.value.code, refusal.value.field) == (Code.ILLEGAL, field)


def test_too_little_weight_for_the_strength_blames_the_weight():
    [fault] = faults("Tom", sheet(strength=9, weight=4))
    assert (fault.code, fault.field) == (Code.ILLEGAL, "weight")


def test_a_sheet_over_budget_can_be_admitted_with_a_reason():
    [fault] = overspending("Tom", sheet(strength=8), Budget(36))
    assert (fault.code, fault.hint) == (Code.CANT_AFFORD, "take 2 off, or admit a boss or veteran.")
    assert steps(fault.hint) == [(None, {"over_budget": True, "reason": ...})]


def test_a_wrestler_with_no_sheet_needs_one_or_a_recorded_result():
    with pytest.raises(LeagueError) as refusal:
        GAME.prepare([[Entrant("a", "A")], [entrant("B")]], Terms())
    assert refusal.value.hint == "give them one, or use a recorded result."
    assert steps(refusal.value.hint) == [("wrestler.edit", {}), ("match.record", {})]
