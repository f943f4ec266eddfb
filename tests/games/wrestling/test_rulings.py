"""A GM's rulings, from the words typed to what they do."""

import pytest

from league.errors import LeagueError
from league.games.engine.game import Terms
from league.games.engine.play import Declared
from league.games.engine.verdict import Finish
from league.games.wrestling.game import GAME
from league.games.wrestling.outcomes.course import Left
from league.games.wrestling.outcomes.position import Held
from tests.games.wrestling.script import (
    NO,
    TIE,
    WIN,
    d10,
    d100,
    declare,
    entrant,
    grappled,
    match,
    moves,
    rounds_pass,
    sheet,
    turn,
    whole_round,
)


def ruling(ring, text):
    return GAME.read_ruling(ring, text.split(), "a reason", entrant)


def rule(ring, text, *dice):
    return declare(ring, ruling(ring, text), *dice)


def test_a_modifier_counts_for_the_next_opposed_roll_only():
    ring, a, b = match()
    rule(ring, "Modifier a +2")
    turn(ring, a, "body_blow", d10(4), d10(5), NO, NO)
    turn(ring, a, "body_blow", *TIE)
    assert b.endurance == 35


def test_a_modifier_ruled_between_the_dice_counts_for_that_roll():
    ring, a, b = match()
    turn(ring, a, "body_blow", d10(5), ruling(ring, "mod B -1"), d10(5), NO, NO)
    assert b.endurance == 35


def test_ruled_damage_calls_for_the_stun_check_and_healing_gives_it_back():
    ring, a, _ = match()
    rule(ring, "damage A 5", d100(20))
    rule(ring, "heal A 3")
    assert (a.endurance, a.stun) == (34, 2)


def test_a_ruled_stun_costs_the_turn_that_was_being_asked_for():
    ring, a, _ = match()
    turn(ring, a, ruling(ring, "stun A for 2 turns"))
    assert a.stun == 3


def test_stunning_a_pinner_between_the_dice_ends_the_pin():
    ring, a, b = match(pin_counts=1)
    b.prone, b.endurance = 2, 1
    turn(ring, a, "pin", d10(10), ruling(ring, "stun A"), d10(1))
    assert (ring.verdict, b.held) == (None, None)


def test_a_weapon_goes_unpunished_only_while_the_referee_is_down():
    ring, a, b = match()
    rule(ring, "weapon A baseball bat")
    rule(ring, "ref down")
    turn(ring, a, "weapon", *WIN, NO, NO)
    assert (ring.verdict, b.endurance) == (None, 32)
    rule(ring, "referee back up")
    turn(ring, a, "weapon", *TIE)
    assert ring.verdict.finish is Finish.DISQUALIFICATION


def test_a_run_in_attacks_one_wrestler_for_some_turns_and_can_score_no_fall():
    ring, a, b = match()
    rule(ring, "run in Doc Sly against B 1")
    guest = ring.fighters["doc sly"]
    assert (guest.foes, a.foes, b.foes) == ((b,), (b,), (a, guest))
    turn(ring, guest, "body_blow", *WIN, NO, d100(1))
    assert "pin" not in moves(ring, guest)
    rounds_pass(ring)
    whole_round(ring, d10(3), d10(2), d10(1), "wait", "A", "wait", "wait")
    assert ring.active == [a, b]


def test_someone_who_has_been_eliminated_may_run_in():
    ring, a, _, c = match(sheet(), sheet(), sheet(), match_type="elimination")
    Left("c").apply(ring)
    rule(ring, "run-in C against A")
    assert (c.status, c.foes) == ("guest", (a,))


def test_waived_finishers_need_no_damage_first():
    ring, a, b = match()
    rule(ring, "waive finishers")
    for _ in range(2):
        turn(ring, a, "finisher_1", *WIN, NO)
    assert b.endurance == 32


@pytest.mark.parametrize(
    ("text", "winner", "finish"),
    [
        ("finish B by DQ", 1, "disqualification"),
        ("finish a count out", 0, "count_out"),
        ("end B wins by pin", 1, "pinfall"),
        ("finish A via ko", 0, "knockout"),
        ("finish double dq", None, "double_disqualification"),
        ("finish time limit draw", None, "time_limit"),
        ("finish draw", None, "draw"),
        ("finish double count-out", None, "double_count_out"),
        ("finish no contest", None, "no_contest"),
    ],
)
def test_the_gm_can_rule_any_finish(text, winner, finish):
    ring, *_ = match()
    rule(ring, text)
    assert (ring.verdict.winner, ring.verdict.finish) == (winner, finish)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "referee down|up"),
        ("dance A", "modifier NAME +2; damage NAME 3"),
        ("damage A", "damage NAME 3"),
        ("damage A 0", "from 1 to 999"),
        ("heal 3", "heal NAME 3"),
        ("stun Z", "Z is not in this match"),
        ("weapon A sword", "chair|guitar"),
        ("finish pinfall", "finish NAME FINISH"),
        ("finish A draw", "finish NAME FINISH"),
        ("run-in A against B", "in this match already"),
        ("run-in Z B", "run-in NAME against NAME"),
        ("run-in against B", "run-in NAME against NAME"),
        ("run-in Z against", "run-in NAME against NAME"),
        ("stun", "stun NAME [TURNS]"),
        ("stun 2", "2 is not in this match"),
        ("stun A 0", "from 1 to 999"),
        ("heal A 1000", "from 1 to 999"),
        ("modifier A -1000", "from -999 to 999"),
        ("referee sideways", "referee down|up"),
        ("waive finishers now", "write it as: waive-finishers"),
        ("finish time li mit draw", "finish NAME FINISH"),
        ("finish by pinfall", "finish NAME FINISH"),
    ],
)
def test_a_misworded_ruling_is_told_the_form(text, said):
    with pytest.raises(LeagueError) as refusal:
        ruling(match()[0], text)
    assert said in f"{refusal.value.message} {refusal.value.hint}"


def named(*names):
    return GAME.open(GAME.prepare([[entrant(name)] for name in names], Terms()))


@pytest.mark.parametrize(
    ("text", "what", "detail"),
    [
        ("bonus Big Tom 999", "modifier", {"on": "big tom", "value": 999}),
        ("modifier Unit 9 -999", "modifier", {"on": "unit 9", "value": -999}),
        ("hurt Big Tom 1", "damage", {"on": "big tom", "points": 1}),
        ("waive", "waive-finishers", {}),
        ("waive finisher", "waive-finishers", {}),
        ("stun Big Tom", "stun", {"on": "big tom", "turns": 1}),
        ("stun Big Tom for 1 turn", "stun", {"on": "big tom", "turns": 1}),
        ("stun Big Tom 4 turns", "stun", {"on": "big tom", "turns": 4}),
        ("stun Unit 9", "stun", {"on": "unit 9", "turns": 1}),
        ("stun Unit 9 2", "stun", {"on": "unit 9", "turns": 2}),
        ("weapon Big Tom mic", "weapon", {"on": "big tom", "weapon": "microphone"}),
        ("weapon Big Tom steel chair", "weapon", {"on": "big tom", "weapon": "chair"}),
    ],
)
def test_a_ruling_is_recorded_in_one_form_however_it_is_worded(text, what, detail):
    assert ruling(named("Big Tom", "Unit 9"), text) == Declared("gm", what, detail, "a reason")


@pytest.mark.parametrize(
    ("text", "guest", "turns"),
    [
        ("run-in Z against B", "Z", 3),
        ("interference Z vs B for 5 turns", "Z", 5),
        ("interfere Hang On Harry on B 2", "Hang On Harry", 2),
        ("run-in On Fire against B", "On Fire", 3),
    ],
)
def test_a_run_in_lasts_three_turns_unless_told(text, guest, turns):
    detail = ruling(match()[0], text).detail
    assert (detail["guest"]["name"], detail["on"], detail["turns"]) == (guest, "b", turns)


def test_a_ruling_takes_the_name_that_a_wrestler_is_billed_under_or_any_other():
    ring, *_ = match()
    for name, league_finds in (("B", "Z"), ("Bull", "B"), ("Big Bull", "B")):
        stun = GAME.read_ruling(ring, ["stun", name], "why", lambda _, n=league_finds: entrant(n))
        assert stun.detail["on"] == "b"


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("stun E", "E is not at the ring"),
        ("stun D", "D is not at the ring"),
        ("run-in Y against B", "B is not legal"),
        ("finish Z by pinfall", "Z only ran in"),
    ],
)
def test_a_ruling_cannot_reach_everyone(text, why):
    ring, *_ = match([sheet(), sheet()], [sheet(), sheet()], sheet(), match_type="gauntlet")
    Left("d").apply(ring)
    rule(ring, "run-in Z against A")
    with pytest.raises(LeagueError, match=why):
        ruling(ring, text)


def test_modifiers_add_up():
    ring, a, _ = match()
    rule(ring, "modifier A +2")
    rule(ring, "modifier A +3")
    assert a.ruled == 5


@pytest.mark.parametrize(
    ("text", "by", "what"),
    [
        ("chant", "a", "chant"),
        ("Crowd Chant", "a", "chant"),
        ("chant B", "b", "chant"),
        ("crowd chant:B", "b", "chant"),
        ("submit:b", "b", "tap"),
    ],
)
def test_a_declaration_is_for_whoever_is_asked_unless_it_names_another(text, by, what):
    ring, *_ = match(sheet(charisma=7), sheet(charisma=7))
    Held("submission", "a", "b").apply(ring)
    assert GAME.read_declaration(ring, text, "a") == Declared(by, what, {})


@pytest.mark.parametrize(
    ("name", "why"),
    [("A", "only once"), ("B", "takes Charisma 7, and theirs is 5"), ("C", "not in the match")],
)
def test_a_chant_that_is_refused_is_told_why(name, why):
    ring, a, *_ = match(*(sheet(charisma=n) for n in (7, 5, 7)), match_type="gauntlet")
    a.chanted = True
    with pytest.raises(LeagueError, match=why):
        GAME.read_declaration(ring, f"chant:{name}", "a")


def test_a_declaration_from_another_take_does_nothing_where_it_no_longer_applies():
    ring, *_ = grappled(sheet(charisma=7))
    run_in = ruling(ring, "run-in Z against A")
    declare(ring, run_in)
    stale = [Declared("b", "chant", {}), Declared("a", "tap", {}), Declared("b", "tap", {}), run_in]
    assert [declare(ring, declared) for declared in stale] == [[]] * 4


def test_a_wrestler_in_a_submission_may_chant_without_tapping_out():
    ring, *_ = match()
    Held("submission", "a", "b").apply(ring)
    assert declare(ring, Declared("b", "chant", {})) == []


def test_only_someone_in_a_submission_can_tap_out():
    ring, *_ = grappled()
    assert GAME.read_declaration(ring, "taunt", "b") is None
    with pytest.raises(LeagueError, match="B is in no submission"):
        GAME.read_declaration(ring, "tap out", "b")


def test_nobody_taps_out_while_they_are_free():
    with pytest.raises(LeagueError, match="A is in no submission"):
        GAME.read_declaration(match()[0], "tap", "a")
