"""Many unrecorded matches, and what can honestly be said from them."""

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
    """The matches with these numbers, which take the setups in turn.

    A match's dice come from the seed and its number alone. So it doesn't matter how a simulation is
    divided, and two simulations with one seed have the same luck until their rules part them.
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
    """In percentage points."""

    value: float
    margin: float


def chance(count: int, matches: int) -> Estimate:
    """The margin reaches the far end of Wilson's interval, so it is never nil for 0 or 100%."""
    share, spread = count / matches, Z * Z / matches
    centre = (share + spread / 2) / (1 + spread)
    half = sqrt(spread * share * (1 - share) + spread * spread / 4) / (1 + spread)
    return Estimate(100 * share, 100 * (half + abs(centre - share)))


def gain(before: Sequence[Verdict], after: Sequence[Verdict], side: int = 0) -> Estimate:
    """How much more often a side won, comparing each match with its twin of the same luck."""
    pairs = zip(before, after, strict=True)
    changes = [(new.winner == side) - (old.winner == side) for old, new in pairs]
    # One imagined change each way keeps a difference too rare to have shown from seeming certain.
    error = stdev([*changes, 1, -1]) / sqrt(len(changes))
    return Estimate(100 * fmean(changes), 100 * Z * error)
