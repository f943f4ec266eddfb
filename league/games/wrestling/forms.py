"""A wrestler's form, and what is worked out once for each."""

from collections.abc import Hashable
from dataclasses import dataclass, field

from league.games.wrestling.sheet import Attribute

Adds = tuple[tuple[str, int], ...]
"""Named figures that are summed, kept apart so that an audit can show the working."""


@dataclass(frozen=True, slots=True)
class Plan:
    deck: tuple[str, ...]
    """Moves to draw from, each there in proportion to its weight."""
    par: float
    """What a move drawn from it is worth on average."""


@dataclass(slots=True, eq=False)
class Form:
    """A wrestler's attributes under some effects, and caches of what follows from them."""

    scores: dict[Attribute, int]
    workings: dict[Attribute, Adds]
    efforts: dict[Hashable, tuple[Adds, int]] = field(default_factory=dict)
    plans: dict[Hashable, Plan] = field(default_factory=dict)
    finishers: dict[Hashable, float | None] = field(default_factory=dict)


Forms = dict[Hashable, Form]
