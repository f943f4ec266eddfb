"""Body Blows: punches, kicks and clotheslines."""

from league.games.wrestling.bout import BADLY, Bout, Manner, Opening
from league.games.wrestling.damage import floor, hit
from league.games.wrestling.fighter import AGILITY, STRENGTH, Fighter
from league.games.wrestling.moves.weapon import answer_for_weapon
from league.games.wrestling.opposed_rolls import Effort, OpposedRoll
from league.games.wrestling.styles import Edge

BODY_BLOW = OpposedRoll(
    "body_blow",
    Effort(STRENGTH, edge=Edge.BODY_BLOW),
    "dodge",
    Effort(AGILITY, edge=Edge.DODGE_BODY_BLOW),
)
KNOCK_DOWN_CHANCE = 50


def body_blow(bout: Bout, attacker: Fighter, target: Fighter, manner: Manner) -> Opening | None:
    margin = bout.contest(BODY_BLOW, attacker, target, manner.bonus)
    if margin > 0:
        hit(bout, "body_blow", attacker, target, manner, (("base", 1),))
        if manner.finisher is not None or _topples(bout, target):
            floor(bout, target)
    if manner.weapon:
        answer_for_weapon(bout, attacker, target)
    if margin <= -BADLY:
        return "weapon_counter" if manner.weapon else "counter"
    return None


def _topples(bout: Bout, target: Fighter) -> bool:
    in_doubt = target.endurance > 0 and not target.braced
    return in_doubt and bout.chance(target, "knock_down", KNOCK_DOWN_CHANCE)
