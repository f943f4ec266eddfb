import pytest

from league.errors import LeagueError
from league.games.engine.verdict import Finish
from league.games.pccs.game import GAME
from tests.games.pccs.script import Script, d, three_d6


@pytest.mark.parametrize(
    ("text", "asked", "by"),
    [("tap", "b", "b"), ("Tap-Out", "b", "b"), ("tap comet", "a", "b"), ("tap:Anvil", "gm", "a")],
)
def test_a_tap_is_by_whoever_is_named_or_else_asked(text, asked, by):
    assert GAME.read_declaration(Script().holding().state, text, asked).by == by


@pytest.mark.parametrize(("text", "asked"), [("tap", "a"), ("tap", "gm"), ("tap Nobody", "b")])
def test_a_tap_is_never_guessed_at(text, asked):
    with pytest.raises(LeagueError) as refusal:
        GAME.read_declaration(Script().holding().state, text, asked)
    assert '"tap Comet"' in refusal.value.hint


def test_other_words_are_not_declarations():
    assert GAME.read_declaration(Script().state, "tapestry", "a") is None


def test_the_gm_may_rule_a_fighter_surprised():
    script = Script().rule("surprise Anvil").play(1, d(100, 1))
    assert script.hold == ("b", "grab", "neck")
    assert script.state.is_helpless(script.a)


def test_a_modifier_lasts_until_it_is_changed():
    script = Script().holding().rule("modifier Anvil -3")
    assert script.make("a", "pin", three_d6(11)).make("a", "pin", three_d6(11)).hold[1] == "grab"
    assert script.rule("modifier Anvil 0").make("a", "pin", three_d6(13)).hold[1] == "pin"


def test_healing_stops_at_no_damage():
    script = Script().rule("damage Comet 3")
    assert script.rule("heal Comet 1").b.pd == 2
    assert script.rule("heal Comet 50").b.pd == 0


@pytest.mark.parametrize("finish", Finish)
def test_the_gm_may_rule_any_finish(finish):
    winner = "Comet" if finish.has_winner else ""
    script = Script().rule(f"finish {finish.label} {winner}")
    assert script.result == (1 if winner else None, finish)


def test_the_winner_may_come_first():
    assert Script().rule("finish Anvil by DQ").result == (0, "disqualification")


@pytest.mark.parametrize(
    ("text", "cause", "hint"),
    [
        ("", "not a ruling", "surprise NAME; strikes on|off"),
        ("stun Comet 2", "not a ruling", "damage NAME N"),
        ("damage Comet lots", "not a ruling", "damage NAME N"),
        ("damage Comet -4", "out of range", "1 to 999"),
        ("modifier Comet +21", "out of range", "-20 to 20"),
        ("surprise Big Tom", "Big Tom is not in this bout", "Anvil or Comet"),
        ("finish", "names no finish", "pinfall, submission"),
        ("finish pinfall", "needs a winner", "WINNER"),
        ("finish draw Anvil", "has no winner", "finish draw"),
    ],
)
def test_a_bad_ruling_is_refused_with_the_right_form(text, cause, hint):
    with pytest.raises(LeagueError, match=cause) as refusal:
        Script().rule(text)
    assert hint in refusal.value.hint
