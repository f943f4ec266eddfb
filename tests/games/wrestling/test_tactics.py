"""The automatic player plays to win. `python -m benchmarks wrestling` has the long forms."""

from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random
from statistics import median

import pytest

from benchmarks.wrestling.match_types import lineups
from benchmarks.wrestling.matches import (
    ATTACK_FORMS,
    booked,
    habits_in,
    play,
    random_singles,
    singles,
    style_gains,
)
from league.games.engine.game import Terms
from league.games.wrestling.auto import stakes, tactics
from league.games.wrestling.game import GAME
from league.games.wrestling.outcomes.position import Climbed, Held
from tests.games.wrestling.roster import SHEETS
from tests.games.wrestling.script import (
    declare,
    entrant,
    match,
    moves,
    ready,
    referee,
    sheet,
    turn,
)

PAIRS = random_singles(250)


@cache
def habits():
    return habits_in(singles(*pair) for pair in PAIRS)


def picks(ring, fighter):
    words = moves(ring, fighter)
    return Counter(tactics.move(ring, fighter, words, Random(n)) for n in range(200))


def test_it_tries_nothing_hopeless_and_varies_its_attack():
    assert habits().hopeless == 0
    assert habits().long_shots < 0.02 * habits().finishers
    assert habits().repetitive < 0.03 * len(PAIRS)


def test_most_matches_end_by_pinfall_in_6_to_14_minutes_with_every_attack_form():
    verdicts = habits().verdicts
    assert sum(verdict.finish == "pinfall" for verdict in verdicts) > len(verdicts) / 2
    assert 6 <= median(verdict.seconds for verdict in verdicts) / 60 <= 14
    assert [form for form in ATTACK_FORMS if not habits().chosen[form]] == []


def test_the_styles_that_make_a_cheat_are_no_handicap():
    gains = style_gains(random_singles(200, styles=0), ["Vicious", "Bad Reputation"])
    assert all(gain.value >= -gain.margin for gain in gains.values())


def test_what_one_match_works_out_never_changes_the_next():
    cheat, flyer = SHEETS["Doc Sly"], SHEETS["El Halcon"]
    for terms in (Terms(), Terms("no-dq")):
        shared = play([booked([[cheat], [flyer]], terms)] * 40)
        assert list(shared) == list(play(booked([[cheat], [flyer]], terms) for _ in range(40)))


@pytest.mark.parametrize(
    ("rescuer", "pinner", "word"),
    [
        ({"strength": 9, "technique": 3}, {"agility": 3}, "body_blow"),
        ({"technique": 9}, {"strength": 6, "agility": 6}, "irish_whip"),
        ({"strength": 2, "technique": 9}, {"agility": 9}, "cheap_shot"),
    ],
)
def test_a_pin_is_broken_the_likeliest_way(rescuer, pinner, word):
    ring, a, b, _ = match(sheet(**rescuer), sheet(**pinner), sheet())
    Held("pin", "b", "c").apply(ring)
    assert stakes.target(ring, a, Random(1)) == b.name
    assert set(picks(ring, a)) == {word}


def test_a_triple_threat_is_not_one_cover_and_one_save_over_and_over():
    threes = habits_in(lineups("Triple threat", 60))
    assert (threes.hopeless, threes.repetitive <= 1) == (0, True)


def test_a_cover_that_was_broken_up_is_tried_again_once_the_rival_is_stunned():
    ring, a, b, c = match(sheet(), sheet(), sheet())
    b.prone, b.endurance = 2, 1
    assert set(picks(ring, a)) == {"pin"}
    Held("pin", "a", "b").apply(ring)
    a.let_go()
    assert "pin" not in picks(ring, a)
    c.stun = 2
    assert set(picks(ring, a)) == {"pin"}


def test_a_climber_who_is_pulled_down_twice_waits_until_nobody_can_stop_them():
    ring, a, b = match(sheet(agility=10, technique=8), sheet(), match_type="ladder")
    b.endurance = 1
    for _ in range(2):
        assert set(picks(ring, a)) == {"climb"}
        Climbed("a").apply(ring)
        a.let_go()
    assert "climb" not in picks(ring, a)
    b.stun = 3
    assert set(picks(ring, a)) == {"climb"}


def test_an_outclassed_wrestler_doesnt_swing_a_weapon_that_cant_land():
    weak, quick = sheet(strength=1, technique=2, agility=2), sheet(agility=11, technique=8)
    ring, a, _ = match(weak, quick, match_type="no-dq")
    a.weapon = "chair"
    assert "weapon" not in picks(ring, a)


def test_in_an_elimination_match_only_a_partner_is_saved():
    pair = [sheet(), sheet()]
    ring, a, _, c, _, _ = match(pair, pair, sheet(), match_type="tornado+elimination")
    Held("pin", "c", "e").apply(ring)
    assert stakes.threats(ring, a) == []
    c.let_go()
    Held("pin", "c", "b").apply(ring)
    assert stakes.threats(ring, a) == [c]


@pytest.mark.parametrize(("endurance", "covers"), [(36, False), (5, True)])
def test_it_covers_only_when_the_fall_is_possible(endurance, covers):
    ring, a, b = match()
    b.prone, b.endurance = 2, endurance
    assert ("pin" in picks(ring, a)) == covers


def test_a_finisher_is_saved_from_a_long_shot():
    for agility, tried in ((11, False), (3, True)):
        ring, a, b = match(sheet(strength=5), sheet(agility=agility))
        ready(a, b)
        assert ("finisher_1" in picks(ring, a)) == tried


@pytest.mark.parametrize(
    ("styles", "technique", "orders", "cheats"),
    [
        (("Vicious",), 9, {}, True),
        (("Vicious",), 3, {}, False),
        (("Vicious",), 9, {"cheat": "never"}, False),
        ((), 9, {}, False),
        ((), 3, {"cheat": "always"}, True),
    ],
)
def test_a_cheat_cheats_when_it_pays_but_character_and_orders_come_first(
    styles, technique, orders, cheats
):
    ours = entrant("A", sheet(*styles, strength=3, technique=technique), **orders)
    ring = GAME.open(GAME.prepare([[ours], [entrant("B")]], Terms()))
    assert ("cheap_shot" in picks(ring, ring.fighters["a"])) == cheats


def test_a_weapon_is_swung_only_while_it_is_safe():
    ring, a, _ = match(sheet("Vicious"))
    turn(ring, a, "pick_up", "bat")
    assert "weapon" not in picks(ring, a)
    declare(ring, referee(up=False))
    assert picks(ring, a).most_common(1)[0][0] == "weapon"


def test_nobody_climbs_in_a_rumble():
    chosen = habits_in(lineups("Rumble of 12", 2)).chosen
    assert (chosen["turnbuckle"], chosen["ropes"], chosen["throw_out"] >= 22) == (0, 0, True)


@pytest.mark.parametrize("booking", ["Cage", "Ladder"])
def test_a_climbing_match_lasts_as_long_as_a_singles_match(booking):
    def minutes(lineups):
        return median(verdict.seconds for verdict in play(lineups)) / 60

    climbs = list(lineups(booking, 150))
    ordinary = singles(sheet(), sheet())
    assert minutes(climbs) >= minutes(replace(ordinary, sides=one.sides) for one in climbs)


def test_a_ladder_match_of_three_teams_is_never_won_fresh():
    verdicts = list(play(lineups("Ladder, three teams", 10)))
    assert all(v.finish == "stipulation" and v.seconds > 6 * 60 for v in verdicts)


def test_an_hour_of_iron_man_has_a_handful_of_falls():
    assert 3 <= median(sum(v.score) for v in play(lineups("Iron man, an hour", 15))) <= 9
