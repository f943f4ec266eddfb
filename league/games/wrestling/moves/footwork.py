"""Turns that attack nobody: defending, moving about, tagging and climbing."""

from functools import partial

from league.games.engine.verdict import Finish
from league.games.wrestling.auto import details
from league.games.wrestling.falls import fall
from league.games.wrestling.fighter import Fighter
from league.games.wrestling.outcomes.course import Tagged
from league.games.wrestling.outcomes.position import Climbed, Crossed, Guarded, Released
from league.games.wrestling.ring import Ring
from league.games.wrestling.table import Manner, RingTable

CLIMB_TURNS = 3


def defend(table: RingTable, attacker: Fighter, target: Fighter, manner: Manner) -> None:
    table.emit(Guarded(attacker.id, target.id))


def wait(table: RingTable, attacker: Fighter, target: Fighter, manner: Manner) -> None:
    """Let the turn go by."""


def release(table: RingTable, attacker: Fighter, target: Fighter, manner: Manner) -> None:
    table.emit(Released(attacker.id))


def cross_the_ropes(table: RingTable, attacker: Fighter, target: Fighter, manner: Manner) -> None:
    table.emit(Crossed(attacker.id, not attacker.outside))


def fled_by_leaving(ring: Ring, fighter: Fighter) -> list[Fighter]:
    """Those whose dives this wrestler flees by leaving the ring, which then takes the turn."""
    return ring.divers_at(fighter) if ring.edition.leaving_is_fleeing else []


def tag(table: RingTable, attacker: Fighter, target: Fighter, manner: Manner) -> None:
    partners = table.ring.having("apron", attacker.side)
    named = {partner.name: partner for partner in partners}
    name = table.choose(attacker.id, "partner", tuple(named), partial(details.partner, partners))
    table.emit(Tagged(attacker.id, named[name].id))


def climb(table: RingTable, attacker: Fighter, target: Fighter, manner: Manner) -> None:
    table.emit(Climbed(attacker.id))
    if attacker.climbed >= CLIMB_TURNS and table.ring.officiated:
        fall(table, attacker, table.ring.opponent(attacker), Finish.STIPULATION)
