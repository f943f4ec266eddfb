"""Grappling, which sets up a special move, and breaking free of it."""

from league.games.wrestling.fighter import AGILITY, STRENGTH, TECHNIQUE, Fighter
from league.games.wrestling.opposed_rolls import Effort, OpposedRoll
from league.games.wrestling.outcomes.position import Escaped, Held, Kept
from league.games.wrestling.styles import Edge
from league.games.wrestling.table import BADLY, Manner, Opening, RingTable

GRAPPLE = OpposedRoll(
    "grapple",
    Effort(TECHNIQUE, best_of=(STRENGTH, AGILITY), edge=Edge.GRAPPLE),
    "resist",
    Effort(best_of=(STRENGTH, TECHNIQUE, AGILITY), die="d20"),
    rout="counter",
)
BREAK_FREE = OpposedRoll(
    "break_free",
    Effort(TECHNIQUE, edge=Edge.BREAK_GRAPPLE, grip=True),
    "hold_on",
    Effort(TECHNIQUE, edge=Edge.GRAPPLE, grip=True),
    defendable=False,
    rout="free shot",
)


def grapple(table: RingTable, attacker: Fighter, target: Fighter, manner: Manner) -> Opening | None:
    margin = table.opposed_roll(GRAPPLE, attacker, target, manner.bonus)
    if margin > 0 and not attacker.stun:
        table.emit(Held("grapple", attacker.id, target.id))
    return "counter" if margin <= -BADLY else None


def break_free(table: RingTable, victim: Fighter, holder: Fighter) -> Opening | None:
    margin = table.opposed_roll(BREAK_FREE, victim, holder)
    if not victim.held:
        return None
    table.emit(Escaped(victim.id) if margin > 0 else Kept(holder.id))
    return "free_shot" if margin >= BADLY else None
