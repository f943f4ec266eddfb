"""A die that nobody is asked for can't matter: with any other face, play goes the same way."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from benchmarks.wrestling.matches import random_sheet
from league.bowl.rules.game import GAME as BOWL
from league.bowl.rules.lineup import Lineup, Skill, Weapon
from league.games.engine.table import Over
from league.games.pccs.game import GAME as PCCS
from league.games.wrestling.game import GAME as WRESTLING
from tests.games.bowl.ring import fighter, side
from tests.games.pccs.script import setup
from tests.games.wrestling.script import lineup


class Loaded:
    """Each die and choice is fixed by what it is for. `load` gives the moot dice other faces."""

    recording = True

    def __init__(self, state, seed, load):
        self.state, self.seed, self.load = state, seed, load
        self.round, self.seen, self.moot = 0, Counter(), Counter()

    def _random(self, *about):
        self.seen[self.round, about] += 1
        return Random(f"{self.seed} {self.round} {about} {self.seen[self.round, about]}")

    def roll(self, by, sides, purpose, routine=False, key=False, moot=False):
        random = self._random(by, purpose)
        face = random.randint(1, sides)
        self.moot[purpose] += moot
        # Only a first throw is loaded, as loaded initiative might tie for ever.
        first = purpose != "initiative" or self.seen[self.round, (by, purpose)] == 1
        return self.load(sides) if moot and first else face

    def choose(self, by, purpose, options, advice, key=False, moot=False):
        random = self._random(by, purpose)
        wild = [word for word in options if word != "tap"]
        word = random.choice(wild) if random.random() < 0.2 else advice(random)
        # The one exception: initiative decides when someone stunned would leave the corner.
        return "wait" if word == "irish_whip" and self.state.fighters[by].facing.stun else word

    offer = choose

    def volunteers(self, by, option, wanted):
        return wanted

    def emit(self, outcome):
        outcome.apply(self.state)


def course(game, setup, seed, load):
    """How everyone stood after each round but the last, the result, and the moot dice."""
    table, rounds = Loaded(game.open(setup), seed, load), []
    while not game.verdict(table.state) and table.round < 40:
        rounds.append(game.gauges(table.state))
        table.round += 1
        with suppress(Over):
            game.play_round(table)
    return (rounds, game.verdict(table.state)), table.moot


def wrestling(random):
    kind, sides = random.choice(
        [(None, 2)] * 3 + [("iron man", 2), ("cage", 2), (None, 3), ("battle royal", 4)]
    )
    sheets = [random_sheet(random) for _ in range(sides)]
    return lineup(*sheets, match_type=kind, short_stuns=random.random() < 0.2)


def pccs(random):
    a, b = ({"sl": random.randint(2, 14)} for _ in "ab")
    return setup(a, b, random.choice([None, "no dq"]), hit_floor=0, hit_ceiling=100)


def bowl(random):
    def anyone(name):
        stats = {
            "st": random.randint(2, 5),
            "ag": random.randint(1, 4),
            "av": random.randint(6, 10),
        }
        weapon = random.choice([None, None, *Weapon])
        return fighter(name, *random.sample(list(Skill), 3), weapon=weapon, **stats)

    sides = [
        side(*map(anyone, names), fans=random.randint(0, 8), rerolls=2, wizard=True)
        for names in ("ABC", "DEF")
    ]
    return Lineup(tuple(sides), 6)


@pytest.mark.parametrize(
    ("game", "make", "spared"),
    [
        (WRESTLING, wrestling, "initiative body_blow dodge pin kick_out damage stun knock_down"),
        (PCCS, pccs, "grab escape pin"),
        (BOWL, bowl, "crowd armour injury dauntless lightning"),
    ],
)
def test_play_goes_the_same_way_whatever_the_moot_dice_show(game, make, spared):
    moot = Counter()
    for seed in range(60):
        booked = make(Random(seed))
        lowest, counted = course(game, booked, seed, lambda sides: 1)
        assert course(game, booked, seed, lambda sides: sides)[0] == lowest, seed
        mixed = Random(seed)
        assert course(game, booked, seed, lambda s, r=mixed: r.randint(1, s))[0] == lowest, seed
        moot += counted
    assert set(spared.split()) <= set(moot)
