"""A phase: four impulses, in which moves are begun, paid for and take effect.

A declaration can arrive inside any roll or choice. None of them changes the hold or a move in
progress there and then, so a move that is being rolled can rely on both.
"""

from functools import cache

from league.games.engine.play import GM
from league.games.engine.table import Table
from league.games.engine.verdict import Finish
from league.games.pccs import automatic, grabs, holds
from league.games.pccs.damage import end, lose
from league.games.pccs.events import (
    BoutEnded,
    HoldEnded,
    ImpulseBegun,
    MoveBegun,
    MovePaid,
    OrderRolled,
    SurprisePassed,
)
from league.games.pccs.legal import cost, legal_moves
from league.games.pccs.moves import CHOKES, GRABS, Move
from league.games.pccs.odds import chance_of
from league.games.pccs.state import IMPULSES_A_PHASE, Bout, Fighter


def play_phase(table: Table[Bout]) -> None:
    bout = table.state
    for _ in range(IMPULSES_A_PHASE):
        table.emit(ImpulseBegun(bout.impulse + 1))
        while _act(table):
            pass
        if bout.hold:
            holds.count(table, bout.hold)
    if bout.hold and bout.hold.kind in CHOKES:
        holds.squeeze(table, bout.hold)
    if bout.seconds >= bout.setup.minutes * 60:
        end(table, BoutEnded(None, Finish.TIME_LIMIT))


def take_effect(table: Table[Bout], fighter: Fighter, move: Move) -> None:
    bout = table.state
    table.emit(MovePaid(fighter.id, move))
    if move is Move.ESCAPE:
        holds.escape(table, fighter)
    elif move in GRABS:
        grabs.grab(table, fighter, move)
    elif move is Move.STRIKE:
        grabs.strike(table, fighter)
    elif move is Move.RELEASE:
        table.emit(HoldEnded(move))
    elif move is Move.REMOVE_GARROTTE:
        holds.remove_garrotte(table)
    else:
        holds.wrestle(table, fighter, move)
    if bout.holds(fighter) and bout.grip.surprise:
        table.emit(SurprisePassed())


def _act(table: Table[Bout]) -> bool:
    """Do the next thing in this impulse. False once nothing is left."""
    bout = table.state
    if bout.ambushed:
        grabs.ambush(table, bout.ambushed)
        return True
    for fighter in (bout.hold.holder, bout.hold.victim) if bout.hold else bout.fighters:
        if fighter.move is None and fighter.ready:
            _begin(table, fighter)
            return True
    if (first := _first_due(table)) and first.move:
        take_effect(table, first, first.move)
        return True
    return False


def _begin(table: Table[Bout], fighter: Fighter) -> None:
    bout = table.state
    legal = legal_moves(bout, fighter)
    word = table.offer(
        fighter.id,
        "move",
        _words(legal),
        lambda rng: str(automatic.move(bout, fighter, legal, rng)),
        key=_is_turning_point(bout, fighter),
        moot=table.recording and _can_only_wait(bout, fighter, legal),
    )
    if word is None:
        return
    move = Move(word)
    if move is Move.TAP:
        lose(table, fighter, Finish.SUBMISSION, move)
    table.emit(MoveBegun(fighter.id, move, cost(bout, move)))


@cache
def _words(moves: tuple[Move, ...]) -> tuple[str, ...]:
    return tuple(map(str, moves))


def _is_turning_point(bout: Bout, fighter: Fighter) -> bool:
    """Whether this is a key moment: the first choice with a new hold, or in a new lock."""
    return fighter.fresh and (bout.holds(fighter) or bout.is_locked(fighter))


def _can_only_wait(bout: Bout, fighter: Fighter, legal: tuple[Move, ...]) -> bool:
    """Whether they have no way out of a lock, and have already passed up tapping out."""
    tries = (move for move in legal if move not in (Move.WAIT, Move.TAP))
    stuck = bout.is_locked(fighter) and not fighter.fresh
    return stuck and not any(chance_of(bout, fighter, move) for move in tries)


def _first_due(table: Table[Bout]) -> Fighter | None:
    one, other = table.state.fighters
    if not other.due:
        return one if one.due else None
    if not one.due or other.move is Move.ESCAPE:
        return other
    if one.move is Move.ESCAPE:
        return one
    first = one if table.roll(GM, 6, "order", routine=True) <= 3 else other
    table.emit(OrderRolled(first.id))
    return first
