"""What a fall does to the match, and the falls that the clock brings."""

from collections.abc import Callable
from math import ceil
from typing import NoReturn

from league.games.engine.table import Over
from league.games.engine.verdict import Finish
from league.games.wrestling.fighter import Fighter
from league.games.wrestling.outcomes.condition import Healed
from league.games.wrestling.outcomes.course import Ended, Entered, Fall, Left, Restarted
from league.games.wrestling.ring import Ring
from league.games.wrestling.table import Halted, RingTable

KNOCKOUT_ROUNDS = 3


def end(table: RingTable, winner: int | None, finish: Finish) -> NoReturn:
    table.emit(Ended(winner, finish))
    raise Over


def fall(table: RingTable, winner: Fighter, loser: Fighter, finish: Finish) -> NoReturn:
    ring, parts = table.ring, table.ring.parts
    table.emit(Fall(winner.id, loser.id, finish))
    if parts.eliminates:
        _eliminate(table, winner, loser, finish)
    elif parts.decided_by == "falls" and ring.falls[winner.side] >= parts.falls_to_win:
        end(table, winner.side, finish)
    else:
        table.emit(Restarted())
        if ring.rests:
            _rest(table)
        else:
            _restore(table, loser, ceil(loser.full / 3))
    raise Halted(winner, loser)


def _rest(table: RingTable) -> None:
    """Bring everyone back to full Endurance, and a third more for each fall that they trail by."""
    falls = table.ring.falls
    for fighter in table.ring.having("legal") + table.ring.having("apron"):
        behind = max(falls) - falls[fighter.side]
        _restore(table, fighter, fighter.full + behind * ceil(fighter.full / 3))


def _restore(table: RingTable, fighter: Fighter, least: int) -> None:
    if fighter.endurance < least:
        table.emit(Healed(fighter.id, least - fighter.endurance))


def _eliminate(table: RingTable, winner: Fighter, loser: Fighter, finish: Finish) -> None:
    ring = table.ring
    losers = ring.sides[loser.side] if ring.parts.decided_by == "team_elimination" else [loser]
    for fighter in losers:
        table.emit(Left(fighter.id))
    if len({fighter.side for fighter in ring.having("legal")}) > 1:
        return
    if not ring.having("waiting"):
        end(table, winner.side, finish)
    if ring.parts.entry == "gauntlet":
        table.emit(Restarted())
    bring_in(table)


def bring_in(table: RingTable) -> None:
    if waiting := table.ring.having("waiting"):
        table.emit(Entered(waiting[0].side))


def count(table: RingTable) -> None:
    """The referee's counts at the end of a round: over anyone out cold, then anyone outside."""
    ring = table.ring
    if ring.parts.knockout and ring.officiated:
        _count_out(table, _out_cold, Finish.KNOCKOUT, Finish.DRAW)
    for fighter in ring.active:
        if fighter.outside and ring.parts.count_outs and ring.referee:
            _count_out(table, _stranded, Finish.COUNT_OUT, Finish.DOUBLE_COUNT_OUT)


def _stranded(ring: Ring, fighter: Fighter) -> bool:
    return fighter.outside and fighter.rounds_outside + 1 >= ring.house.count_out_rounds


def _out_cold(ring: Ring, fighter: Fighter) -> bool:
    down = fighter.stun > 0 and not fighter.endurance
    return down and ring.round - fighter.disturbed >= KNOCKOUT_ROUNDS


def _count_out(
    table: RingTable, counted: Callable[[Ring, Fighter], bool], finish: Finish, draw: Finish
) -> None:
    ring = table.ring
    losers = [fighter for fighter in ring.having("legal") if counted(ring, fighter)]
    if not losers:
        return
    beaten = {loser.side for loser in losers}
    if standing := [f for f in ring.having("legal") if f.side not in beaten]:
        opponent = ring.opponent(losers[0])
        fall(table, opponent if opponent in standing else standing[0], losers[0], finish)
    if ring.parts.decided_by != "most_falls" and not ring.having("waiting"):
        end(table, None, draw)
    table.emit(Restarted())
    if ring.rests:
        _rest(table)


def time_up(table: RingTable) -> NoReturn:
    falls = table.ring.falls
    if table.ring.parts.decided_by == "most_falls" and falls.count(max(falls)) == 1:
        end(table, falls.index(max(falls)), Finish.STIPULATION)
    end(table, None, Finish.TIME_LIMIT)
