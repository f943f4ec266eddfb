"""Throwing several dice for their total, and telling when the rest of them can't matter."""

from collections.abc import Callable, Hashable
from typing import Any

from league.games.engine.table import Table

Upshot = Callable[[int], Hashable]
"""What a figure comes to. Figures with the same upshot leave the game in the same state."""


def foregone(upshot: Upshot, least: int, most: int) -> bool:
    """Whether every figure from `least` to `most` comes to the same."""
    first = upshot(least)
    return all(upshot(figure) == first for figure in range(most, least, -1))


def d6s(
    table: Table[Any], by: str, purpose: str, dice: int, upshot: Upshot, key: bool = False
) -> int:
    """The total of some six-sided dice. Once its upshot is settled, nobody is asked for more."""
    total = 0
    for left in range(dice, 0, -1):
        moot = table.recording and foregone(upshot, total + left, total + 6 * left)
        total += table.roll(by, 6, purpose, key=key, moot=moot)
    return total
