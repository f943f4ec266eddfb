"""Power Attacks and Drop Attacks, and the roll that every special move begins with."""

from dataclasses import replace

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
from league.games.wrestling.table import Manner, RingTable

POWER = OpposedRoll(
    "power", Effort(TECHNIQUE, grip=True), "block", Effort(TECHNIQUE, die="d4", grip=True)
)
DROP = replace(POWER, name="drop")


def can_lift(attacker: Fighter, target: Fighter) -> bool:
    return attacker.scores[STRENGTH] >= target.scores[WEIGHT] - 3


def executes(
    table: RingTable, move: OpposedRoll, attacker: Fighter, target: Fighter, manner: Manner
) -> bool:
    if table.opposed_roll(move, attacker, target, manner.bonus) > 0:
        return True
    if attacker.hold:
        table.emit(Released(attacker.id))
    return False


def power_attack(table: RingTable, attacker: Fighter, target: Fighter, manner: Manner) -> None:
    if executes(table, POWER, attacker, target, manner):
        damage = _damage(table, target, 3, _excess(table, attacker, STRENGTH, target))
        defense_edge, attack_edge = Edge.POWER_DAMAGE_TAKEN, Edge.POWER_DAMAGE
        hit(table, "power", attacker, target, manner, damage, defense_edge, attack_edge)
        floor(table, target)


def drop_attack(table: RingTable, attacker: Fighter, target: Fighter, manner: Manner) -> None:
    if executes(table, DROP, attacker, target, manner):
        excess = min(_excess(table, attacker, AGILITY, target), attacker.scores[AGILITY] - 2)
        damage = _damage(table, target, 2, excess)
        hit(table, "drop", attacker, target, manner, damage, attack_edge=Edge.DROP_DAMAGE)
        floor(table, target)


def _excess(table: RingTable, attacker: Fighter, attribute: Attribute, target: Fighter) -> int:
    face = table.roll(attacker.id, 20, "damage")
    adds = attacker.workings[attribute] + attacker.workings[TECHNIQUE]
    return table.compare(face, adds, (("endurance", target.endurance), *target.workings[STAMINA]))


def _damage(table: RingTable, target: Fighter, least: int, excess: int) -> Adds:
    damage: Adds = (("base", least), ("excess", excess)) if excess > 0 else (("base", least),)
    return (*damage, ("floor", table.ring.house.hard_surface)) if target.outside else damage
