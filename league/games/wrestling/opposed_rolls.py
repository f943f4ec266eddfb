"""Opposed rolls as data, so that the dice and the odds come from one place."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from league.games.wrestling.fighter import AGILITY, STRENGTH, TECHNIQUE, Fighter, total
from league.games.wrestling.forms import Adds
from league.games.wrestling.ring import Ring
from league.games.wrestling.sheet import Attribute
from league.games.wrestling.styles import Edge

_GRIPS = (TECHNIQUE, STRENGTH, AGILITY)


@dataclass(frozen=True, slots=True, eq=False)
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

    def of(self, fighter: Fighter) -> tuple[Adds, int]:
        """What this wrestler adds, and its sum. Their form keeps it for next time."""
        efforts = fighter.form.efforts
        key = (self, fighter.endurance) if self.over_endurance else self
        if key not in efforts:
            adds = self._adds(fighter)
            efforts[key] = adds, total(adds)
        return efforts[key]

    def _adds(self, fighter: Fighter) -> Adds:
        adds = fighter.workings[self.attribute] if self.attribute else ()
        if self.grip and fighter.any_grip:
            adds = fighter.best(_GRIPS)
        if self.best_of:
            adds += fighter.best(self.best_of)
        if self.over_endurance:
            adds += (("base", self.over_endurance), ("endurance", fighter.endurance))
        if self.edge in fighter.styles:
            adds += fighter.styles[self.edge]
        return adds + fighter.head_start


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
    strikes: bool = False
    """Whether it is a blow, which a climber can do little to avoid."""
    rout: Literal["counter", "crash", "free shot"] | None = None
    """What comes of a margin so wide that it does more than win or lose."""
    key: bool = False
    """Whether it is always a key moment."""

    def terms(
        self, ring: Ring, attacker: Fighter, target: Fighter, bonus: Adds = ()
    ) -> tuple[Adds, Adds, int]:
        """What is added to each die, and the attacker's lead: the one sum less the other."""
        adds, ours = attacker.form.efforts.get(self.attack) or self.attack.of(attacker)
        against, theirs = target.form.efforts.get(self.defense) or self.defense.of(target)
        if not (attacker.ruled or target.ruled or target.guarding or target.climbed):
            if bonus:
                return adds + bonus, against, ours + total(bonus) - theirs
            return adds, against, ours - theirs
        if attacker.ruled:
            adds += (("GM's ruling", attacker.ruled),)
        adds += bonus
        if target.climbed and self.strikes and (reach := ring.reach_up(attacker)):
            adds += (("half Endurance", reach),)
        if target.ruled:
            against += (("GM's ruling", target.ruled),)
        if target.guarding and self.defendable:
            against += (("Defend", guard(target, attacker)),)
        return adds, against, total(adds) - total(against)

    def chance(
        self, ring: Ring, attacker: Fighter, target: Fighter, bonus: Adds = (), by: int = 1
    ) -> float:
        """The chance that the attacker's margin is at least `by`."""
        if target.stun and not self.always_rolled:
            return float(by <= 1)
        lead = self.terms(ring, attacker, target, bonus)[2]
        return beats(ring.dice[self.attack.die], ring.dice[self.defense.die], lead + 1 - by)


def guard(defender: Fighter, attacker: Fighter) -> int:
    """What a wrestler who is defending adds against this attacker."""
    return 1 if defender.guarding is attacker else -2


@cache
def beats(ours: int, theirs: int, lead: int) -> float:
    """The chance that a die of `ours` sides, plus the lead, beats a die of `theirs`."""
    wins = sum(min(max(face + lead - 1, 0), theirs) for face in range(1, ours + 1))
    return wins / (ours * theirs)
