"""Pins, and the throw over the top rope, which is decided by the same roll."""

from dataclasses import replace

from league.games.engine.verdict import Finish
from league.games.wrestling.falls import fall
from league.games.wrestling.fighter import STRENGTH, WEIGHT, Fighter, Hold
from league.games.wrestling.forms import Adds
from league.games.wrestling.moves.rescue import last_chance
from league.games.wrestling.moves.special import executes
from league.games.wrestling.opposed_rolls import Effort, OpposedRoll
from league.games.wrestling.outcomes.position import Escaped, Held, Kept
from league.games.wrestling.styles import Edge
from league.games.wrestling.table import Manner, RingTable

PIN = OpposedRoll(
    "pin",
    Effort(STRENGTH, best_of=(WEIGHT,)),
    "kick_out",
    Effort(over_endurance=5, edge=Edge.KICK_OUT),
    key=True,
)
THROW_OUT = replace(PIN, name="throw_out", reply="hang_on", always_rolled=True)


def finisher_bonus(finisher: int | None) -> Adds:
    return () if finisher is None else (("finisher", 10),)


def pin(table: RingTable, attacker: Fighter, target: Fighter, manner: Manner) -> None:
    table.emit(Held("pin", attacker.id, target.id, table.ring.recent_finisher(attacker, target)))
    assert attacker.hold is not None
    count(table, attacker.hold)


def count(table: RingTable, hold: Hold) -> None:
    pinner, victim = hold.holder, hold.victim
    needed = table.ring.house.pin_counts
    if hold.tries + 1 >= needed:
        last_chance(table, hold)
    if pinner.hold is not hold:
        return
    margin = table.opposed_roll(PIN, pinner, victim, finisher_bonus(hold.finisher))
    if pinner.hold is not hold:
        return
    table.emit(Kept(pinner.id) if margin > 0 else Escaped(victim.id))
    if hold.tries >= needed:
        fall(table, pinner, victim, Finish.PINFALL)


def throw_out(table: RingTable, attacker: Fighter, target: Fighter, manner: Manner) -> None:
    bonus = finisher_bonus(table.ring.recent_finisher(attacker, target))
    if executes(table, THROW_OUT, attacker, target, Manner(bonus=bonus)) and table.ring.officiated:
        fall(table, attacker, target, Finish.STIPULATION)
