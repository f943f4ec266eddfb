"""Flying Attacks: a turn to set one up, and then the dive."""

from league.games.wrestling.bout import BADLY, PLAIN, Bout, Manner
from league.games.wrestling.damage import floor, hit, hurt
from league.games.wrestling.fighter import AGILITY, WEIGHT, Fighter
from league.games.wrestling.moves.weapon import answer_for_weapon
from league.games.wrestling.opposed_rolls import Effort, OpposedRoll
from league.games.wrestling.outcomes.position import Fled, Perched, Released
from league.games.wrestling.styles import Edge

FLYING = OpposedRoll("flying", Effort(AGILITY, edge=Edge.FLYING_ATTACK), "dodge", Effort(AGILITY))


def go_up_top(bout: Bout, attacker: Fighter, target: Fighter, manner: Manner) -> None:
    bout.emit(Perched(attacker.id, "turnbuckle"))


def hit_the_ropes(bout: Bout, attacker: Fighter, target: Fighter, manner: Manner) -> None:
    bout.emit(Perched(attacker.id, "ropes"))


def flee(bout: Bout, attacker: Fighter, target: Fighter, manner: Manner) -> None:
    bout.emit(Fled(attacker.id, target.id))


def flying_attack(bout: Bout, attacker: Fighter, target: Fighter, manner: Manner) -> None:
    flair = Edge.TURNBUCKLE_DAMAGE if attacker.perch == "turnbuckle" else None
    margin = bout.contest(FLYING, attacker, target, manner.bonus)
    if attacker.perch:
        bout.emit(Released(attacker.id))
    if margin > 0:
        heavier = attacker.scores[WEIGHT] > target.scores[WEIGHT]
        damage = (("base", 3), ("heavier", 2)) if heavier else (("base", 3),)
        hit(bout, "flying", attacker, target, manner, damage, flair=flair)
        floor(bout, target)
    elif margin <= -BADLY:
        hit(bout, "intercept", target, attacker, PLAIN, (("base", 3),))
    else:
        hurt(bout, attacker, (("missed dive", 1),))
    if manner.weapon:
        answer_for_weapon(bout, attacker, target)
