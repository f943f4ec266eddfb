"""Simulations: many unrecorded matches, and estimates from their results."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import fmean, stdev

from league.games.catalog import match_game
from league.games.engine.quick import play_quickly
from league.games.engine.verdict import Verdict

Z = 1.96
"""Standard errors in a margin: the truth is within it 19 times in 20."""


@dataclass(frozen=True, slots=True)
class Simulation:
    """A run of numbered matches, which take the setups in turn.

    A match's dice come from the seed and its number alone. So it doesn't matter how a run is
    divided, and two runs with one seed roll the same dice until their rules differ.
    """

    game: str
    setups: Sequence[object]
    seed: str
    numbers: range

    def play(self) -> list[Verdict]:
        game, setups = match_game(self.game), self.setups
        return [
            play_quickly(game, setups[n % len(setups)], Random(f"{self.seed}:{n}"))
            for n in self.numbers
        ]

    def in_parts(self, size: int) -> Iterator["Simulation"]:
        for start in range(0, len(self.numbers), size):
            yield Simulation(self.game, self.setups, self.seed, self.numbers[start : start + size])


@dataclass(frozen=True, slots=True)
class Estimate:
    """A measured figure and its margin of error, in percentage points."""

    value: float
    margin: float


def chance(count: int, matches: int) -> Estimate:
    """How often something happened. The margin reaches the far end of Wilson's interval."""
    share, spread = count / matches, Z * Z / matches
    centre = (share + spread / 2) / (1 + spread)
    half = sqrt(spread * share * (1 - share) + spread * spread / 4) / (1 + spread)
    return Estimate(100 * share, 100 * (half + abs(centre - share)))


def gain(before: Sequence[Verdict], after: Sequence[Verdict], side: int = 0) -> Estimate:
    """How much more often a side won, comparing the matches that had the same dice."""
    pairs = zip(before, after, strict=True)
    changes = [(new.winner == side) - (old.winner == side) for old, new in pairs]
    # One imagined change each way keeps a difference too rare to have shown from seeming certain.
    error = stdev([*changes, 1, -1]) / sqrt(len(changes))
    return Estimate(100 * fmean(changes), 100 * Z * error)
