"""A round: initiative, a turn each, the referee's counts and the clock."""

from league.games.engine.table import Table
from league.games.wrestling import falls
from league.games.wrestling.fighter import AGILITY, Fighter
from league.games.wrestling.outcomes.course import Left, Ticked
from league.games.wrestling.ring import Ring
from league.games.wrestling.table import Halted, RingTable
from league.games.wrestling.turn import take_turn


def play_round(engine_table: Table[Ring]) -> None:
    table = RingTable(engine_table)
    ring, house = table.ring, table.ring.house
    for fighter in _initiative(table):
        if fighter in ring.active:
            try:
                take_turn(table, fighter)
            except Halted:
                continue
    _count(table)
    if ring.round * house.seconds_per_round >= house.time_limit * 60:
        falls.time_up(table)
    for guest in ring.active:
        if guest.against and guest.leaves_after <= ring.round:
            table.emit(Left(guest.id))
    if ring.parts.entry == "timed" and ring.round - ring.last_entry >= ring.parts.entry_rounds:
        falls.bring_in(table)
    table.emit(Ticked())


def _initiative(table: RingTable) -> list[Fighter]:
    while True:
        try:
            return _ranked(table, table.ring.active)
        except Halted:  # a tap-out may have changed who is in the match
            continue


def _ranked(table: RingTable, fighters: list[Fighter]) -> list[Fighter]:
    """Roll initiative, and put the highest first. Only those who tie roll again."""
    if len(fighters) == 2:  # the usual case, which simulations play millions of times
        one, other = fighters
        lead = 0
        while not lead:
            lead = table.roll(one.id, 10, "initiative", True) + one.scores[AGILITY]
            lead -= table.roll(other.id, 10, "initiative", True) + other.scores[AGILITY]
        return [one, other] if lead > 0 else [other, one]
    totals: dict[int, list[Fighter]] = {}
    for fighter in fighters:
        total = table.roll(fighter.id, 10, "initiative", True) + fighter.scores[AGILITY]
        totals.setdefault(total, []).append(fighter)
    order = []
    for total in sorted(totals, reverse=True):
        tied = totals[total]
        order += tied if len(tied) == 1 else _ranked(table, tied)
    return order


def _count(table: RingTable) -> None:
    while True:
        try:
            return falls.count(table)
        except Halted:  # one fall is in, and somebody else may be down as well
            continue
