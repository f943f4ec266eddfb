"""The chances offered to a player, and the dice's own frequencies, against icepool's exact odds."""

from random import Random

import pytest
from icepool import d

from league.games.engine.quick import QuickTable
from league.games.engine.table import Choose
from league.games.wrestling.game import GAME
from league.games.wrestling.moves.catalog import MOVES
from league.games.wrestling.outcomes.position import Held, Kept
from league.games.wrestling.table import PLAIN, RingTable
from tests.games.wrestling.script import match, sheet

A = sheet("Striker", "Counter Specialist", strength=9, technique=5, agility=3, charisma=4, weight=7)
B = sheet("Won't Stay Down", "Masochism", strength=4, technique=7, agility=8, stamina=5, weight=3)

EXACT = {
    "body_blow": d(10) + 9 + 1 > d(10) + 8,
    "cheap_shot": d(10) + 5 > d(10) + 7,
    "grapple": d(10) + 5 + 9 > d(20) + 8,
    "irish_whip": d(10) + 9 + 5 > d(10) + 7 + 8,
    "flying": d(10) + 3 > d(10) + 8,
    "power": d(10) + 5 > d(4) + 7,
    "pin": d(10) + 9 + 7 > d(10) + 5 + 10 + 3,
    "taunt": d(10) + 4 > d(10) + 6,
}


def worn():
    ring, a, b = match(A, B)
    b.endurance = 10
    return ring, a, b


def offered(ring, by, purpose, word):
    return GAME.options(ring, Choose(by, purpose, (word,), word))[0].chance


def percent(roll):
    return round(100 * roll.probability(True))


@pytest.mark.parametrize("word", [word for word in EXACT if word != "pin"])
def test_a_moves_offered_chance_is_exact(word):
    assert offered(worn()[0], "a", "move", word) == percent(EXACT[word])


def test_a_pins_offered_chance_is_that_of_the_fall():
    ring, *_ = worn()
    count = EXACT["pin"].probability(True)
    assert offered(ring, "a", "move", "pin") == round(100 * count**3)
    Held("pin", "a", "b").apply(ring)
    Kept("a").apply(ring)
    assert offered(ring, "a", "move", "hold") == round(100 * count**2)


def test_a_counters_chance_has_its_bonuses():
    exact = d(10) + 9 + 1 + 2 + 2 > d(10) + 8
    assert offered(worn()[0], "a", "whip_counter", "body_blow") == percent(exact)


def test_a_struggles_chance_is_the_victims():
    ring, *_ = worn()
    Held("submission", "a", "b").apply(ring)
    assert offered(ring, "b", "struggle", "technique") == percent(d(10) + 7 >= d(20) + 5)
    assert offered(ring, "b", "struggle", "stamina") == percent(d(10) + 5 + 1 >= d(20) + 5)


def test_a_move_on_the_stunned_is_certain():
    ring, _, b = worn()
    b.stun = 1
    assert offered(ring, "a", "move", "flying") == 100


@pytest.mark.parametrize(
    ("word", "damage"),
    [
        ("body_blow", 1),
        ("flying", 5),
        ("power", (d(20) + 9 + 5 - 15).map(lambda excess: min(3 + max(excess, 0), 10))),
    ],
)
def test_a_moves_mean_damage_agrees_with_the_exact_odds(word, damage):
    exact, random, trials, dealt = EXACT[word].if_else(damage, 0), Random(5), 2000, 0
    for _ in range(trials):
        ring, a, b = worn()
        MOVES[word].play(RingTable(QuickTable(ring, random)), a, b, PLAIN)
        dealt += 10 - b.endurance
    error = float(exact.variance() / trials) ** 0.5
    assert dealt / trials == pytest.approx(float(exact.mean()), abs=3.5 * error)
