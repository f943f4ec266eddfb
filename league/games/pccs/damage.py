"""Damage, the knockout roll that follows it, and ending the bout."""

from typing import NoReturn

from league.games.engine.table import Over
from league.games.engine.verdict import Finish
from league.games.pccs.events import BoutEnded, DamageDealt, KnockoutRolled
from league.games.pccs.moves import DamageKind, Move
from league.games.pccs.odds import knockout_chance
from league.games.pccs.state import Fighter, Mat


def hurt(mat: Mat, victim: Fighter, points: int, harm: DamageKind, move: Move | None) -> None:
    mat.emit(DamageDealt(victim.id, points, harm, move))
    shrugged_off = move is Move.STRIKE and 2 * victim.pd <= victim.twice_kv
    if shrugged_off or not points or not knockout_chance(victim):
        return
    face = mat.roll(victim.id, 100, "knockout")
    knockout = KnockoutRolled(victim.id, face, knockout_chance(victim))
    mat.emit(knockout)
    if knockout.out:
        lose(mat, victim, Finish.KNOCKOUT, move)


def lose(mat: Mat, loser: Fighter, finish: Finish, move: Move | None) -> NoReturn:
    end(mat, BoutEnded(mat.state.foe(loser).id, finish, move))


def end(mat: Mat, ending: BoutEnded) -> NoReturn:
    mat.emit(ending)
    raise Over
