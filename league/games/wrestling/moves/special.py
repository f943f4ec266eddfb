"""Power Attacks and Drop Attacks, and the roll that every special move begins with."""

from dataclasses import replace

from league.games.wrestling.damage import floor, hit
from league.games.wrestling.fighter import (
    AGILITY,
    FIRST_FINISHER,
    STAMINA,
    STRENGTH,
    TECHNIQUE,
    WEIGHT,
    Fighter,
    total,
)
from league.games.wrestling.forms import Adds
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
        excess = min(_excess(table, attacker, AGILITY, target), _most_drop(attacker))
        damage = _damage(table, target, 2, excess)
        hit(table, "drop", attacker, target, manner, damage, attack_edge=Edge.DROP_DAMAGE)
        floor(table, target)


def _excess(table: RingTable, attacker: Fighter, attribute: Attribute, target: Fighter) -> int:
    moot = table.recording and _damage_is_settled(attacker, attribute, target)
    face = table.roll(attacker.id, 20, "damage", False, False, moot)
    return table.compare(face, *_excess_terms(attacker, attribute, target))


def _excess_terms(attacker: Fighter, attribute: Attribute, target: Fighter) -> tuple[Adds, Adds]:
    adds = attacker.workings[attribute] + attacker.workings[TECHNIQUE]
    return adds, (("endurance", target.endurance), *target.workings[STAMINA])


def _most_drop(attacker: Fighter) -> int:
    return attacker.scores[AGILITY] - 2


def _damage_is_settled(attacker: Fighter, attribute: Attribute, target: Fighter) -> bool:
    """Whether no face adds any damage, or the lowest already adds all that could count."""
    adds, against = _excess_terms(attacker, attribute, target)
    lead = total(adds) - total(against)
    enough = max(target.endurance, attacker.owed.get(target.id, FIRST_FINISHER))
    most = min(enough, _most_drop(attacker)) if attribute is AGILITY else enough
    return lead + 20 <= 0 or most <= max(lead + 1, 0)


def _damage(table: RingTable, target: Fighter, least: int, excess: int) -> Adds:
    damage: Adds = (("base", least), ("excess", excess)) if excess > 0 else (("base", least),)
    return (*damage, ("floor", table.ring.house.hard_surface)) if target.outside else damage
