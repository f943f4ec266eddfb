"""What a fall does to the match, and the falls that the clock brings."""

from collections.abc import Callable
from math import ceil
from typing import NoReturn

from league.games.engine.table import Over
from league.games.engine.verdict import Finish
from league.games.wrestling.bout import Bout, Halted
from league.games.wrestling.fighter import Fighter
from league.games.wrestling.outcomes.condition import Healed
from league.games.wrestling.outcomes.course import Ended, Entered, Fall, Left, Restarted
from league.games.wrestling.ring import Ring

KNOCKOUT_ROUNDS = 3


def end(bout: Bout, winner: int | None, finish: Finish) -> NoReturn:
    bout.emit(Ended(winner, finish))
    raise Over


def fall(bout: Bout, winner: Fighter, loser: Fighter, finish: Finish) -> NoReturn:
    ring, parts = bout.ring, bout.ring.parts
    bout.emit(Fall(winner.id, loser.id, finish))
    if parts.eliminates:
        _eliminate(bout, winner, loser, finish)
    elif parts.decided_by == "falls" and ring.falls[winner.side] >= parts.falls_to_win:
        end(bout, winner.side, finish)
    else:
        bout.emit(Restarted())
        if (short := ceil(loser.full / 3) - loser.endurance) > 0:
            bout.emit(Healed(loser.id, short))
    raise Halted(winner, loser)


def _eliminate(bout: Bout, winner: Fighter, loser: Fighter, finish: Finish) -> None:
    ring = bout.ring
    losers = ring.sides[loser.side] if ring.parts.decided_by == "team_elimination" else [loser]
    for fighter in losers:
        bout.emit(Left(fighter.id))
    if len({fighter.side for fighter in ring.having("legal")}) > 1:
        return
    if not ring.having("waiting"):
        end(bout, winner.side, finish)
    if ring.parts.entry == "gauntlet":
        bout.emit(Restarted())
    bring_in(bout)


def bring_in(bout: Bout) -> None:
    if waiting := bout.ring.having("waiting"):
        bout.emit(Entered(waiting[0].side))


def count(bout: Bout) -> None:
    """The referee's counts at the end of a round: over anyone out cold, then anyone outside."""
    ring = bout.ring
    if ring.parts.knockout:
        _count_out(bout, _out_cold, Finish.KNOCKOUT, Finish.DRAW)
    for fighter in ring.active:
        if fighter.outside and ring.parts.count_outs and ring.referee:
            _count_out(bout, _stranded, Finish.COUNT_OUT, Finish.DOUBLE_COUNT_OUT)


def _stranded(ring: Ring, fighter: Fighter) -> bool:
    return fighter.outside and fighter.rounds_outside + 1 >= ring.house.count_out_rounds


def _out_cold(ring: Ring, fighter: Fighter) -> bool:
    down = fighter.stun > 0 and not fighter.endurance
    return down and ring.round - fighter.disturbed >= KNOCKOUT_ROUNDS


def _count_out(
    bout: Bout, counted: Callable[[Ring, Fighter], bool], finish: Finish, draw: Finish
) -> None:
    ring = bout.ring
    losers = [fighter for fighter in ring.having("legal") if counted(ring, fighter)]
    if not losers:
        return
    beaten = {loser.side for loser in losers}
    if standing := [f for f in ring.having("legal") if f.side not in beaten]:
        opponent = ring.opponent(losers[0])
        fall(bout, opponent if opponent in standing else standing[0], losers[0], finish)
    if ring.parts.decided_by != "most_falls" and not ring.having("waiting"):
        end(bout, None, draw)
    bout.emit(Restarted())


def time_up(bout: Bout) -> NoReturn:
    falls = bout.ring.falls
    if bout.ring.parts.decided_by == "most_falls" and falls.count(max(falls)) == 1:
        end(bout, falls.index(max(falls)), Finish.STIPULATION)
    end(bout, None, Finish.TIME_LIMIT)
