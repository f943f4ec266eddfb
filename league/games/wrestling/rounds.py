"""A round: initiative, a turn each, the referee's counts and the clock."""

from league.games.engine.table import Table
from league.games.wrestling import falls
from league.games.wrestling.fighter import AGILITY, Fighter
from league.games.wrestling.moves.crowd import may_chant
from league.games.wrestling.outcomes.course import Left, Refereed, Ticked
from league.games.wrestling.ring import Ring
from league.games.wrestling.table import Halted, RingTable
from league.games.wrestling.turn import take_turn

_TICK = Ticked()


def play_round(table: Table[Ring]) -> None:
    _round(RingTable(table))


def play_rounds(engine_table: Table[Ring]) -> None:
    table = RingTable(engine_table)
    while True:
        _round(table)


def _round(table: RingTable) -> None:
    ring, house = table.ring, table.ring.house
    if not ring.officiated and ring.round > ring.referee_down_until:
        table.emit(Refereed(up=True))
    for fighter in _initiative(table):
        if fighter in ring.active:
            try:
                take_turn(table, fighter)
            except Halted:
                continue
    for fighter in ring.active:
        if fighter.outside or ring.parts.knockout:
            _count(table)
            break
    if ring.round * house.seconds_per_round >= house.time_limit * 60:
        falls.time_up(table)
    for guest in ring.active:
        if guest.against and guest.leaves_after <= ring.round:
            table.emit(Left(guest.id))
    if ring.parts.entry == "timed" and ring.round - ring.last_entry >= ring.parts.entry_rounds:
        falls.bring_in(table)
    table.emit(_TICK)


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
        while True:
            moot = table.recording and _order_is_settled(table.ring, one, other)
            ours = table.roll(one.id, 10, "initiative", True, False, moot) + one.scores[AGILITY]
            moot = table.recording and (moot or not 0 < ours - other.scores[AGILITY] <= 10)
            reply = table.roll(other.id, 10, "initiative", True, False, moot)
            if lead := ours - reply - other.scores[AGILITY]:
                return [one, other] if lead > 0 else [other, one]
    totals: dict[int, list[Fighter]] = {}
    busy = [f for f in fighters if table.recording and not _idle(table.ring, f)]
    for fighter in fighters:
        moot = len(busy) < 2 or fighter not in busy
        face = table.roll(fighter.id, 10, "initiative", True, False, moot)
        totals.setdefault(face + fighter.scores[AGILITY], []).append(fighter)
    order = []
    for total in sorted(totals, reverse=True):
        tied = totals[total]
        order += tied if len(tied) == 1 else _ranked(table, tied)
    return order


def _order_is_settled(ring: Ring, one: Fighter, other: Fighter) -> bool:
    outpaced = abs(one.scores[AGILITY] - other.scores[AGILITY]) >= 10
    return outpaced or _idle(ring, one) or _idle(ring, other)


def _idle(ring: Ring, fighter: Fighter) -> bool:
    """Whether they will lose their turn, wherever in the round it falls.

    If they are then whipped, its place does decide how soon they leave the corner. That is too
    slight to stop the table for, and the program's die is as fair.
    """
    restarts = ring.parts.entry == "gauntlet" or not (ring.sudden_death or ring.parts.eliminates)
    may_wake = restarts or ring.house.short_stuns or may_chant(fighter)
    return fighter.stun > 0 and not (may_wake or fighter.guarding or fighter.braced)


def _count(table: RingTable) -> None:
    while True:
        try:
            return falls.count(table)
        except Halted:  # one fall is in, and somebody else may be down as well
            continue
