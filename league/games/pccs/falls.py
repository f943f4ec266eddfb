"""The chance that a pin or a joint lock wins the bout."""

from copy import deepcopy

from league.games.pccs.events import HoldTaken, ImpulseBegun, MoveBegun
from league.games.pccs.legal import cost
from league.games.pccs.moves import Move
from league.games.pccs.odds import chance_of
from league.games.pccs.state import IMPULSES_A_SECOND, Bout


def chance_to_win(bout: Bout, move: Move) -> float:
    """That the holder puts it on, and it lasts, against a victim who does nothing but escape."""
    bout = deepcopy(bout, {id(bout.setup): bout.setup})
    holder, victim, chance = bout.grip.holder, bout.grip.victim, 1.0
    MoveBegun(holder.id, move, cost(bout, move)).apply(bout)
    while bout.impulse <= bout.setup.minutes * 60 * IMPULSES_A_SECOND:
        if victim.move is None and victim.ready:
            MoveBegun(victim.id, Move.ESCAPE, cost(bout, Move.ESCAPE)).apply(bout)
        elif victim.due:
            if victim.move is Move.ESCAPE:
                chance *= 1 - (chance_of(bout, victim, Move.ESCAPE) or 0)
            victim.move = None
        elif holder.due:
            chance *= chance_of(bout, holder, move) or 0
            HoldTaken(holder.id, move, bout.grip.part).apply(bout)
        elif bout.grip.kind is move and bout.impulses_to_win(bout.grip) == 0:
            return chance
        else:
            ImpulseBegun(bout.impulse + 1).apply(bout)
    return 0
