"""Damage, in the order that it is worked out, and the stuns that follow it."""

from league.games.wrestling.fighter import Fighter, total
from league.games.wrestling.forms import Adds
from league.games.wrestling.outcomes.condition import Floored, Hit, Hurt, Stunned
from league.games.wrestling.styles import Edge
from league.games.wrestling.table import Manner, RingTable

WEAPONS = {"chair": 2, "guitar": 2, "knuckles": 1, "microphone": 1, "bat": 3, "hammer": 3}
STUN_CHANCE = 20
SPENT_STUN = 3


def hit(
    table: RingTable,
    move: str,
    attacker: Fighter,
    target: Fighter,
    manner: Manner,
    damage: Adds = (),
    defense_edge: Edge | None = None,
    attack_edge: Edge | None = None,
) -> None:
    """Land a move. `defense_edge` counts before a finisher doubles it, and `attack_edge` after."""
    if manner.weapon:
        damage += ((manner.weapon, WEAPONS[manner.weapon]),)
        defense_edge = Edge.WEAPON_DAMAGE_TAKEN
    if defense_edge:
        damage = target.eased(damage, defense_edge, least=1)
    if manner.finisher is not None:
        damage += (("finisher", total(damage)),)
    if attack_edge in attacker.styles:
        damage += attacker.styles[attack_edge]
    spent = not target.endurance
    table.emit(Hit(move, attacker.id, target.id, damage, manner.finisher))
    if target.guarding is attacker and not spent:  # at 0 the longer stun covers it
        table.emit(Stunned(target.id, 1))
    if damage or spent:
        _stun_after_damage(table, target, spent)


def hurt(table: RingTable, victim: Fighter, damage: Adds, by: Fighter | None = None) -> None:
    """Deal damage that comes from no hit, such as a missed dive's."""
    spent = not victim.endurance
    table.emit(Hurt(victim.id, damage, by.id if by else None))
    _stun_after_damage(table, victim, spent)


def _stun_after_damage(table: RingTable, victim: Fighter, already_spent: bool) -> None:
    if victim.endurance:
        stun_check(table, victim, STUN_CHANCE)
    else:
        left = victim.stun if table.ring.house.short_stuns else max(victim.stun - 1, 0)
        running = left if already_spent else 0
        table.emit(Stunned(victim.id, running + SPENT_STUN))
        floor(table, victim)


def stun_check(table: RingTable, victim: Fighter, percent: int) -> None:
    stunned = victim.stun > (0 if table.ring.house.short_stuns else 1) and not victim.weapon
    if table.chance(victim, "stun", percent, victim.styles.get(Edge.STUN_CHANCE, ()), stunned):
        table.emit(Stunned(victim.id, 1))


def floor(table: RingTable, victim: Fighter) -> None:
    if victim.prone < 2:
        table.emit(Floored(victim.id))
