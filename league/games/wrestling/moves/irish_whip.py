"""Irish Whips: into the corner, or through the ropes."""

from dataclasses import replace

from league.games.wrestling.damage import hit, stun_check
from league.games.wrestling.fighter import AGILITY, STRENGTH, TECHNIQUE, Fighter
from league.games.wrestling.opposed_rolls import Effort, OpposedRoll
from league.games.wrestling.outcomes.position import Cornered, Crossed, Exposed
from league.games.wrestling.table import BADLY, Manner, Opening, RingTable

IRISH_WHIP = OpposedRoll(
    "irish_whip",
    Effort(TECHNIQUE, best_of=(STRENGTH,)),
    "resist",
    Effort(TECHNIQUE, best_of=(STRENGTH, AGILITY)),
    strikes=True,
    rout="counter",
)
TOSS = replace(IRISH_WHIP, name="toss")
WHIP_STUN_CHANCE = 60


def irish_whip(
    table: RingTable, attacker: Fighter, target: Fighter, manner: Manner
) -> Opening | None:
    margin = table.opposed_roll(IRISH_WHIP, attacker, target, manner.bonus)
    if margin > 0:
        table.emit(Cornered(target.id))
        damage = () if table.ring.cushion else (("bare turnbuckle", 1),)
        hit(table, "irish_whip", attacker, target, manner, damage)
        _roll_for_stun(table, target)
    return "whip_counter" if margin <= -BADLY else None


def toss(table: RingTable, attacker: Fighter, target: Fighter, manner: Manner) -> Opening | None:
    """Throw the target out to the floor or, from the floor, back into the ring."""
    margin = table.opposed_roll(TOSS, attacker, target, manner.bonus)
    if margin > 0:
        hit(table, "toss", attacker, target, manner)
        table.emit(Crossed(target.id, not target.outside))
        _roll_for_stun(table, target)
    return "whip_counter" if margin <= -BADLY else None


def _roll_for_stun(table: RingTable, target: Fighter) -> None:
    if target.endurance:  # at 0 the hit has already stunned them for longer
        stun_check(table, target, WHIP_STUN_CHANCE)


def rip_cushion(table: RingTable, attacker: Fighter, target: Fighter, manner: Manner) -> None:
    table.emit(Exposed(attacker.id))
