"""What a wrestler is offered, who is asked, and the chances that they are shown."""

import pytest

from league.games.wrestling.legal import free_moves, turn_moves
from league.games.wrestling.moves.body_blow import BODY_BLOW
from league.games.wrestling.moves.catalog import MOVES
from league.games.wrestling.moves.crowd import CHANT
from league.games.wrestling.moves.grapple import GRAPPLE
from league.games.wrestling.outcomes.course import Invaded
from league.games.wrestling.outcomes.position import Held
from tests.games.wrestling.script import (
    EXECUTE,
    LOSE,
    NO,
    TIE,
    WIN,
    asked,
    d10,
    d20,
    grappled,
    lineup,
    match,
    moves,
    ready,
    sheet,
    turn,
)

PAIR = [sheet(), sheet()]
ATTACKS = "body_blow cheap_shot grapple irish_whip turnbuckle ropes toss"
STANDING = {*ATTACKS.split(), "taunt", "defend", "pick_up", "rip_cushion", "leave", "wait"}
COUNTERS = {"body_blow", "cheap_shot", "flying", "grapple", "irish_whip", "taunt", "wait"}
KINDS = ("body_blow", "flying", "power", "drop", "submission")


def changes(words, usual):
    """Such as `+pin -toss`."""
    return {f"+{w}" for w in {*words} - usual} | {f"-{w}" for w in usual - {*words}}


def staged(mine, theirs, *sides, **terms):
    ring, a, b, *_ = match(*sides, **terms)
    for fighter, state in ((a, mine), (b, theirs)):
        for name, value in state.items():
            setattr(fighter, name, value)
    return ring, a, b


OUT, STUNNED, PRONE, ARMED = {"outside": True}, {"stun": 2}, {"prone": 2}, {"weapon": "bat"}
NO_ATTACKS = " ".join(f"-{word}" for word in ATTACKS.split())
ON_THE_FLOOR = "-irish_whip -turnbuckle -ropes -rip_cushion -leave +enter"


@pytest.mark.parametrize(
    ("mine", "theirs", "match_type", "differences"),
    [
        ({}, {}, None, ""),
        ({}, PRONE, None, "+pin"),
        (PRONE, {}, None, ""),
        ({}, STUNNED, None, "+power +drop +submission"),
        (ARMED, {}, None, "+weapon -pick_up"),
        ({}, {"perch": "ropes"}, None, "+flee"),
        ({}, OUT, None, NO_ATTACKS),
        (OUT, {}, None, f"{NO_ATTACKS} {ON_THE_FLOOR}"),
        (OUT, OUT | PRONE, None, ON_THE_FLOOR),
        ({}, {}, "cage", "+climb -toss -leave"),
        ({}, {"climbed": 1} | PRONE, "cage", "+climb -toss -leave -grapple"),
        ({}, STUNNED, "battle royal", "+power +drop +submission +throw_out -toss -leave"),
    ],
)
def test_what_a_free_wrestler_may_do(mine, theirs, match_type, differences):
    ring, a, _ = staged(mine, theirs, match_type=match_type)
    assert changes(moves(ring, a), STANDING) == set(differences.split())


@pytest.mark.parametrize(
    ("mine", "theirs", "words"),
    [
        ({"perch": "ropes"}, {}, "flying release"),
        ({"perch": "ropes"} | ARMED, {}, "flying weapon_dive release"),
        ({"perch": "ropes"}, OUT, "release"),
        ({"climbed": 1}, {}, "climb release"),
    ],
)
def test_a_dive_or_a_climb_can_only_be_carried_on_or_given_up(mine, theirs, words):
    ring, a, b = staged(mine, theirs, match_type="ladder")
    a.seen_by = b
    assert moves(ring, a) == tuple(words.split())


@pytest.mark.parametrize(
    ("kind", "stun", "specials"),
    [("grapple", 2, ("power", "drop", "submission")), ("pin", 2, ()), ("submission", 2, ())],
)
def test_only_a_grapple_leads_to_a_special_move(kind, stun, specials):
    ring, a, _ = staged({}, {"stun": stun})
    Held(kind, "a", "b").apply(ring)
    assert moves(ring, a) == (*specials, "hold", "release")


def test_the_ropes_can_be_crossed_once_a_turn():
    ring, a, _ = match()
    assert "enter" not in asked(ring, a, "leave", "wait").offered
    assert "leave" not in asked(ring, a, "enter", "wait").offered
    ring, a, _ = grappled()
    assert "leave" in asked(ring, a, "release", "wait").offered


def test_the_cushion_comes_off_once():
    ring, a, _ = match()
    turn(ring, a, "rip_cushion")
    assert changes(moves(ring, a), STANDING) == {"-rip_cushion"}


@pytest.mark.parametrize(("match_type", "more"), [("tag", {"+tag"}), ("tornado", set())])
def test_a_tag_needs_a_partner_on_the_apron(match_type, more):
    ring, a, *_ = match(PAIR, PAIR, match_type=match_type)
    assert changes(moves(ring, a), STANDING) == more


def test_a_third_wrestler_can_strike_a_holder_but_not_touch_the_one_held():
    ring, a, b, c = grappled(sheet(), sheet(), sheet())
    c.facing = a
    assert changes(moves(ring, c), STANDING) == {"-grapple"}
    c.facing = b
    assert changes(moves(ring, c), STANDING) == set(NO_ATTACKS.split())


def test_only_a_dives_target_can_flee_it():
    ring, a, _, c = match(sheet(), sheet(), sheet())
    turn(ring, a, "B", "ropes")
    assert (c.facing, "flee" in moves(ring, c)) == (a, False)


def test_someone_who_runs_in_can_neither_win_nor_lose_a_fall():
    ring, a, b = match(match_type="cage+no-dq")
    Invaded(lineup(sheet(), sheet(), sheet()).sides[2][0], "b", 3).apply(ring)
    guest = b.facing = ring.fighters["c"]
    guest.prone = b.prone = a.prone = 2
    assert not {"pin", "climb"} & {*turn_moves(ring, guest, True)}
    assert "pin" not in moves(ring, b)


@pytest.mark.parametrize(
    ("mine", "theirs", "opening", "differences"),
    [
        ({}, ARMED, "counter", ""),
        ({}, ARMED, "weapon_counter", "+disarm"),
        (ARMED, {}, "weapon_counter", "+weapon"),
        (OUT, OUT, "whip_counter", "-irish_whip"),
        (ARMED, {}, "free_shot", "-flying -grapple -irish_whip -taunt"),
        ({"dejected_until": 9}, {}, "free_shot", "-flying -grapple -irish_whip -taunt"),
    ],
)
def test_what_can_be_made_of_an_opening(mine, theirs, opening, differences):
    ring, a, b = staged(mine, theirs)
    assert changes(free_moves(ring, a, b, opening), COUNTERS) == set(differences.split())


@pytest.mark.parametrize("state", [STUNNED, {"climbed": 1}])
def test_there_is_no_counter_from_the_stunned_or_a_climber(state):
    ring, a, b = staged(state, {})
    assert free_moves(ring, a, b, "counter") == ()


def test_there_is_no_counter_from_a_holder():
    ring, _, _, c = grappled(sheet(), sheet(), sheet())
    assert asked(ring, c, "A", "body_blow", *LOSE).asked[-1] == "a dodge"


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("place", [0, 1])
def test_a_ready_finisher_is_offered_wherever_its_kind_is_and_as_any_counter(kind, place):
    other = "Other:power" if kind != "power" else "Other:flying"
    pair = (other, f"It:{kind}") if place else (f"It:{kind}", other)
    word = f"finisher_{place + 1}"
    for mine, theirs in (({}, {}), ({}, STUNNED), ({"perch": "ropes"}, {})):
        ring, a, b = staged(mine, theirs, sheet(finishers=pair))
        a.seen_by = b
        assert word not in moves(ring, a) + free_moves(ring, a, b, "counter")
        ready(a, b)
        assert (word in moves(ring, a)) == (kind in moves(ring, a))
        assert word in free_moves(ring, a, b, "counter")


def test_a_power_finisher_needs_the_strength_even_as_a_counter():
    ring, a, b = grappled(sheet(), sheet(weight=10))
    ready(a, b)
    assert moves(ring, a) == ("drop", "submission", "hold", "release")
    a.let_go()
    assert changes(free_moves(ring, a, b, "counter"), COUNTERS) == {"+finisher_1"}


@pytest.mark.parametrize(
    ("answers", "requests"),
    [
        (("body_blow", *WIN, NO, NO), "a body_blow, b dodge, b stun~, b knock_down~"),
        (("body_blow", *LOSE, "wait"), "a body_blow, b dodge, b counter!"),
        (("cheap_shot", *WIN, "agility"), "a cheap_shot, b dodge, a weaken"),
        (("taunt", *WIN, "charisma"), "a taunt, b retort, a boost"),
        (("irish_whip", *WIN, NO), "a irish_whip, b resist, b stun~"),
        (("toss", *LOSE, "wait"), "a toss, b resist, b whip_counter!"),
        (("pick_up", "bat"), "a weapon"),
    ],
)
def test_who_is_asked_for_what(answers, requests):
    ring, a, _ = match()
    assert asked(ring, a, *answers).asked == ["a move", *requests.split(", ")]


def test_a_special_move_and_the_first_struggle_are_key_moments():
    ring, a, _ = grappled()
    assert asked(ring, a, "drop", *EXECUTE, d20(1), NO).asked[3] == "a damage"
    ring, a, _ = grappled()
    struggle = ("stamina", d20(1), d10(10))
    first = asked(ring, a, "submission", *EXECUTE, NO, *struggle).asked
    assert (first[0], *first[-3:]) == ("a move!", "b struggle!", "a wrench", "b endure")
    assert asked(ring, a, "hold", *struggle).asked[1] == "b struggle"


def test_the_last_chant_and_a_save_are_key_moments():
    ring, a, _, c, _ = match(PAIR, [sheet(charisma=7), sheet()], pin_counts=1)
    c.prone = 2
    assert asked(ring, a, "pin", "wait", "wait", *TIE).asked[1:3] == ["c chant!", "d save!"]


@pytest.mark.parametrize("count", [2, 3])
def test_initiative_is_routine(count):
    ring, *_ = match(*[sheet()] * count, match_type="no-dq")
    for fighter in ring.active:
        fighter.stun = 2
    table = asked(ring, None, *map(d10, range(1, count + 1)))
    assert table.asked == [f"{who} initiative~" for who in "abc"[:count]]


@pytest.mark.parametrize("lead", [-12, -9, -3, 0, 4, 9, 12])
@pytest.mark.parametrize(("contest", "sides", "ahead"), [(BODY_BLOW, 10, 3), (GRAPPLE, 20, 9)])
def test_the_chance_shown_is_the_share_of_the_pairs_of_faces_that_win(contest, sides, ahead, lead):
    ring, a, b = match(sheet(strength=9), sheet())
    faces = [(ours, theirs) for ours in range(1, 11) for theirs in range(1, sides + 1)]
    wins = sum(ours + ahead + lead > theirs for ours, theirs in faces)
    assert contest.chance(ring, a, b, (("bonus", lead),)) == wins / len(faces)


def test_the_chance_shown_allows_for_defend_and_stuns():
    ring, a, b = match(sheet(agility=1))
    b.guarding = a
    assert BODY_BLOW.chance(ring, a, b, ()) == 0.36
    b.stun = 2
    assert BODY_BLOW.chance(ring, a, b, ()) == 1
    assert CHANT.chance(ring, a, b, ()) == 0.45


def test_only_letting_go_and_crossing_the_ropes_leave_the_turn_unspent():
    assert {word for word, move in MOVES.items() if move.free} == {"release", "leave", "enter"}
