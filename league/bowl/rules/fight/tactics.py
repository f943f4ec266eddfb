"""The automatic player: weapons before fists, and then whatever is likeliest to injure."""

from fractions import Fraction

from league.bowl.rules.fight import chances
from league.bowl.rules.fight.actions import ARMED, ATTACKS, BLITZES, Action, chance, legal, targets
from league.bowl.rules.fight.state import Fight, Fighter
from league.bowl.rules.harm import Spell
from league.bowl.rules.lineup import Reserve, Weapon

_WEAPONS = (None, Weapon.DAGGER, Weapon.CHAINSAW)
"""From the least deadly to the most."""


def best_target(fight: Fight, who: Fighter, action: Action) -> Fighter:
    foes = targets(fight, who, action)
    if action is Action.ENGAGE:
        # Ganging up on someone is what earns assists.
        return min(foes, key=lambda foe: (abs(len(foe.engaged) - 1), foe.strength))
    return max(foes, key=lambda foe: chance(fight, who, action, foe))


def best_action(fight: Fight, who: Fighter) -> Action:
    actions = legal(fight, who)
    # Someone with a foe in reach leaves the Blitz and the foul to others.
    wanted = (Action.BLOCK, Action.WEAPON) if who.engaged else (*BLITZES, Action.FOUL)
    if attacks := [a for a in actions if a in wanted]:
        return max(attacks, key=lambda a: (a in ARMED, _to_injure(fight, who, a)))
    return next(a for a in (Action.STAND, Action.ENGAGE, Action.STAY) if a in actions)


def _to_injure(fight: Fight, who: Fighter, action: Action) -> Fraction:
    target = best_target(fight, who, action)
    blocks = action in ATTACKS and action not in ARMED
    armour = chances.over(target.sheet.stats.av) if blocks else 1
    return chance(fight, who, action, target) * armour


def next_up(fight: Fight, side: int, ready: list[Fighter]) -> str:
    """Who acts next, or the spell to cast."""
    if Reserve.WIZARD in fight.may_spend and needs_a_spell(fight, side):
        foes = fight.foes(side)
        return max(Spell, key=lambda s: max(net_falls(fight, side, s, foe) for foe in foes)).value
    if not fight.blitzed and (free := [f for f in ready if not f.engaged]):
        return max(free, key=lambda f: (_WEAPONS.index(f.sheet.weapon), f.strength)).word
    return min(ready, key=lambda f: (bool(f.engaged), -f.strength)).word


def net_falls(fight: Fight, side: int, spell: Spell, target: Fighter) -> Fraction:
    """The foes that a spell is expected to fell, less the friends."""
    victims = fight.group(target) if spell is Spell.FIREBALL else [target]
    hits = (
        chances.over(v.sheet.stats.ag, spell.dice) * (-1 if v.side == side else 1) for v in victims
    )
    return sum(hits, Fraction(0))


def needs_a_spell(fight: Fight, side: int) -> bool:
    """Whether a side has its wizard to call on, and fewer on their feet than it has foes."""
    standing = sum(f.standing for f in fight.members(side))
    return fight.benches[side].wizard and standing < len(fight.foes(side))
