"""Strengths, block dice and exact chances, for the rules and for those choosing among them."""

from fractions import Fraction
from functools import cache
from itertools import product

from league.bowl.rules.fight.faces import BLOCK_DIE, Face
from league.bowl.rules.fight.state import Fight, Fighter
from league.bowl.rules.lineup import Skill, Weapon
from league.bowl.rules.stats import Modifiers, Stat, added, face_needed, named

CHAINSAW_BONUS = 3
CHAINSAW_NEEDS = 2


def falls(face: Face, attacker: Fighter, target: Fighter) -> tuple[bool, bool]:
    """Whether this face puts the attacker down, and the target."""
    if face is Face.BOTH_DOWN:
        return not attacker.has(Skill.BLOCK), not target.has(Skill.BLOCK)
    if face is Face.STUMBLE:
        return False, not target.has(Skill.DODGE) or attacker.has(Skill.TACKLE)
    return face is Face.ATTACKER_DOWN, face is Face.DEFENDER_DOWN


def strength(attacker: Fighter, blitz: bool) -> Modifiers:
    return named(
        ("Strength", attacker.strength), ("Horns", int(blitz and attacker.has(Skill.HORNS)))
    )


def outmatched(attacker: Fighter, target: Fighter, blitz: bool) -> int:
    """The Strength that Dauntless stands to make up."""
    gap = target.strength - added(strength(attacker, blitz))
    return max(0, gap) if attacker.has(Skill.DAUNTLESS) else 0


def assists(fight: Fight, friend: Fighter, foe: Fighter) -> int:
    allies = (fight[who] for who in foe.engaged - {friend.id})
    return sum(ally.side == friend.side and ally.engaged == {foe.id} for ally in allies)


def block_dice(attack: int, defence: int) -> int:
    weaker, stronger = sorted((attack, defence))
    return 1 if weaker == stronger else 3 if stronger > 2 * weaker else 2


def leaving(fight: Fight, who: Fighter) -> Modifiers:
    return named(("leaving", 1), ("slippery floor", -fight.slippery), ("referee", who.boon))


def fouling(fight: Fight, who: Fighter) -> Modifiers:
    """What a foul adds to the armour roll. Each standing ally with no foe to face joins in."""
    free = (f for f in fight.members(who.side) if f.standing and not f.engaged and f is not who)
    return named(("foul", 1), ("foul assists", len(list(free))))


def handling(fight: Fight, who: Fighter, throw: tuple[str, int]) -> Modifiers:
    """The modifiers of a pass or a catch, given that for its range or its accuracy."""
    return named(
        throw,
        ("foes in reach", -len(who.engaged)),
        ("slippery floor", -fight.slippery),
        ("referee", who.boon),
    )


def on(need: int) -> Fraction:
    return Fraction(7 - need, 6)


@cache
def over(score: int, dice: int = 2) -> Fraction:
    """The chance that so many d6 total more than a score."""
    return Fraction(sum(sum(faces) > score for faces in product(range(1, 7), repeat=dice)), 6**dice)


def to_leave(fight: Fight, who: Fighter) -> Fraction:
    need = face_needed(who.sheet.stats[Stat.AGILITY], leaving(fight, who))
    return on(need) if who.engaged else Fraction(1)


def to_fell(attacker: Fighter, target: Fighter, attack: int, defence: int) -> Fraction:
    """The chance that the dice fell the target, if the stronger picks for that or against it."""
    one = Fraction(sum(falls(face, attacker, target)[1] for face in BLOCK_DIE), 6)
    dice = block_dice(attack, defence)
    return one**dice if defence > attack else 1 - (1 - one) ** dice


def to_block(fight: Fight, attacker: Fighter, target: Fighter, blitz: bool) -> Fraction:
    attack = added(strength(attacker, blitz)) + assists(fight, attacker, target)
    # Someone who has only just arrived has left any other foes behind.
    held = assists(fight, target, attacker) if target.id in attacker.engaged else 0
    defence = target.strength + held
    plain = to_fell(attacker, target, attack, defence)
    if gap := outmatched(attacker, target, blitz):
        dares = over(target.strength)
        return dares * to_fell(attacker, target, attack + gap, defence) + (1 - dares) * plain
    return plain


def to_wound(attacker: Fighter, target: Fighter) -> Fraction:
    armour = target.sheet.stats.av
    if attacker.sheet.weapon is Weapon.CHAINSAW:
        return on(CHAINSAW_NEEDS) * over(armour - CHAINSAW_BONUS)
    return over(armour)


def to_foul(fight: Fight, attacker: Fighter, target: Fighter) -> Fraction:
    return over(target.sheet.stats.av - added(fouling(fight, attacker)))


def to_handle(fight: Fight, who: Fighter, throw: tuple[str, int]) -> Fraction:
    return on(face_needed(who.sheet.stats.ag, handling(fight, who, throw)))
