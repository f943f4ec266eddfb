"""What goes on the record: who did what to whom, and nothing that didn't happen."""

from pkgutil import iter_modules

import pytest

from league.games.engine.play import Declared
from league.games.engine.verdict import Finish
from league.games.wrestling import outcomes
from league.games.wrestling.game import GAME
from league.games.wrestling.outcomes.condition import Floored, Healed, Hit
from league.games.wrestling.outcomes.course import Fall, TurnCame
from league.games.wrestling.outcomes.position import (
    Escaped,
    Exposed,
    Faced,
    Fled,
    Held,
    Kept,
    Released,
)
from league.games.wrestling.table import RingTable
from tests.games.wrestling.script import (
    EXECUTE,
    LOSE,
    NO,
    TIE,
    WIN,
    Script,
    asked,
    d4,
    d10,
    d20,
    grappled,
    match,
    ready,
    set_up_dive,
    sheet,
    turn,
)


def kinds(outcomes):
    return " ".join(type(outcome).__name__ for outcome in outcomes)


def only(kind, outcomes):
    return [outcome for outcome in outcomes if isinstance(outcome, kind)]


@pytest.mark.parametrize(
    ("counter", "recorded"),
    [
        (("body_blow", *TIE), "Opposed"),
        (("finisher_2", d10(1), d4(4)), "Opposed"),
        (("flying", *TIE, NO), "Opposed Hurt Chanced"),
    ],
)
def test_a_miss_records_only_its_roll_and_its_cost(counter, recorded):
    ring, a, b = match()
    ready(b, a)
    assert kinds(turn(ring, a, "body_blow", *LOSE, *counter)) == f"Opposed {recorded}"


@pytest.mark.parametrize("move", ["irish_whip", "toss"])
def test_a_whip_is_a_hit_with_no_damage(move):
    ring, a, _ = match()
    assert only(Hit, turn(ring, a, move, *WIN, NO)) == [Hit(move, "a", "b", ())]


def test_a_dive_that_is_met_coming_down_is_the_targets_hit():
    ring, a, _ = match()
    set_up_dive(ring, a, "ropes")
    (hit,) = only(Hit, turn(ring, a, "flying", *LOSE, NO))
    assert (hit.by, hit.on) == ("b", "a")


def test_fleeing_and_baring_the_turnbuckle_are_put_down_to_who_did_them():
    ring, a, b = match()
    turn(ring, a, "ropes")
    assert turn(ring, b, "flee") + turn(ring, b, "rip_cushion") == [
        TurnCame("b"),
        Fled("b", "a"),
        Exposed("b"),
    ]


def test_a_slam_that_only_equals_the_total_shows_no_excess():
    ring, a, b = grappled()
    b.endurance = 20
    (hit,) = only(Hit, turn(ring, a, "power", *EXECUTE, d20(14), NO))
    assert hit.damage == (("base", 3),)


def test_a_wrestler_slammed_to_no_endurance_goes_down_once():
    ring, a, b = grappled()
    b.endurance = 1
    assert only(Floored, turn(ring, a, "drop", *EXECUTE, d20(1))) == [Floored("b")]


def test_a_count_and_a_fall_name_the_wrestlers_and_a_loser_with_enough_left_gains_nothing():
    ring, a, b = match(match_type="2/3 falls", pin_counts=1)
    b.prone, b.endurance = 2, 12
    outcomes = turn(ring, a, "pin", *WIN)
    assert only(Kept | Fall | Healed, outcomes) == [Kept("a", 0, 0), Fall("a", "b", Finish.PINFALL)]


def test_a_climb_is_a_fall_on_the_opponent():
    ring, a, _ = match(match_type="cage")
    a.climbed = 2
    assert only(Fall, turn(ring, a, "climb")) == [Fall("a", "b", Finish.STIPULATION)]


def test_the_tagger_is_the_one_asked_for_the_partner():
    ring, a, *_ = match([sheet()] * 3, sheet())
    assert asked(ring, a, "tag", "C").asked == ["a move", "a partner"]


def test_in_a_crowd_a_small_choice_is_still_no_key_moment():
    ring, a, *_ = match(*[sheet()] * 3)
    assert asked(ring, a, "B", "pick_up", "bat").asked == ["a target", "a move", "a weapon"]


def test_a_cheap_shot_is_a_hit_with_no_damage():
    ring, a, _ = match()
    outcomes = turn(ring, a, "cheap_shot", *WIN, "agility")
    assert only(Hit, outcomes) == [Hit("cheap_shot", "a", "b", ())]


def test_an_escape_is_the_victims():
    ring, a, b = grappled(escapes=1)
    assert turn(ring, b, d10(6), d10(5))[-1] == Escaped("b")
    Held("submission", "a", "b").apply(ring)
    assert turn(ring, a, "hold", "stamina", d20(1), d10(10))[-1] == Escaped("b")


@pytest.mark.parametrize(
    ("perch", "swing"), [(None, ("weapon", *TIE)), ("ropes", ("weapon_dive", *TIE, NO))]
)
def test_a_disqualification_is_a_fall_on_the_one_who_swung(perch, swing):
    ring, a, _ = match()
    a.weapon, a.perch, a.seen_by = "bat", perch, a.facing
    assert only(Fall, turn(ring, a, *swing)) == [Fall("b", "a", Finish.DISQUALIFICATION)]


def test_keeping_a_grapple_on_rolls_nothing():
    ring, a, b = grappled()
    assert (turn(ring, a, "hold"), b.held.kind) == ([], "grapple")


def test_a_counter_turns_a_wrestler_to_face_their_attacker():
    ring, _, b, c = match(*[sheet()] * 3)
    assert only(Faced, turn(ring, c, "B", "body_blow", *LOSE, "wait")) == [
        Faced("c", "b"),
        Faced("b", "c"),
    ]
    assert turn(ring, b, "C", "wait") == []


def test_whether_to_arm_a_finisher_is_a_key_moment():
    ring, a, b = match()
    ready(a, b)
    a.weapon = "bat"
    assert asked(ring, a, "finisher_1", "bare", *TIE).asked[1] == "a finisher!"


def test_a_hold_that_is_already_lost_is_not_given_up_again():
    ring, a, _ = match()
    Held("submission", "a", "b").apply(ring)
    stun = Declared("gm", "stun", {"on": "a", "turns": 1})
    damage = Declared("gm", "damage", {"on": "b", "points": 99})
    outcomes = turn(ring, a, "hold", "stamina", d20(20), d10(1), stun, damage, NO)
    assert (ring.verdict, only(Released, outcomes)) == (None, [])


def test_a_match_with_no_record_is_spared_the_working(monkeypatch):
    monkeypatch.setattr(Script, "recording", False)
    ring, a, b = grappled()
    assert kinds(turn(ring, a, "power", *EXECUTE, d20(1), NO)) == "Hit Floored"
    b.stun = 2
    assert kinds(turn(ring, a, "body_blow", NO, NO)) == "Hit"


@pytest.mark.parametrize(("wrestlers", "recording"), [(2, True), (3, False)])
def test_a_move_that_no_bystander_can_interrupt_is_spared_the_watch(wrestlers, recording):
    ring, a, b, *_ = match(*[sheet()] * wrestlers)
    table = Script(ring, [])
    table.recording = recording
    ring_table = RingTable(table)
    assert ring_table.between(a, b) is ring_table


def test_the_game_names_every_module_of_outcomes_so_that_the_log_can_be_read():
    found = iter_modules(outcomes.__path__, f"{outcomes.__name__}.")
    assert sorted(GAME.event_modules) == [module.name for module in found]
