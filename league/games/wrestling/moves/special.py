"""Power Attacks and Drop Attacks, and the roll that every special move begins with."""

from dataclasses import replace

from league.games.wrestling.bout import Bout, Manner
from league.games.wrestling.damage import floor, hit
from league.games.wrestling.fighter import (
    AGILITY,
    STAMINA,
    STRENGTH,
    TECHNIQUE,
    WEIGHT,
    Adds,
    Fighter,
)
from league.games.wrestling.opposed_rolls import Effort, OpposedRoll
from league.games.wrestling.outcomes.position import Released
from league.games.wrestling.sheet import Attribute
from league.games.wrestling.styles import Edge

POWER = OpposedRoll(
    "power", Effort(TECHNIQUE, grip=True), "block", Effort(TECHNIQUE, die="d4", grip=True)
)
DROP = replace(POWER, name="drop")


def can_lift(attacker: Fighter, target: Fighter) -> bool:
    return attacker.scores[STRENGTH] >= target.scores[WEIGHT] - 3


def executes(
    bout: Bout, move: OpposedRoll, attacker: Fighter, target: Fighter, manner: Manner
) -> bool:
    if bout.contest(move, attacker, target, manner.bonus) > 0:
        return True
    if attacker.hold:
        bout.emit(Released(attacker.id))
    return False


def power_attack(bout: Bout, attacker: Fighter, target: Fighter, manner: Manner) -> None:
    if executes(bout, POWER, attacker, target, manner):
        damage = _damage(bout, target, 3, _excess(bout, attacker, STRENGTH, target))
        armour, flair = Edge.POWER_DAMAGE_TAKEN, Edge.POWER_DAMAGE
        hit(bout, "power", attacker, target, manner, damage, armour, flair)
        floor(bout, target)


def drop_attack(bout: Bout, attacker: Fighter, target: Fighter, manner: Manner) -> None:
    if executes(bout, DROP, attacker, target, manner):
        excess = min(_excess(bout, attacker, AGILITY, target), attacker.scores[AGILITY] - 2)
        damage = _damage(bout, target, 2, excess)
        hit(bout, "drop", attacker, target, manner, damage, flair=Edge.DROP_DAMAGE)
        floor(bout, target)


def _excess(bout: Bout, attacker: Fighter, attribute: Attribute, target: Fighter) -> int:
    face = bout.roll(attacker.id, 20, "damage")
    adds = attacker.workings[attribute] + attacker.workings[TECHNIQUE]
    return bout.compare(face, adds, (("endurance", target.endurance), *target.workings[STAMINA]))


def _damage(bout: Bout, target: Fighter, least: int, excess: int) -> Adds:
    damage: Adds = (("base", least), ("excess", excess)) if excess > 0 else (("base", least),)
    return (*damage, ("floor", bout.ring.house.hard_surface)) if target.outside else damage
