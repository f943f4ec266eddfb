"""Sound input, garbled at random, is refused or else can be played with: never a traceback."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from league.bowl.actions.sides import read_parties
from league.bowl.rules.campaign.fights import Extras, Party, begin_fight
from league.bowl.rules.campaign.loading import load_almanac
from league.bowl.rules.campaign.stock import STOCK
from league.bowl.rules.game import GAME
from league.errors import LeagueError
from league.events import from_json, to_json
from league.formats.input_file import InputFile
from league.games.engine.take import Take, ring_bell
from tests.games.bowl.club import Club
from tests.games.bowl.ring import SCRUM, Ring, fighter, side
from tests.games.wrestling.garble import garbled
from tests.support.requirements import ROOT

SIDES = [
    "Reavers vs 2 Orcs",
    "The Lads: Sam & Tess vs Grim, a Chaos Warrior and 3x Wood Elves with daggers",
    "Sam vs Tess v. The Watch: 2 Human Linemen with a chainsaw",
]
RULINGS = ["modifier Ann -3", "strength Bob +1", "knock-out Ben", "restore Bob", "end Ann", "story"]
VALUES = [
    *("0", "-1", "17", "1e9", "nan", "true", "2027-01-08", "9" * 30, '"1,000"', '"1,0"', '""'),
    *("[]", "[1]", '[["a"]]', '["Law", "law"]', "{}", '{name = "A"}', '"?"', '"\\u0000"'),
    *('"Lineman"', '"Block"', '"agility"', '"end"', '"strength"', '"Orc"', f'"{"x" * 5000}"'),
]


def fuzz(use, spoil, times=300):
    """Both ways out must have been taken, or the garbling was too little or too much."""
    random, accepted = Random(1), 0
    for _ in range(times):
        with suppress(LeagueError):
            use(spoil(random))
            accepted += 1
    assert 0 < accepted < times


def assert_told(lineup, events):
    play = Take(GAME, events).play
    assert GAME.steps(lineup, play)
    assert GAME.commentary(lineup, play)


def assert_fights(club, context, parties):
    lineup, _ = begin_fight([club.team], context, "f1", parties)
    bell = ring_bell(GAME, replace(lineup, turns=1))
    assert Take(GAME, [bell]).advance("seed").verdict.rounds == 1


def brawl(script):
    return Ring(side(fighter("Ann"), wizard=True), side(fighter("Bob"), fighter("Ben"))).play(
        script
    )


def test_sides():
    club = Club().npc("Grim").start()
    context = club.context
    fuzz(
        lambda text: assert_fights(club, context, read_parties(text, [club.team], STOCK)),
        lambda random: garbled(random, SIDES),
    )


@pytest.mark.parametrize(
    ("script", "answers"),
    [(SCRUM, ["end turn", "light", "Ann", "auto"]), (f"{SCRUM} ann block", ["1", "6", "roll"])],
    ids=["a choice", "a die"],
)
def test_answers(script, answers):
    ring = brawl(script)

    def answer(text):
        assert_told(ring.lineup, ring.events + Take(GAME, ring.events).advance("s", [text]).events)

    fuzz(answer, lambda random: garbled(random, answers), times=150)


def test_rulings():
    ring = brawl(SCRUM)

    def rule(text):
        ruling = GAME.read_ruling(ring.state, text.split(" "), "seen", None)
        progress = Take(GAME, ring.events).advance("seed", [ruling])
        assert_told(ring.lineup, ring.events + progress.events)

    fuzz(rule, lambda random: garbled(random, RULINGS))


def test_almanacs():
    club = Club().start()
    sound = (ROOT / "fixtures" / "bowl-almanac.toml").read_text("utf-8").splitlines()

    def spoil(random):
        lines = list(sound)
        for _ in range(random.randint(1, 2)):
            at = random.randrange(len(lines))
            key = lines[at].partition("=")[0]
            wrong = ["", random.choice(sound), garbled(random, [lines[at]])]
            lines[at] = random.choice([*wrong, *(f"{key}= {v}" for v in random.sample(VALUES, 3))])
        return "\n".join(lines).encode(errors="surrogateescape")

    def load(data):
        [loaded] = load_almanac(STOCK, InputFile("more.toml", data).toml(), "more.toml", None, {})
        assert from_json(type(loaded), to_json(loaded)) == loaded
        context = replace(club.context, almanac=STOCK.plus(loaded.almanac))
        for race in loaded.almanac.races:
            assert_fights(club, context, [Party(["Sam"]), Party([Extras(race.name)])])

    fuzz(load, spoil)
