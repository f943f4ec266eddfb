"""Opposed rolls as data, so that the dice and the odds shown to a player come from one place."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from league.games.wrestling.fighter import AGILITY, STRENGTH, TECHNIQUE, Adds, Fighter, total
from league.games.wrestling.ring import Ring
from league.games.wrestling.sheet import Attribute
from league.games.wrestling.styles import Edge

_GRIPS = (TECHNIQUE, STRENGTH, AGILITY)


@dataclass(frozen=True, slots=True)
class Effort:
    """One side of an opposed roll: a die, an attribute, the best of some others, and a style."""

    attribute: Attribute | None = None
    best_of: tuple[Attribute, ...] = ()
    edge: Edge | None = None
    die: Literal["d4", "d10", "d20", "hold_die"] = "d10"
    """`hold_die` has as many sides as the house rules say."""
    grip: bool = False
    """Whether the `any_grip` house rule lets a better attribute stand in for Technique."""
    over_endurance: int = 0
    """If not 0, current Endurance and this much more are added."""

    def adds(self, fighter: Fighter) -> Adds:
        adds = fighter.workings[self.attribute] if self.attribute else ()
        if self.grip and fighter.any_grip:
            adds = fighter.best(_GRIPS)
        if self.best_of:
            adds += fighter.best(self.best_of)
        if self.over_endurance:
            adds += (("base", self.over_endurance), ("endurance", fighter.endurance))
        if self.edge in fighter.styles:
            adds += fighter.styles[self.edge]
        if fighter.ruled:
            adds += (("GM's ruling", fighter.ruled),)
        return adds


@dataclass(frozen=True, slots=True)
class OpposedRoll:
    """A roll in which the attacker must beat the target. `name` and `reply` label the two dice."""

    name: str
    attack: Effort
    reply: str
    defense: Effort
    always_rolled: bool = False
    """Whether it is rolled even against a stunned wrestler."""
    defendable: bool = True

    def resistance(self, attacker: Fighter, target: Fighter) -> Adds:
        adds = self.defense.adds(target)
        if target.guarding and self.defendable:
            adds += (("Defend", 1 if target.guarding is attacker else -2),)
        return adds

    def chance(self, ring: Ring, attacker: Fighter, target: Fighter, bonus: Adds) -> Fraction:
        if target.stun and not self.always_rolled:
            return Fraction(1)
        lead = total(self.attack.adds(attacker) + bonus) - total(self.resistance(attacker, target))
        ours, theirs = ring.dice[self.attack.die], ring.dice[self.defense.die]
        wins = sum(min(max(face + lead - 1, 0), theirs) for face in range(1, ours + 1))
        return Fraction(wins, ours * theirs)
