"""Flying Attacks: a turn to set one up, and then the dive."""

from league.games.wrestling.damage import floor, hit, hurt
from league.games.wrestling.fighter import AGILITY, WEIGHT, Fighter
from league.games.wrestling.forms import Adds
from league.games.wrestling.moves.weapon import answer_for_weapon
from league.games.wrestling.opposed_rolls import Effort, OpposedRoll
from league.games.wrestling.outcomes.position import Fled, Perched, Released
from league.games.wrestling.styles import Edge
from league.games.wrestling.table import BADLY, PLAIN, Manner, RingTable

FLYING = OpposedRoll(
    "flying",
    Effort(AGILITY, edge=Edge.FLYING_ATTACK),
    "dodge",
    Effort(AGILITY),
    strikes=True,
    rout="crash",
)


def go_up_top(table: RingTable, attacker: Fighter, target: Fighter, manner: Manner) -> None:
    table.emit(Perched(attacker.id, "turnbuckle"))


def hit_the_ropes(table: RingTable, attacker: Fighter, target: Fighter, manner: Manner) -> None:
    table.emit(Perched(attacker.id, "ropes"))


def flee(table: RingTable, attacker: Fighter, target: Fighter, manner: Manner) -> None:
    table.emit(Fled(attacker.id, target.id))


def dive_damage(attacker: Fighter, target: Fighter) -> Adds:
    heavier = attacker.scores[WEIGHT] > target.scores[WEIGHT]
    return (("base", 3), ("heavier", 2)) if heavier else (("base", 3),)


def flying_attack(table: RingTable, attacker: Fighter, target: Fighter, manner: Manner) -> None:
    attack_edge = Edge.TURNBUCKLE_DAMAGE if attacker.perch == "turnbuckle" else None
    margin = table.opposed_roll(FLYING, attacker, target, manner.bonus)
    if attacker.perch:
        table.emit(Released(attacker.id))
    if margin > 0:
        damage = dive_damage(attacker, target)
        hit(table, "flying", attacker, target, manner, damage, attack_edge=attack_edge)
        floor(table, target)
    elif margin <= -BADLY:
        hit(table, "intercept", target, attacker, PLAIN, (("base", 3),))
    else:
        hurt(table, attacker, (("missed dive", 1),))
    if manner.weapon:
        answer_for_weapon(table, attacker, target)
