"""Playing to the crowd: Taunts and the Crowd Chant."""

from functools import partial

from league.games.wrestling.auto import details
from league.games.wrestling.fighter import ATTRIBUTES, CHARISMA, WEIGHT, Fighter
from league.games.wrestling.opposed_rolls import Effort, OpposedRoll
from league.games.wrestling.outcomes.condition import Boosted, Chanted, Dejected, Rallied
from league.games.wrestling.sheet import Attribute
from league.games.wrestling.styles import Edge
from league.games.wrestling.table import Manner, RingTable

TAUNT = OpposedRoll("taunt", Effort(CHARISMA, edge=Edge.TAUNT), "retort", Effort(CHARISMA))
CHANT = OpposedRoll(
    "chant",
    Effort(CHARISMA, edge=Edge.CROWD_CHANT),
    "retort",
    Effort(CHARISMA),
    always_rolled=True,
    defendable=False,
    key=True,
)
CHANT_CHARISMA = 7
BOOSTS = tuple(attribute.value for attribute in ATTRIBUTES if attribute is not WEIGHT)


def taunt(table: RingTable, attacker: Fighter, target: Fighter, manner: Manner) -> None:
    if table.opposed_roll(TAUNT, attacker, target, manner.bonus) > 0:
        _boost(table, attacker)
    else:
        table.emit(Dejected(attacker.id, turns=3))


def _boost(table: RingTable, fighter: Fighter) -> None:
    attribute = table.choose(fighter.id, "boost", BOOSTS, partial(details.key_attribute, fighter))
    table.emit(Boosted(fighter.id, Attribute(attribute), points=2, turns=3))


def may_chant(fighter: Fighter) -> bool:
    able = not fighter.chanted and fighter.scores[CHARISMA] >= CHANT_CHARISMA
    return able and fighter.status in ("legal", "apron", "guest")


def crowd_chant(table: RingTable, fighter: Fighter) -> None:
    opponent = table.ring.opponent(fighter)
    table = table.between(fighter, opponent)
    table.emit(Chanted(fighter.id))
    if table.opposed_roll(CHANT, fighter, opponent) > 0:
        face = table.roll(fighter.id, 10, "recovery", key=True)
        adds = fighter.workings[CHARISMA] + fighter.styles.get(Edge.CROWD_CHANT, ())
        table.emit(Rallied(fighter.id, table.compare(face, adds)))
    else:
        _boost(table, opponent)
