"""Irish Whips: into the corner, or through the ropes."""

from dataclasses import replace

from league.games.wrestling.bout import BADLY, Bout, Manner, Opening
from league.games.wrestling.damage import hit, stun_check
from league.games.wrestling.fighter import AGILITY, STRENGTH, TECHNIQUE, Fighter
from league.games.wrestling.opposed_rolls import Effort, OpposedRoll
from league.games.wrestling.outcomes.position import Cornered, Crossed, Exposed

IRISH_WHIP = OpposedRoll(
    "irish_whip",
    Effort(TECHNIQUE, best_of=(STRENGTH,)),
    "resist",
    Effort(TECHNIQUE, best_of=(STRENGTH, AGILITY)),
)
TOSS = replace(IRISH_WHIP, name="toss")
WHIP_STUN_CHANCE = 60


def irish_whip(bout: Bout, attacker: Fighter, target: Fighter, manner: Manner) -> Opening | None:
    margin = bout.contest(IRISH_WHIP, attacker, target, manner.bonus)
    if margin > 0:
        bout.emit(Cornered(target.id))
        damage = () if bout.ring.cushion else (("bare turnbuckle", 1),)
        hit(bout, "irish_whip", attacker, target, manner, damage)
        _shake(bout, target)
    return "whip_counter" if margin <= -BADLY else None


def toss(bout: Bout, attacker: Fighter, target: Fighter, manner: Manner) -> Opening | None:
    """Out to the floor or, from the floor, back into the ring."""
    margin = bout.contest(TOSS, attacker, target, manner.bonus)
    if margin > 0:
        hit(bout, "toss", attacker, target, manner)
        bout.emit(Crossed(target.id, not target.outside))
        _shake(bout, target)
    return "whip_counter" if margin <= -BADLY else None


def _shake(bout: Bout, target: Fighter) -> None:
    if target.endurance:  # at 0 the hit has already stunned them for longer
        stun_check(bout, target, WHIP_STUN_CHANCE)


def rip_cushion(bout: Bout, attacker: Fighter, target: Fighter, manner: Manner) -> None:
    bout.emit(Exposed(attacker.id))
