"""Weapons. The strike itself is a Body Blow or a Flying Attack that is made with one."""

from league.games.engine.verdict import Finish
from league.games.wrestling.auto import details
from league.games.wrestling.bout import Bout, Manner
from league.games.wrestling.damage import WEAPONS
from league.games.wrestling.falls import fall
from league.games.wrestling.fighter import Fighter
from league.games.wrestling.outcomes.position import Armed


def pick_up(bout: Bout, attacker: Fighter, target: Fighter, manner: Manner) -> None:
    weapon = bout.choose(attacker.id, "weapon", tuple(WEAPONS), details.weapon)
    bout.emit(Armed(attacker.id, weapon))


def disarm(bout: Bout, attacker: Fighter, target: Fighter, manner: Manner) -> None:
    if target.weapon:
        bout.emit(Armed(attacker.id, target.weapon, taken_from=target.id))


def answer_for_weapon(bout: Bout, attacker: Fighter, target: Fighter) -> None:
    """Swinging one disqualifies, hit or miss."""
    if bout.ring.punishes_weapons(attacker, target):
        fall(bout, target, attacker, Finish.DISQUALIFICATION)
