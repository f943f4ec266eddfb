"""What one character may do on a turn: attack, or move and use a skill, or Blitz or foul."""

from enum import StrEnum
from fractions import Fraction

from league.bowl.rules.fight import attacks, chances, passing
from league.bowl.rules.fight.events import Acted, Engaged, Moved
from league.bowl.rules.fight.injury import cut, fall
from league.bowl.rules.fight.rolls import check
from league.bowl.rules.fight.state import Fight, Fighter, Footing
from league.bowl.rules.stats import ROLEPLAY_STATS, Modifiers, Stat, named
from league.games.engine.table import Table
from league.names import name_key

NO_SKILL = "no_skill"


class Action(StrEnum):
    BLOCK = "block"
    WEAPON = "weapon"
    BLITZ = "blitz"
    WEAPON_BLITZ = "weapon_blitz"
    ENGAGE = "engage"
    FOUL = "foul"
    STAND = "stand"
    LEAVE = "leave"
    FLEE = "flee"
    STAY = "stay"


BLITZES = (Action.BLITZ, Action.WEAPON_BLITZ)
ARMED = (Action.WEAPON, Action.WEAPON_BLITZ)
ATTACKS = (Action.BLOCK, Action.WEAPON, *BLITZES)
AIMED = (*ATTACKS, Action.ENGAGE, Action.FOUL)


def targets(fight: Fight, who: Fighter, action: Action) -> list[Fighter]:
    if action is Action.FOUL:
        return fight.fallen(who.side) if fight.edition.fouls and not fight.fouled else []
    foes = fight.foes(who.side)
    if action in BLITZES:
        return [] if fight.blitzed else foes
    if action is Action.ENGAGE:
        return [foe for foe in foes if who.standing and foe.id not in who.engaged]
    return [foe for foe in foes if foe.id in who.engaged]


def legal(fight: Fight, who: Fighter) -> list[Action]:
    aimed = [a for a in AIMED if (who.sheet.weapon or a not in ARMED) and targets(fight, who, a)]
    if not who.standing:
        return [*aimed, Action.STAND, Action.STAY]
    return [*aimed, *([Action.LEAVE] if who.engaged else []), Action.FLEE, Action.STAY]


def chance(fight: Fight, who: Fighter, action: Action, target: Fighter | None) -> Fraction:
    """The chance of getting there and, for an attack, of felling or wounding, with no re-roll."""
    moves = target.id not in who.engaged if target else action in (Action.LEAVE, Action.FLEE)
    arrives = chances.to_leave(fight, who) if moves else Fraction(1)
    if target and action is Action.FOUL:
        return arrives * chances.to_foul(fight, who, target)
    if target and action in ARMED:
        return arrives * chances.to_wound(who, target)
    if target and action in ATTACKS:
        return arrives * chances.to_block(fight, who, target, action in BLITZES)
    return arrives


def checks(who: Fighter) -> dict[str, Stat]:
    """The skills and bare stats that someone can try, by the word for each."""
    stats = [stat for stat in (Stat.AGILITY, *ROLEPLAY_STATS) if who.sheet.stats[stat]]
    talents = {name_key(t.name).replace(" ", "_"): t.stat for t in who.sheet.talents}
    return talents | {stat.label.lower(): stat for stat in stats}


def modifiers(fight: Fight, who: Fighter, stat: Stat) -> Modifiers:
    slips = fight.slippery and stat is Stat.AGILITY
    return named(("slippery floor", -slips), ("referee", who.boon))


def perform(table: Table[Fight], who: Fighter, action: Action, target: Fighter | None) -> bool:
    """Carry out an action. False if the character fails at it, which is a Turnover."""
    table.emit(Acted(who.id, action.value, target.id if target else None, action in BLITZES))
    if action is not Action.STAY and not _move(table, who, target):
        return False
    if action is Action.FLEE:
        table.emit(Moved(who.id, "flees", Footing.OUT))
        return True
    if target and action is Action.FOUL:
        cut(table, target, who, chances.fouling(table.state, who), poison=False)
        return True
    if target and action in ARMED:
        return attacks.strike(table, who, target)
    if target and action in ATTACKS:
        return attacks.block(table, who, target, action in BLITZES)
    return _use_skill(table, who)


def _move(table: Table[Fight], who: Fighter, target: Fighter | None) -> bool:
    if target and target.id in who.engaged:
        return True
    if not who.standing:
        table.emit(Moved(who.id, "stands", Footing.STANDING))
    elif who.engaged:
        agility = who.sheet.stats.ag
        if not check(table, who, "leaving", agility, lambda: chances.leaving(table.state, who)):
            fall(table, who)
            return False
        table.emit(Moved(who.id, "leaves", Footing.STANDING))
    if target and target.standing:
        table.emit(Engaged(who.id, target.id))
    return True


def _use_skill(table: Table[Fight], who: Fighter) -> bool:
    known = checks(who)
    throws = [passing.PASS] if passing.may_pass(table.state, who) else []
    words = tuple(dict.fromkeys((NO_SKILL, *known, *throws)))
    word = table.choose(who.id, "skill", words, lambda _: NO_SKILL)
    if word == NO_SKILL:
        return True
    if word not in known:
        return passing.throw(table, who)
    stat = known[word]
    return check(table, who, word, who.sheet.stats[stat], lambda: modifiers(table.state, who, stat))
