"""What a fall does to the match, and the falls that the clock brings."""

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
    raise Halted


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
    """The referee's counts at the end of a round: over anyone outside, and anyone out cold."""
    ring = bout.ring
    if ring.parts.count_outs and ring.referee:
        last = ring.house.count_out_rounds - 1
        if counted := [f for f in ring.active if f.outside and f.rounds_outside >= last]:
            _count_out(bout, counted, Finish.COUNT_OUT, Finish.DOUBLE_COUNT_OUT)
    if ring.parts.knockout:
        counted = [f for f in ring.active if rounds_down(ring, f) >= KNOCKOUT_ROUNDS]
        _count_out(bout, counted, Finish.KNOCKOUT, Finish.DRAW)


def rounds_down(ring: Ring, fighter: Fighter) -> int:
    """How long they will have lain stunned and untouched at 0 Endurance, when this round ends."""
    down = fighter.stun and not fighter.endurance and not fighter.held
    return ring.round - fighter.disturbed if down else 0


def _count_out(bout: Bout, counted: list[Fighter], finish: Finish, draw: Finish) -> None:
    ring = bout.ring
    losers = [fighter for fighter in counted if fighter.status == "legal"]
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
