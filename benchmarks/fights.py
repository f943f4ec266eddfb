"""How often automatic Blood Bowl fights are drawn."""

from collections.abc import Iterator
from random import Random

from benchmarks.bench import Bench, Figure
from league.bowl.rules.campaign.stock import STOCK
from league.bowl.rules.game import GAME
from league.bowl.rules.lineup import Contestant, Lineup, Side, Weapon
from league.games.engine.quick import play_quickly

TARGET = 15
FIGHTS = 1_000


def _side(
    name: str, race: str, count: int, referees: bool = False, weapon: Weapon | None = None
) -> Side:
    line = STOCK.race(race).lineman
    names = (f"{name} {number}" for number in range(count))
    sheets = (Contestant(n, n, line.stats, line.skills, (), weapon, referees) for n in names)
    return Side(name, tuple(sheets))


def _against_orcs(ours: int, theirs: int, weapon: Weapon | None = None) -> Lineup:
    return Lineup((_side("Human", "Human", ours), _side("Orc", "Orc", theirs, True, weapon)))


def _dwarfs(count: int) -> Lineup:
    """The hardest case: the best armour, Block and Thick Skull, and nobody who will run."""
    return Lineup((_side("One", "Dwarf", count), _side("Other", "Dwarf", count)))


LINE_UPS = {
    "Human Linemen against Orcs, one a side": _against_orcs(1, 1),
    "Human Linemen against Orcs, two a side": _against_orcs(2, 2),
    "Human Linemen against Orcs, four a side": _against_orcs(4, 4),
    "Four Human Linemen against an Orc with a chainsaw": _against_orcs(4, 1, Weapon.CHAINSAW),
    "Players' Dwarfs, one a side": _dwarfs(1),
    "Players' Dwarfs, two a side": _dwarfs(2),
    "Players' Dwarfs, four a side": _dwarfs(4),
}


def measure(bench: Bench) -> Iterator[Figure]:
    fights = min(FIGHTS, 2 * bench.weeks)  # a short run plays fewer
    for name, lineup in LINE_UPS.items():
        random = Random(1)
        verdicts = [play_quickly(GAME, lineup, random) for _ in range(fights)]
        drawn = sum(verdict.winner is None for verdict in verdicts)
        yield Figure(f"{name}: drawn", 100 * drawn / fights, "%", TARGET)
        decisions = sum(bool(verdict.score) for verdict in verdicts)
        yield Figure(f"{name}: won on a decision", 100 * decisions / fights, "%")
