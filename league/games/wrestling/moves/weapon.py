"""Weapons. The strike itself is a Body Blow or a Flying Attack that is made with one."""

from league.games.engine.verdict import Finish
from league.games.wrestling.auto import details
from league.games.wrestling.damage import WEAPONS
from league.games.wrestling.falls import fall
from league.games.wrestling.fighter import Fighter
from league.games.wrestling.outcomes.position import Armed
from league.games.wrestling.table import Manner, RingTable


def pick_up(table: RingTable, attacker: Fighter, target: Fighter, manner: Manner) -> None:
    weapon = table.choose(attacker.id, "weapon", tuple(WEAPONS), details.weapon)
    table.emit(Armed(attacker.id, weapon))


def disarm(table: RingTable, attacker: Fighter, target: Fighter, manner: Manner) -> None:
    if target.weapon:
        table.emit(Armed(attacker.id, target.weapon, taken_from=target.id))


def answer_for_weapon(table: RingTable, attacker: Fighter, target: Fighter) -> None:
    """Disqualify whoever swung a weapon, hit or miss, if the match forbids it."""
    if table.ring.punishes_weapons(attacker, target):
        fall(table, target, attacker, Finish.DISQUALIFICATION)
