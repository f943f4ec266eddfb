"""Cheap Shots: eye-pokes and low blows."""

from functools import partial

from league.games.wrestling.auto import details
from league.games.wrestling.damage import hit
from league.games.wrestling.fighter import AGILITY, STRENGTH, TECHNIQUE, Fighter
from league.games.wrestling.opposed_rolls import Effort, OpposedRoll
from league.games.wrestling.outcomes.condition import Cheated, Weakened
from league.games.wrestling.sheet import Attribute
from league.games.wrestling.styles import Edge
from league.games.wrestling.table import Manner, Opening, RingTable

CHEAP_SHOT = OpposedRoll(
    "cheap_shot", Effort(TECHNIQUE, edge=Edge.CHEAP_SHOT), "dodge", Effort(TECHNIQUE), strikes=True
)
WEAK_POINTS = (STRENGTH.value, TECHNIQUE.value, AGILITY.value)


def cheap_shot(
    table: RingTable, attacker: Fighter, target: Fighter, manner: Manner
) -> Opening | None:
    margin = table.opposed_roll(CHEAP_SHOT, attacker, target, manner.bonus)
    cost = attacker.eased((("base", 1),), Edge.CHEAP_SHOT_CHARISMA, least=0)
    table.emit(Cheated(attacker.id, cost))
    if margin <= 0:
        return "counter"
    advice = partial(details.key_attribute, target)
    attribute = Attribute(table.choose(attacker.id, "weaken", WEAK_POINTS, advice))
    hit(table, "cheap_shot", attacker, target, manner)
    points = target.eased((("base", 3),), Edge.CHEAP_SHOT_TAKEN, least=1)
    table.emit(Weakened(target.id, attribute, points, turns=2))
    return None
