"""Sound input, damaged at random, is refused or else can be played with: never a traceback."""

import csv
from contextlib import suppress
from random import Random

import pytest

from league.errors import LeagueError
from league.games.engine.play import DiceMode, Seats
from league.games.engine.quick import play_quickly
from league.games.engine.take import Take, ring_bell
from league.games.pccs.game import GAME
from tests.games.pccs.script import Script, enter, setup

NOISE = [
    *"(){}[]\"'\\,;:=+-−%._ \t\n²٣İßſK\0\x1b\u200b\ud800😀",
    *("0", "00", "-0", "1e9", "1_0", "9" * 12, "9" * 5000, " " * 5000, "a " * 2000),
    *(" by ", " sp", " pd", " Anvil", " Comet", "tap", "draw", "level", "on", "ambush"),
]
RULINGS = [
    *("surprise Comet", "strikes on", "modifier Anvil -3", "damage Comet 12 sp", "heal Anvil 5"),
    *("finish pinfall Anvil", "finish Comet by double count-out", "finish time limit draw"),
]
TABLE = "Odds\nlevel,parry 0,parry 4\n-2,30,11\n0,40%,22\n+3,90.0,33\n"


def damaged(random, text):
    for _ in range(random.randrange(4)):
        at = random.randint(0, len(text))
        text = text[:at] + random.choice([*NOISE, "", ""]) + text[at + random.randrange(3) :]
    return text


def fuzz(use, *texts, times=400):
    """Both ways out must have been taken, or the damage was too little or too much."""
    random, accepted = Random(1), 0
    for _ in range(times):
        with suppress(LeagueError):
            use(damaged(random, random.choice(texts)))
            accepted += 1
    assert 0 < accepted < times


def typing(*answers):
    opening = [ring_bell(GAME, setup()), Seats(DiceMode.TABLE, ("a", "b"))]
    return Take(GAME, opening + Take(GAME, opening).advance("seed", answers).events)


@pytest.mark.parametrize(
    ("before", "answers"),
    [([], ["aimed grab", "str", "auto"]), (["grab", "wait", "none"], ["00", "57", "roll"])],
    ids=["a choice", "a die"],
)
def test_answers(before, answers):
    take = typing(*before)
    fuzz(lambda text: take.advance("seed", [text]), *answers, "tap", "tap-out:Comet")


def test_rulings():
    take, bout = typing("grab"), Script().state

    def rule(text):
        ruling = GAME.read_ruling(bout, text.split(" "), "seen", enter)
        events = take.play + take.advance("seed", [ruling], hold=True).events
        assert GAME.steps(take.setup, events)
        assert GAME.commentary(take.setup, events)

    fuzz(rule, *RULINGS, times=1000)


def test_hit_tables():
    def play(text):
        loaded = GAME.load(list(csv.reader(text.replace("\0", "").splitlines())))
        assert play_quickly(GAME, setup(minutes=1, loaded=loaded), Random(1)).seconds <= 60

    fuzz(play, TABLE)


def test_match_types():
    fuzz(lambda text: setup(kind=text), "singles match", "no-dq ambush", "Surprise bout")


@pytest.mark.parametrize("key", ["hit_step", "locked_strikes"])
def test_house_rules(key):
    [rule] = [rule for rule in GAME.house_rules if rule.key == key]

    def use(text):
        assert 0 <= getattr(setup(**{key: rule.read(text)}).house, key) <= 25

    fuzz(use, "25", "0", "on", "False")


def test_a_bout_ends_with_its_house_rules_at_any_of_their_limits():
    random = Random(1)
    for _ in range(150):
        house = {
            rule.key: random.choice(
                [True, False] if rule.default is False else [rule.low, rule.high]
            )
            for rule in GAME.house_rules
        }
        a, b = ({f.key: random.choice([f.low, f.high]) for f in GAME.figures} for _ in "ab")
        bout = setup(a, b, random.choice(["singles", "no-dq ambush"]), minutes=1, **house)
        assert play_quickly(GAME, bout, random).seconds <= 60
