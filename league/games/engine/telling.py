"""The values that describe a take to people: audit steps, commentary and menu options."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, TypeVar

from league.events import Event
from league.games.engine.play import DieRolled

T = TypeVar("T")

Teller = Callable[[Sequence[Event]], list[T]]
"""Tells all of a take's play. It is given more each time, so it may keep its place."""

Highlight = Literal["finisher", "near fall", "fall", "turning point"] | None


@dataclass(frozen=True, slots=True)
class Modifier:
    name: str
    value: int


@dataclass(slots=True)  # like events, these and steps are too many to pay for being frozen
class Throw:
    """A die and what was added to it."""

    die: DieRolled
    modifiers: tuple[Modifier, ...] = ()

    @property
    def total(self) -> int:
        return self.die.face + sum(modifier.value for modifier in self.modifiers)


@dataclass(frozen=True, slots=True)
class Rule:
    """A rule in a sentence of our own, and whose rule it is."""

    text: str
    origin: Literal["book", "base game", "ruling", "GM"]


@dataclass(slots=True)
class Step:
    """One line of an audit. Every die of a take is in exactly one step.

    Steps are in the order settled, so a roll comes after a declaration that broke into it.
    """

    round: int
    actor: str
    action: str
    throws: tuple[Throw, ...]
    outcome: str
    rules: tuple[Rule, ...]
    endurance: dict[str, int]
    """What each contestant has left after the step, by id."""
    target: str | None = None


@dataclass(frozen=True, slots=True)
class Call:
    """One line of commentary. `at` is the index of the event that it tells of."""

    at: int
    round: int
    text: str
    highlight: Highlight = None
    actor: str | None = None


@dataclass(frozen=True, slots=True)
class Option:
    """A choice as a player is offered it. `chance` is the percentage that it succeeds."""

    word: str
    label: str
    chance: int | None = None
    chance_of: str = ""
    """What it is the chance of, where that isn't simply the move: `the fall`."""
    names: tuple[str, ...] = ()
    """What the contestant's own sheet calls it. Each is an answer, and the first is in `label`."""
    finisher: bool = False
    warning: str = ""
    """What it costs, if that is the match or a fall. A screen asks twice."""
    featured: bool = False
    """Whether it is among the few that matter just now, which `menus.menu` decides."""

    @property
    def odds(self) -> str:
        """Its chance in words, if it has one: `62%`, or `35% for the fall`."""
        if self.chance is None:
            return ""
        return f"{self.chance}% for {self.chance_of}" if self.chance_of else f"{self.chance}%"


def percent(chance: float | Fraction) -> int:
    """The nearest whole percentage, but 0 and 100 only for certainties."""
    if chance in (0, 1):
        return int(100 * chance)
    exact = round(100 * chance, 9)  # so that a float's error can't tip a half
    return min(max(round(exact), 1), 99)
