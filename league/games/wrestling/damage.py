"""Damage, in the order that it is worked out, and the stuns that follow it."""

from league.games.wrestling.bout import Bout, Manner
from league.games.wrestling.fighter import Adds, Fighter, total
from league.games.wrestling.outcomes.condition import Floored, Hit, Hurt, Stunned
from league.games.wrestling.styles import Edge

WEAPONS = {"chair": 2, "guitar": 2, "knuckles": 1, "microphone": 1, "bat": 3, "hammer": 3}
STUN_CHANCE = 20
SPENT_STUN = 3
_STEEL = Edge.STUN_CHANCE


def hit(
    bout: Bout,
    move: str,
    attacker: Fighter,
    target: Fighter,
    manner: Manner,
    damage: Adds = (),
    armour: Edge | None = None,
    flair: Edge | None = None,
) -> None:
    """Land a move. The target's `armour` counts before a finisher doubles it, `flair` after."""
    if manner.weapon:
        damage += ((manner.weapon, WEAPONS[manner.weapon]),)
        armour = Edge.WEAPON_DAMAGE_TAKEN
    if armour:
        damage = target.eased(damage, armour, least=1)
    if manner.finisher is not None:
        damage += (("finisher", total(damage)),)
    if flair in attacker.styles:
        damage += attacker.styles[flair]
    spent = not target.endurance
    bout.emit(Hit(move, attacker.id, target.id, damage, manner.finisher))
    if target.guarding is attacker and not spent:  # at 0 the longer stun covers it
        bout.emit(Stunned(target.id, 1))
    if damage or spent:
        _reel(bout, target, spent)


def hurt(bout: Bout, victim: Fighter, damage: Adds, by: Fighter | None = None) -> None:
    """Damage that is no hit."""
    spent = not victim.endurance
    bout.emit(Hurt(victim.id, damage, by.id if by else None))
    _reel(bout, victim, spent)


def _reel(bout: Bout, victim: Fighter, already_spent: bool) -> None:
    if victim.endurance:
        stun_check(bout, victim, STUN_CHANCE)
    else:
        running = victim.stun - 1 if already_spent and victim.stun else 0
        bout.emit(Stunned(victim.id, running + SPENT_STUN))
        floor(bout, victim)


def stun_check(bout: Bout, victim: Fighter, percent: int) -> None:
    if bout.chance(victim, "stun", percent, victim.styles.get(_STEEL, ())):
        bout.emit(Stunned(victim.id, 1))


def floor(bout: Bout, victim: Fighter) -> None:
    if victim.prone < 2:
        bout.emit(Floored(victim.id))
