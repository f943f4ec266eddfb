"""The figures for a pass and a catch, in a fight or out of one. Both are Agility checks."""

from enum import StrEnum

ACCURATE = ("accurate pass", 1)
"""The modifier for catching a pass that was on target."""


class Range(StrEnum):
    QUICK = "quick"
    SHORT = "short"
    LONG = "long"
    BOMB = "bomb"

    @property
    def label(self) -> str:
        return "long bomb" if self is Range.BOMB else f"{self} pass"

    @property
    def modifier(self) -> tuple[str, int]:
        return self.label, {Range.QUICK: 1, Range.SHORT: 0, Range.LONG: -1, Range.BOMB: -2}[self]
