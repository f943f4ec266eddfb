"""Submissions, and the two ways to struggle in one."""

from dataclasses import replace
from functools import partial
from typing import NoReturn

from league.games.engine.verdict import Finish
from league.games.wrestling.auto import details
from league.games.wrestling.bout import Bout, Manner
from league.games.wrestling.damage import hit, hurt
from league.games.wrestling.falls import fall
from league.games.wrestling.fighter import STAMINA, TECHNIQUE, Fighter, Hold
from league.games.wrestling.moves.rescue import last_chance
from league.games.wrestling.moves.special import POWER, executes
from league.games.wrestling.opposed_rolls import Effort, OpposedRoll
from league.games.wrestling.outcomes.position import Escaped, Held, Kept, Released
from league.games.wrestling.ring import Ring
from league.games.wrestling.styles import Edge

SUBMISSION = replace(POWER, name="submission")
_WRENCH = Effort(TECHNIQUE, edge=Edge.HOLD_SUBMISSION, die="hold_die")
STRUGGLES = {
    "technique": OpposedRoll("wrench", _WRENCH, "escape", Effort(TECHNIQUE, grip=True)),
    "stamina": OpposedRoll("wrench", _WRENCH, "endure", Effort(STAMINA, edge=Edge.RESIST_PAIN)),
}
PAIN = 2


def submission(bout: Bout, attacker: Fighter, target: Fighter, manner: Manner) -> None:
    if not executes(bout, SUBMISSION, attacker, target, manner) or attacker.stun:
        return
    bout.emit(Held("submission", attacker.id, target.id, manner.finisher))
    hold = attacker.hold
    assert hold is not None
    hit(bout, "submission", attacker, target, manner, (("base", 1),))
    if _goes_on(bout, hold):
        struggle(bout, hold)


def struggle(bout: Bout, hold: Hold) -> None:
    holder, victim = hold.holder, hold.victim
    pain = (("base", PAIN),) if hold.finisher is None else (("base", PAIN), ("finisher", PAIN))
    if victim.endurance <= 2 * PAIN:
        last_chance(bout, hold)
    if holder.hold is not hold:
        return
    way = "stamina"
    if not victim.stun:
        advice = partial(details.struggle, bout.ring, hold)
        way = bout.choose(victim.id, "struggle", tuple(STRUGGLES), advice, not hold.tries)
    resisted = bout.contest(STRUGGLES[way], holder, victim) <= 0
    if holder.hold is not hold:
        return
    if way == "technique":
        bout.emit(Kept(holder.id, hold.escapes + resisted, 0))
    else:
        bout.emit(Kept(holder.id, hold.escapes, hold.endured + 1 if resisted else 0))
    if way == "technique" or not resisted:
        hurt(bout, victim, pain, by=holder)
    if _goes_on(bout, hold) and max(hold.escapes, hold.endured) >= bout.ring.house.escapes:
        bout.emit(Escaped(victim.id))


def _goes_on(bout: Bout, hold: Hold) -> bool:
    """At 0 Endurance the victim taps out or, where that wins nothing, is dropped."""
    if hold.holder.hold is hold and not hold.victim.endurance:
        if may_tap(bout.ring, hold.victim):
            tap_out(bout, hold)
        bout.emit(Released(hold.holder.id))
    return hold.holder.hold is hold


def may_tap(ring: Ring, victim: Fighter) -> bool:
    hold = victim.held
    if hold is None or hold.kind != "submission":
        return False
    return ring.parts.submission and ring.fall_counts(hold.holder, victim)


def tap_out(bout: Bout, hold: Hold) -> NoReturn:
    fall(bout, hold.holder, hold.victim, Finish.SUBMISSION)
