"""Which moves each stage leaves a fighter, and what they cost."""

from functools import cache

from league.games.pccs.moves import (
    CHOKES,
    DIRTY,
    GRABS,
    LOCK_DIFFICULTY,
    LOCKS,
    MOVE_COST,
    OTHER_COSTS,
    PINS,
    THROWS,
    Move,
    Part,
)
from league.games.pccs.state import Bout, Fighter

_FREE = (*GRABS, Move.STRIKE, Move.WAIT)
_GRABBED = (Move.ESCAPE, Move.STRIKE, *DIRTY, Move.WAIT)
_LEAVE_A_HAND_FREE = (Move.GRAB, Move.PIN_ONE_HAND_FREE, Move.PIN_BOTH_HANDS_FREE)


def legal_moves(bout: Bout, fighter: Fighter) -> tuple[Move, ...]:
    hold = bout.hold
    if hold is None:
        return _FREE
    if hold.holder is fighter:
        return _holding(hold.kind, hold.part, bout.is_helpless(hold.victim))
    return _GRABBED if hold.kind is Move.GRAB else _locked(hold.kind, bout.locked_strikes)


def may_parry(bout: Bout, fighter: Fighter) -> bool:
    return not (fighter.debt or bout.holds(fighter) or bout.is_helpless(fighter))


def cost(bout: Bout, move: Move) -> int:
    return bout.house.strike_cost if move is Move.STRIKE else OTHER_COSTS.get(move, MOVE_COST)


@cache
def _holding(kind: Move, part: Part, helpless: bool) -> tuple[Move, ...]:
    if kind is Move.GARROTTE:
        return (Move.WAIT, Move.REMOVE_GARROTTE)
    holds = (*(LOCKS if part in LOCK_DIFFICULTY else ()), *PINS, *(CHOKES if helpless else ()))
    dirty = DIRTY if kind in _LEAVE_A_HAND_FREE else (Move.BITE,)
    others = (hold for hold in holds if hold is not kind)
    return (*others, *THROWS, *GRABS, *dirty, Move.WAIT, Move.RELEASE)


@cache
def _locked(kind: Move, strikes: bool) -> tuple[Move, ...]:
    escape = () if kind is Move.GARROTTE else (Move.ESCAPE,)
    return (*escape, *((Move.STRIKE,) if strikes else ()), Move.WAIT, Move.TAP)
