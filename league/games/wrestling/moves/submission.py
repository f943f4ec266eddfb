"""Submissions, and the two ways to struggle in one."""

from dataclasses import replace
from functools import partial
from typing import NoReturn

from league.games.engine.verdict import Finish
from league.games.wrestling.auto import details
from league.games.wrestling.damage import hit, hurt
from league.games.wrestling.falls import fall
from league.games.wrestling.fighter import STAMINA, TECHNIQUE, Fighter, Hold, total
from league.games.wrestling.moves.rescue import last_chance
from league.games.wrestling.moves.special import POWER, executes
from league.games.wrestling.opposed_rolls import Effort, OpposedRoll
from league.games.wrestling.outcomes.position import Escaped, Held, Kept, Released
from league.games.wrestling.ring import Ring
from league.games.wrestling.styles import Edge
from league.games.wrestling.table import Manner, RingTable

SUBMISSION = replace(POWER, name="submission")
_WRENCH = Effort(TECHNIQUE, edge=Edge.HOLD_SUBMISSION, die="hold_die")
STRUGGLES = {
    "technique": OpposedRoll("wrench", _WRENCH, "escape", Effort(TECHNIQUE, grip=True)),
    "stamina": OpposedRoll("wrench", _WRENCH, "endure", Effort(STAMINA, edge=Edge.RESIST_PAIN)),
}
PAIN = 2


def submission(table: RingTable, attacker: Fighter, target: Fighter, manner: Manner) -> None:
    if not executes(table, SUBMISSION, attacker, target, manner) or attacker.stun:
        return
    table.emit(Held("submission", attacker.id, target.id, manner.finisher))
    hold = attacker.hold
    assert hold is not None
    hit(table, "submission", attacker, target, manner, (("base", 1),))
    if _goes_on(table, hold):
        struggle(table, hold)


def struggle(table: RingTable, hold: Hold) -> None:
    holder, victim = hold.holder, hold.victim
    pain = (("base", PAIN),) if hold.finisher is None else (("base", PAIN), ("finisher", PAIN))
    if victim.endurance <= 2 * PAIN:
        last_chance(table, hold)
    if holder.hold is not hold:
        return
    way = "stamina"
    if not victim.stun:
        advice = partial(details.struggle, table.ring, hold, STRUGGLES)
        hopes = (STRUGGLES["stamina"],) if victim.endurance <= total(pain) else STRUGGLES.values()
        moot = table.recording and all(h.chance(table.ring, holder, victim) == 1 for h in hopes)
        way = table.choose(victim.id, "struggle", tuple(STRUGGLES), advice, not hold.tries, moot)
    dice = table.marking(all_moot=way == "technique" and victim.endurance <= total(pain))
    resisted = dice.opposed_roll(STRUGGLES[way], holder, victim) <= 0
    if holder.hold is not hold:
        return
    if way == "technique":
        table.emit(Kept(holder.id, hold.escapes + resisted, 0))
    else:
        table.emit(Kept(holder.id, hold.escapes, hold.endured + 1 if resisted else 0))
    if way == "technique" or not resisted:
        hurt(table, victim, pain, by=holder)
    if _goes_on(table, hold) and max(hold.escapes, hold.endured) >= table.ring.house.escapes:
        table.emit(Escaped(victim.id))


def _goes_on(table: RingTable, hold: Hold) -> bool:
    """Whether the hold goes on. At 0 Endurance the victim taps out if they may, or is let go."""
    if hold.holder.hold is hold and not hold.victim.endurance:
        if may_tap(table.ring, hold.victim):
            tap_out(table, hold)
        table.emit(Released(hold.holder.id))
    return hold.holder.hold is hold


def may_tap(ring: Ring, victim: Fighter) -> bool:
    hold = victim.held
    if hold is None or hold.kind != "submission":
        return False
    return ring.parts.submission and ring.fall_counts(hold.holder, victim)


def tap_out(table: RingTable, hold: Hold) -> NoReturn:
    fall(table, hold.holder, hold.victim, Finish.SUBMISSION)
