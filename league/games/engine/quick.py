"""The table for simulations: the same rules, a faster generator, and no record."""

from contextlib import suppress
from math import floor
from random import Random
from typing import Generic, TypeVar

from league.games.engine.game import Game
from league.games.engine.play import Outcome
from league.games.engine.table import Advice, Over, Words
from league.games.engine.verdict import Verdict

P = TypeVar("P")
S = TypeVar("S")


class QuickTable(Generic[S]):
    __slots__ = ("_draw", "_random", "state")

    recording = False

    def __init__(self, state: S, random: Random) -> None:
        self.state = state
        self._random = random
        self._draw = random.random  # the one method whose sequence Python promises to keep

    def roll(
        self,
        by: str,
        sides: int,
        purpose: str,
        routine: bool = False,
        key: bool = False,
        moot: bool = False,
    ) -> int:
        return floor(self._draw() * sides) + 1

    def choose(
        self,
        by: str,
        purpose: str,
        options: Words,
        advice: Advice,
        key: bool = False,
        moot: bool = False,
    ) -> str:
        return options[0] if len(options) == 1 else advice(self._random)

    offer = choose

    def volunteers(self, by: str, option: str, wanted: bool) -> bool:
        return wanted

    def emit(self, outcome: Outcome[S]) -> None:
        outcome.apply(self.state)


def play_quickly(game: Game[P, S], setup: P, random: Random) -> Verdict:
    table = QuickTable(game.open(setup), random)
    while (verdict := game.verdict(table.state)) is None:
        with suppress(Over):
            game.play_rounds(table)
    return verdict
