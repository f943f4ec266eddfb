import pytest

from league.errors import LeagueError
from league.games.engine.verdict import Finish
from league.games.pccs.events import HoldTaken
from league.games.pccs.game import GAME
from tests.games.pccs.script import Script, d, enter, setup, three_d6, typed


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


@pytest.mark.parametrize(
    ("kind", "before", "after", "holds"),
    [
        ("singles", [], ["1"], [("b", "neck")]),
        ("singles", ["grab", "wait", "none", "1"], ["30", "1"], [("a", "arm"), ("b", "neck")]),
        ("ambush", [], ["30", "1"], [("b", "neck")]),
    ],
)
def test_surprise_waits_for_a_move_being_rolled_but_overrules_an_ambush(kind, before, after, holds):
    bout = setup(kind=kind)
    ruling = GAME.read_ruling(GAME.open(bout), ["surprise Anvil"], "seen", enter)
    events = typed(bout, [*before, ruling, *after])
    assert [(e.by, e.part) for e in events if isinstance(e, HoldTaken)] == holds


def test_strikes_are_switched_by_any_of_five_words():
    words = ("on", "Allow", "allowed", "off", "forbid")
    allowed = [Script().rule(f"strikes {word}").state.locked_strikes for word in words]
    assert allowed == [True, True, True, False, False]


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


@pytest.mark.parametrize(
    ("words", "result"),
    [
        ("Anvil by DQ", (0, "disqualification")),
        ("Comet by count out", (1, "count_out")),
        ("count out Comet", (1, "count_out")),
        ("Comet count out", (1, "count_out")),
        ("time limit draw", (None, "time_limit")),
    ],
)
def test_a_finish_may_be_several_words_and_the_winner_may_come_first(words, result):
    assert Script().rule(f"finish {words}").result == result


@pytest.mark.parametrize(
    ("text", "cause", "hint"),
    [
        ("", "not a ruling", "surprise NAME; strikes on|off"),
        ("stun Comet 2", "not a ruling", "damage NAME N"),
        ("damage Comet lots", "not a ruling", "damage NAME N"),
        ("surprise", "not a ruling", "surprise NAME"),
        ("strikes maybe", "not a ruling", "strikes on|off"),
        ("modifier on", "not a ruling", "modifier NAME"),
        ("modifier Comet 2 pd", "not a ruling", "modifier NAME"),
        ("heal Comet 2 sp", "not a ruling", "heal NAME N"),
        ("heal Comet 0", "out of range", "1 to 999"),
        ("finish Comet by double count out", "has no winner", "finish double_count_out"),
        ("finish double count out Comet", "has no winner", "finish double_count_out"),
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
