"""Turns that attack nobody: defending, moving about, tagging and climbing."""

from functools import partial

from league.games.engine.verdict import Finish
from league.games.wrestling.auto import details
from league.games.wrestling.bout import Bout, Manner
from league.games.wrestling.falls import fall
from league.games.wrestling.fighter import Fighter
from league.games.wrestling.outcomes.course import Tagged
from league.games.wrestling.outcomes.position import Climbed, Crossed, Guarded, Released

CLIMB_TURNS = 3


def defend(bout: Bout, attacker: Fighter, target: Fighter, manner: Manner) -> None:
    bout.emit(Guarded(attacker.id, target.id))


def wait(bout: Bout, attacker: Fighter, target: Fighter, manner: Manner) -> None:
    """Let the turn go by."""


def release(bout: Bout, attacker: Fighter, target: Fighter, manner: Manner) -> None:
    bout.emit(Released(attacker.id))


def cross_the_ropes(bout: Bout, attacker: Fighter, target: Fighter, manner: Manner) -> None:
    bout.emit(Crossed(attacker.id, not attacker.outside))


def tag(bout: Bout, attacker: Fighter, target: Fighter, manner: Manner) -> None:
    partners = bout.ring.having("apron", attacker.side)
    named = {partner.name: partner for partner in partners}
    name = bout.choose(attacker.id, "partner", tuple(named), partial(details.partner, partners))
    bout.emit(Tagged(attacker.id, named[name].id))


def climb(bout: Bout, attacker: Fighter, target: Fighter, manner: Manner) -> None:
    bout.emit(Climbed(attacker.id))
    if attacker.climbed >= CLIMB_TURNS:
        fall(bout, attacker, bout.ring.opponent(attacker), Finish.STIPULATION)
