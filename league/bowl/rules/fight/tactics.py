"""The automatic player: safe moves first, then the likeliest knock-downs."""

from fractions import Fraction

from league.bowl.rules.fight import chances
from league.bowl.rules.fight.actions import ATTACKS, BLITZES, Action, chance, legal, targets
from league.bowl.rules.fight.state import Fight, Fighter
from league.bowl.rules.harm import Spell


def best_target(fight: Fight, who: Fighter, action: Action) -> Fighter:
    foes = targets(fight, who, action)
    if action is Action.ENGAGE:
        # Ganging up on someone is what earns assists.
        return min(foes, key=lambda foe: (abs(len(foe.engaged) - 1), foe.strength))
    return max(foes, key=lambda foe: chance(fight, who, action, foe))


def best_action(fight: Fight, who: Fighter) -> Action:
    actions = legal(fight, who)
    # Someone with a foe in reach leaves the Blitz to others.
    attacks = [a for a in actions if a in ATTACKS and not (who.engaged and a in BLITZES)]
    if attacks:
        return max(attacks, key=lambda a: chance(fight, who, a, best_target(fight, who, a)))
    return next(a for a in (Action.STAND, Action.ENGAGE, Action.STAY) if a in actions)


def next_up(fight: Fight, side: int, ready: list[Fighter]) -> str:
    """Who acts next, or the spell to cast."""
    if fight.benches[side].wizard and (foes := fight.foes(side)) and _behind(fight, side):
        return max(Spell, key=lambda s: max(net_falls(fight, side, s, foe) for foe in foes)).value
    if not fight.blitzed and (free := [f for f in ready if not f.engaged]):
        return max(free, key=lambda f: (f.sheet.weapon is not None, f.strength)).word
    return min(ready, key=lambda f: (bool(f.engaged), -f.strength)).word


def net_falls(fight: Fight, side: int, spell: Spell, target: Fighter) -> Fraction:
    """The foes that a spell is expected to fell, less the friends."""
    victims = fight.group(target) if spell is Spell.FIREBALL else [target]
    hits = (
        chances.over(v.sheet.stats.ag, spell.dice) * (-1 if v.side == side else 1) for v in victims
    )
    return sum(hits, Fraction(0))


def _behind(fight: Fight, side: int) -> bool:
    return sum(f.standing for f in fight.members(side)) < len(fight.foes(side))
