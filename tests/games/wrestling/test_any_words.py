"""Whatever is typed or loaded, the game either refuses it or can play on with it."""

from dataclasses import fields
from random import Random

import pytest

from league.errors import LeagueError
from league.events import to_json
from league.games.engine.game import Terms
from league.games.engine.play import DiceMode, Seats
from league.games.engine.quick import play_quickly
from league.games.engine.take import Take, ring_bell
from league.games.wrestling.advancement import obstacle, read_purchase
from league.games.wrestling.game import GAME
from league.games.wrestling.lineup import Parts
from league.games.wrestling.match_types import MATCH_TYPES
from league.games.wrestling.orders import read_orders
from tests.games.wrestling.garble import ODD, garbled
from tests.games.wrestling.script import entrant, lineup, sheet

RULINGS = (
    *("modifier A -3", "damage B 4", "heal C 2", "stun A for 2 turns", "referee down"),
    *("weapon A steel chair", "run-in Z against A 2", "waive finishers", "finish B by count out"),
    "finish draw",
)
VALUES = (
    *(True, False, True, False, 1, 2, 3, 50, -1, 2**70, 1.5, float("nan"), [], [1], {"a": {}}),
    *("cage", "ladder", "most_falls", "elimination", "team_elimination", "timed", "gauntlet"),
    *("none", "some", "uneven"),
)


def play_a_minute(shape=(1, 1), terms=None, **orders):
    sides = [
        [entrant(f"W{side}{n}", **orders) for n in range(size)] for side, size in enumerate(shape)
    ]
    assert play_quickly(GAME, GAME.prepare(sides, terms or Terms(None, 1)), Random(1)).rounds <= 4


def say(read):
    setup = lineup([sheet(charisma=7), sheet()], sheet(charisma=7), time_limit=1)
    take = Take(GAME, [ring_bell(GAME, setup), Seats(DiceMode.AUTO, ("a",))])
    if (declared := read(GAME.open(setup))) is None:
        raise LeagueError("That is no declaration.", "")
    played = take.advance("seed", [declared]).events
    assert GAME.steps(setup, Take(GAME, [*take.events, *played]).play)


def ruling(random):
    words = garbled(random, RULINGS).split(" ")
    say(lambda ring: GAME.read_ruling(ring, words, "why", lambda name: entrant(ascii(name))))


def declaration(random):
    text = garbled(random, ("chant", "chant C", "crowd chant:A", "tap out", "tap:C"))
    say(lambda ring: GAME.read_declaration(ring, text, "a"))


def standing_order(random):
    text = garbled(random, ("favourite = power , body blow", "cover = likely", "cheat = always"))
    play_a_minute(**{k: v for k, v in read_orders([text]).items() if v != "default"})


def purchase(random):
    samples = ("attribute STR", "style iron grip", "finisher Haymaker Vice:submission", "endurance")
    what, *details = garbled(random, samples).split(" ")
    bought = read_purchase(sheet(), what, details)
    assert obstacle("A", sheet(), bought) or to_json(bought.applied_to(sheet())) != to_json(sheet())


def any_shape(random):
    return [random.randint(1, 2) for _ in range(random.randint(2, 4))]


def booked_type(random):
    names = [kind.name for kind in random.sample(MATCH_TYPES, 2)]
    play_a_minute(any_shape(random), Terms(garbled(random, (*names, " + ".join(names))), 1))


def file_of_types(random):
    keys = (*(part.name for part in fields(Parts)), "min_sides", "max_sides", "teams", "time_limit")
    table = {"like": garbled(random, [random.choice(MATCH_TYPES).name])}
    for key in random.sample(keys, random.randint(0, 2)):
        table[random.choice((key, key, key, random.choice(ODD)))] = random.choice(VALUES)
    name = garbled(random, ["my own type"])
    loaded = GAME.load({name: random.choice((table, table, table, random.choice(VALUES)))})
    play_a_minute(any_shape(random), Terms(*loaded, 1, loaded=loaded))


@pytest.mark.parametrize(
    "attempt", [ruling, declaration, standing_order, purchase, booked_type, file_of_types]
)
def test_it_is_refused_in_words_or_it_works(attempt):
    tries, refused = 400, 0
    for seed in range(tries):
        try:
            attempt(Random(seed))
        except LeagueError:
            refused += 1
    assert 10 < refused < tries - 10
