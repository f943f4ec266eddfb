"""What a fall, the clock or a change of wrestlers leaves behind."""

import pytest

from league.games.engine.game import Terms
from league.games.engine.verdict import Finish, Verdict
from league.games.wrestling.game import GAME
from league.games.wrestling.outcomes.course import Invaded, Left
from league.games.wrestling.outcomes.position import Held, Steadied
from tests.games.wrestling.script import (
    EXECUTE,
    NO,
    TIE,
    WIN,
    d10,
    d20,
    entrant,
    grappled,
    idle_round,
    lineup,
    match,
    moves,
    ready,
    result,
    rounds_pass,
    sheet,
    turn,
    whole_round,
)

PAIR = [sheet(), sheet()]
GUEST = lineup(*[sheet()] * 26).sides[-1][0]


def pinned(ring, winner, loser):
    loser.stun = loser.prone = 2
    turn(ring, winner, *[loser.name] * (len(winner.foes) > 1), "pin")


def custom(*shape, **parts):
    names = iter("ABCDEF")
    sides = [[entrant(next(names)) for _ in range(size)] for size in shape]
    terms = Terms("own", house={"pin_counts": 1}, loaded=GAME.load({"own": parts}))
    ring = GAME.open(GAME.prepare(sides, terms))
    return ring, *ring.fighters.values()


def test_the_clock_stops_at_the_limit_even_in_the_middle_of_a_round():
    ring, *_ = match(time_limit=2, seconds_per_round=7)
    rounds_pass(ring, 16)
    idle_round(ring)  # 119 seconds
    assert ring.verdict is None
    idle_round(ring)
    assert ring.verdict == Verdict(None, Finish.TIME_LIMIT, 18, 120)


def test_a_lead_in_falls_wins_at_the_limit_only_in_an_iron_man_match():
    ring, a, b = match(match_type="2/3 falls", time_limit=1, pin_counts=1)
    pinned(ring, a, b)
    rounds_pass(ring, 3)
    idle_round(ring)
    assert (*result(ring), ring.verdict.score) == (None, Finish.TIME_LIMIT, (1, 0))


@pytest.mark.parametrize(("left", "risen"), [(12, 13), (13, 13), (14, 14)])
def test_a_third_of_endurance_is_rounded_up(left, risen):
    ring, a, b = match(sheet(), sheet(), match_type="2/3 falls", pin_counts=1)
    b.full, b.endurance = 37, left
    pinned(ring, a, b)
    assert b.endurance == risen


def test_between_falls_everyone_is_in_the_ring_on_their_feet_and_empty_handed():
    ring, a, b = match(match_type="2/3 falls+falls count anywhere", pin_counts=1)
    ready(a, b)
    turn(ring, a, "finisher_1", *WIN, NO)
    a.weapon, a.outside, b.outside, b.braced, b.rounds_outside = "bat", True, True, True, 2
    pinned(ring, a, b)
    assert (a.weapon, a.outside, ring.recent_finisher(a, b)) == (None, False, None)
    assert (b.outside, b.braced, b.prone, b.rounds_outside) == (False, False, 0, 0)


def test_a_gauntlet_fall_removes_the_whole_team_and_the_winner_starts_afresh():
    ring, a, b, c, d = match(sheet(), PAIR, sheet(), match_type="gauntlet", pin_counts=1)
    a.weapon, c.saved = "bat", True
    pinned(ring, a, b)
    assert (ring.active, c.status, a.weapon) == ([a, d], "out", None)


def test_a_rumbles_last_wrestler_meets_the_next_at_once_and_the_clock_restarts():
    ring, a, b, c, d = custom(1, 1, 1, 1, like="rumble", pinfall=True)
    rounds_pass(ring, 2)
    a.weapon = "bat"
    pinned(ring, a, b)
    assert (ring.active, a.weapon) == ([a, c], "bat")
    for _ in range(5):
        assert d.status == "waiting"
        idle_round(ring)
    idle_round(ring)
    assert ring.active == [a, c, d]


def test_nobody_enters_a_gauntlet_by_the_clock():
    ring, a, b, _ = match(*[sheet()] * 3, match_type="gauntlet")
    rounds_pass(ring, 9)
    idle_round(ring)
    assert ring.active == [a, b]


def test_someone_eliminated_loses_their_turn_and_the_rest_take_theirs():
    ring, _, b, c = match(*[sheet()] * 3, match_type="elimination", pin_counts=1)
    b.prone, b.endurance, b.braced = 2, 1, True
    outcomes = whole_round(ring, d10(3), d10(2), d10(1), "B", "pin", *WIN, "defend")
    assert Steadied("b") not in outcomes
    assert (b.status, c.guarding.id) == ("out", "a")


def test_an_elimination_leaves_the_others_facing_whom_they_were():
    ring, a, b, c, d = match(*[sheet()] * 4, match_type="elimination", pin_counts=1)
    c.facing = d
    pinned(ring, a, b)
    assert (c.facing, a.hold) == (d, None)


def test_the_tagger_chooses_the_partner():
    ring, a, _, c, d = match([sheet()] * 3, sheet())
    turn(ring, a, "tag", "C")
    assert ring.active == [c, d]


@pytest.mark.parametrize("unable", ["stun", "saved"])
def test_a_partner_who_is_stunned_or_has_had_their_try_makes_no_save(unable):
    ring, a, _, c, d = match(PAIR, PAIR, pin_counts=1)
    setattr(d, unable, 2)
    pinned(ring, a, c)
    assert result(ring) == (0, Finish.PINFALL)


def test_a_second_partner_comes_in_only_if_the_first_fails():
    ring, a, b, c, d, e = match(sheet(), [sheet()] * 4, pin_counts=1)
    b.stun = b.prone = 2
    turn(ring, a, "pin", "save", *TIE, "save", *WIN, NO, NO)
    assert (ring.verdict, c.saved, d.saved, e.saved) == (None, True, True, False)


def test_a_save_ends_a_submission_before_the_struggle():
    ring, a, b, _ = match(sheet(), PAIR)
    Held("submission", "a", "b").apply(ring)
    b.endurance = 4
    turn(ring, a, "hold", "save", *WIN, NO, NO)
    assert (b.held, b.endurance) == (None, 4)


def test_a_submission_on_the_floor_hurts_but_wins_nothing():
    ring, a, b = grappled(sheet(), sheet(charisma=7))
    a.outside = b.outside = True
    b.endurance = 3
    turn(ring, a, "submission", *EXECUTE, NO, "stamina", d20(20), d10(1))
    assert (ring.verdict, b.endurance, b.held) == (None, 0, None)


@pytest.mark.parametrize(("finished", "status"), [(True, "out"), (False, "legal")])
def test_a_finisher_adds_ten_to_a_throw_over_the_top(finished, status):
    ring, a, b = match(match_type="battle royal")
    ready(a, b)
    turn(ring, a, *(("finisher_1", *WIN, NO) if finished else ("wait",)))
    b.stun, b.endurance = 2, 16
    turn(ring, a, "throw_out", *TIE)
    assert b.status == status


def test_nobody_is_thrown_over_the_top_from_the_floor():
    ring, a, b = custom(1, 1, over_the_top=True, falls_anywhere=True)
    a.outside = b.outside = True
    b.stun = 2
    assert "throw_out" not in moves(ring, a)


def test_a_run_in_appears_beside_the_victim_and_leaves_on_time():
    ring, _, b = match(match_type="no-dq")
    b.outside = True
    Invaded(GUEST, "b", 2).apply(ring)
    guest = ring.fighters["z"]
    assert (guest.outside, guest.stun) == (True, 0)
    for _ in range(3):
        assert guest in ring.active
        idle_round(ring)
    assert guest.status == "out"


def test_a_run_in_ends_when_the_victim_tags_out():
    ring, a, *_ = match(PAIR, PAIR)
    Invaded(GUEST, "a", 9).apply(ring)
    turn(ring, a, "C", "tag")
    assert ring.fighters["z"].status == "out"


@pytest.mark.parametrize(("swinger", "target"), [("z", ()), ("b", ("Z",))])
def test_a_weapon_used_by_or_on_a_run_in_disqualifies_nobody(swinger, target):
    ring, *_ = match()
    Invaded(GUEST, "b", 2).apply(ring)
    ring.fighters[swinger].weapon = "bat"
    turn(ring, ring.fighters[swinger], *target, "weapon", *TIE)
    assert ring.verdict is None


def test_a_held_wrestlers_opponent_is_the_holder():
    ring, _, b, c = match(*[sheet()] * 3)
    Held("grapple", "c", "b").apply(ring)
    assert ring.opponent(b) is c


def test_a_run_in_who_leaves_lets_go():
    ring, _, b = match()
    Invaded(GUEST, "b", 1).apply(ring)
    Held("grapple", "z", "b").apply(ring)
    Left("z").apply(ring)
    assert b.held is None


def test_a_run_in_throws_nobody_out():
    ring, _, b = match(match_type="battle royal")
    Invaded(GUEST, "b", 1).apply(ring)
    b.stun = 2
    assert "throw_out" not in moves(ring, ring.fighters["z"])


def test_the_first_partner_in_line_takes_over():
    ring, a, b, _, d = match([sheet()] * 3, sheet(), match_type="handicap+elimination")
    Left(a.id).apply(ring)
    assert ring.active == [b, d]


def test_an_iron_man_match_with_three_sides_goes_to_the_lone_leader():
    ring, _, b, c = match(*[sheet()] * 3, match_type="iron man", time_limit=1, pin_counts=1)
    pinned(ring, c, b)
    rounds_pass(ring, 3)
    idle_round(ring)
    assert result(ring) == (2, Finish.STIPULATION)


def test_a_save_ends_a_pin_before_the_count_is_rolled():
    ring, a, b, _ = match(sheet(), PAIR, pin_counts=1)
    b.prone = 2
    turn(ring, a, "pin", "save", *WIN, NO, NO)
    assert (ring.verdict, b.held) == (None, None)


def test_a_throw_over_the_top_is_rolled_on_the_throwers_strength_and_weight():
    ring, a, b = grappled(sheet(strength=7), match_type="battle royal")
    b.endurance = 7
    turn(ring, a, "throw_out", *TIE)  # 18 against 17
    assert b.status == "out"


@pytest.mark.parametrize(("holder", "victim"), ["zb", "bz"])
def test_no_last_chant_is_offered_in_a_hold_that_can_score_no_fall(holder, victim):
    ring, *_ = match()
    Invaded(GUEST, "b", 1).apply(ring)
    Held("submission", holder, victim).apply(ring)
    held = ring.fighters[victim]
    held.endurance, held.scores["charisma"] = 4, 7
    turn(ring, ring.fighters[holder], "hold", "stamina", d20(1), d10(10))
    assert held.held.endured == 1


def test_no_last_chant_is_offered_to_someone_who_was_dropped_at_no_endurance():
    ring, a, b = grappled(sheet(), sheet(charisma=7), match_type="ladder")
    b.endurance = 1
    turn(ring, a, "submission", *EXECUTE)
    assert b.held is None


@pytest.mark.parametrize(
    ("begin", "go_on"), [("ropes", ("flying", *TIE, NO)), ("climb", ("climb",))]
)
def test_a_dive_or_a_climb_that_is_under_way_keeps_its_target(begin, go_on):
    ring, a, _, c = match(*[sheet()] * 3, match_type="ladder")
    turn(ring, a, "C", begin)
    turn(ring, c, "B", "wait")
    turn(ring, a, *go_on)
    assert a.facing is c


def test_an_iron_man_fall_rests_everyone_and_adds_a_third_for_each_fall_behind():
    ring, a, b, c = match(sheet(), PAIR, match_type="iron man", pin_counts=1)
    for behind in (1, 2):
        a.endurance = c.endurance = 5
        c.saved = True
        pinned(ring, a, b)
        assert [f.endurance for f in (a, b, c)] == [36, 36 + 12 * behind, 36 + 12 * behind]
    pinned(ring, b, a)
    assert [f.endurance for f in (a, b, c)] == [36, 60, 60]
