"""Body Blows: punches, kicks and clotheslines."""

from league.games.wrestling.damage import floor, hit
from league.games.wrestling.fighter import AGILITY, STRENGTH, Fighter
from league.games.wrestling.moves.weapon import answer_for_weapon
from league.games.wrestling.opposed_rolls import Effort, OpposedRoll
from league.games.wrestling.styles import Edge
from league.games.wrestling.table import BADLY, Manner, Opening, RingTable

BODY_BLOW = OpposedRoll(
    "body_blow",
    Effort(STRENGTH, edge=Edge.BODY_BLOW),
    "dodge",
    Effort(AGILITY, edge=Edge.DODGE_BODY_BLOW),
    strikes=True,
    rout="counter",
)
KNOCK_DOWN_CHANCE = 50


def body_blow(
    table: RingTable, attacker: Fighter, target: Fighter, manner: Manner
) -> Opening | None:
    margin = table.opposed_roll(BODY_BLOW, attacker, target, manner.bonus)
    if margin > 0:
        hit(table, "body_blow", attacker, target, manner, (("base", 1),))
        if manner.finisher is not None or _topples(table, target):
            floor(table, target)
    if manner.weapon:
        answer_for_weapon(table, attacker, target)
    if margin <= -BADLY:
        return "weapon_counter" if manner.weapon else "counter"
    return None


def _topples(table: RingTable, target: Fighter) -> bool:
    in_doubt = target.endurance > 0 and not target.braced
    down = target.prone > 1
    return in_doubt and table.chance(target, "knock_down", KNOCK_DOWN_CHANCE, moot=down)
