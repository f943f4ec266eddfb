"""A round: initiative, a turn each, the referee's counts and the clock."""

from league.games.engine.table import Table
from league.games.wrestling import falls
from league.games.wrestling.bout import Bout, Halted
from league.games.wrestling.fighter import AGILITY, Fighter
from league.games.wrestling.outcomes.course import Left, Ticked
from league.games.wrestling.ring import Ring
from league.games.wrestling.turn import take_turn


def play_round(table: Table[Ring]) -> None:
    bout, ring, house = Bout(table), table.state, table.state.house
    for fighter in _initiative(bout):
        if fighter in ring.active:
            try:
                take_turn(bout, fighter)
            except Halted:
                continue
    _count(bout)
    if ring.round * house.seconds_per_round >= house.time_limit * 60:
        falls.time_up(bout)
    for guest in ring.active:
        if guest.against and guest.leaves_after <= ring.round:
            bout.emit(Left(guest.id))
    if ring.parts.entry == "timed" and ring.round - ring.last_entry >= ring.parts.entry_rounds:
        falls.bring_in(bout)
    bout.emit(Ticked())


def _initiative(bout: Bout) -> list[Fighter]:
    while True:
        try:
            return _ranked(bout, bout.ring.active)
        except Halted:  # a tap-out may have changed who is in the match
            continue


def _ranked(bout: Bout, fighters: list[Fighter]) -> list[Fighter]:
    """Highest first. Only those who tie roll again."""
    if len(fighters) == 2:  # the usual case, which odds runs play millions of times
        one, other = fighters
        lead = 0
        while not lead:
            lead = bout.roll(one.id, 10, "initiative", True) + one.scores[AGILITY]
            lead -= bout.roll(other.id, 10, "initiative", True) + other.scores[AGILITY]
        return [one, other] if lead > 0 else [other, one]
    totals: dict[int, list[Fighter]] = {}
    for fighter in fighters:
        total = bout.roll(fighter.id, 10, "initiative", True) + fighter.scores[AGILITY]
        totals.setdefault(total, []).append(fighter)
    order = []
    for total in sorted(totals, reverse=True):
        tied = totals[total]
        order += tied if len(tied) == 1 else _ranked(bout, tied)
    return order


def _count(bout: Bout) -> None:
    while True:
        try:
            return falls.count(bout)
        except Halted:  # one fall is in, and somebody else may be down as well
            continue
