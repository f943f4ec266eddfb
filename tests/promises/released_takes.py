"""The takes in `fixtures/released-takes`, and the script that has a release play them.

Run it once for each release that changes the rules, as a plain file with that release installed:
`python tests/promises/released_takes.py`. It stores the demo league's takes, and takes of the same
line-ups with choices made at random, which reach what the automatic player avoids. For The
Wrestling RPG it adds other match types, with a GM's rulings.
"""

import json
import lzma
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from itertools import groupby
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from league.errors import LeagueError
from league.events import EVENT_TYPES, from_json, to_json
from league.games.catalog import GAMES, game_called
from league.games.engine.game import Entrant, Terms
from league.games.engine.play import Seats, SeedChosen
from league.games.engine.recorder import Recorder
from league.games.engine.table import Choose
from league.games.engine.take import Take, ring_bell

FOLDER = Path(__file__).parents[2] / "fixtures" / "released-takes"
SHAPES = {
    "singles": (1, 1),
    "tag": (2, 2),
    "triple-threat": (1, 1, 1),
    "rumble": (1, 1, 1, 1),
    "gauntlet": (1, 1, 1),
    "iron-man": (1, 1),
    "submission-only": (1, 1),
    "last-man-standing": (1, 1),
    "cage": (1, 1),
    "ladder": (1, 1, 1),
}
RULINGS = ("referee down", "referee up", "damage {} 9", "stun {}", "modifier {} +3")


def read_takes(path):
    """Each take in a file, which is named for its game and has a take on each line."""
    game = game_called(path.name.partition("-")[0])
    with lzma.open(path, "rt", encoding="utf-8") as lines:
        return [Take(game, _events(json.loads(line))) for line in lines]


def write_takes(path, takes):
    with lzma.open(path, "xt", encoding="utf-8") as file:
        for events in takes:
            print(json.dumps([(event.TYPE, to_json(event)) for event in events]), file=file)


def _events(rows):
    return [from_json(EVENT_TYPES[kind], data) for kind, data in rows]


def demo_takes(game):
    with TemporaryDirectory() as folder:
        path = Path(folder, "league.db")
        demo = ["demo", "--weeks", "3", "--game", game.name, "--db", path]
        subprocess.run([sys.executable, "-m", "league_cli", *demo], check=True)
        with closing(sqlite3.connect(path)) as database:
            rows = database.execute(
                "SELECT stream, type, data FROM events WHERE stream LIKE '%/%' "
                "ORDER BY stream, position"
            ).fetchall()
    streams = groupby(rows, key=lambda row: row[0])
    return [_events((kind, json.loads(data)) for _, kind, data in take) for _, take in streams]


class RandomChoices(Recorder):
    """A table at which half of the choices are made at random."""

    def _automatic(self, request):
        random = Random(f"{self.seed}:{len(self.new)}")
        if isinstance(request, Choose) and random.random() < 0.5:
            return self._read(random.choice(request.options), request)
        return super()._automatic(request)


class RandomRulings(RandomChoices):
    def _automatic(self, request):
        random = Random(f"{self.seed}:{len(self.new)}:ruling")
        if random.random() < 0.03:
            words = random.choice(RULINGS).format(self.state.fighters[request.by].name).split()
            with suppress(LeagueError):
                return self.game.read_ruling(self.state, words, "for sport", None)
        return super()._automatic(request)


def of_other_types(game, demo, each=3):
    booked = (who for take in demo for side in take[0].setup["sides"] for who in side)
    roster = {who["id"]: Entrant(who["id"], who["name"], who["sheet"]) for who in booked}
    for n, (match_type, shape) in enumerate([*SHAPES.items()] * each):
        drawn = Random(n).sample([*roster.values()], sum(shape))
        sides = [[drawn.pop() for _ in range(size)] for size in shape]
        bell = ring_bell(game, game.prepare(sides, Terms(match_type, time_limit=12)))
        yield at_random(game, bell, str(n), RandomRulings)


def at_random(game, bell, seed, kind=RandomChoices):
    table = kind(game, game.open(Take(game, [bell]).setup), seats=Seats(), seed=seed)
    table.play()
    return [bell, SeedChosen(seed), *table.new]


if __name__ == "__main__":
    for game in map(game_called, GAMES):
        takes = demo_takes(game)
        takes += [at_random(game, take[0], str(n)) for n, take in enumerate(takes)]
        if game.name == "wrestling":
            takes += list(of_other_types(game, takes))
        write_takes(FOLDER / f"{game.name}-{game.version}.jsonl.xz", takes)
