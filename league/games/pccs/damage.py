"""Damage, the knockout roll that follows it, and ending the bout."""

from typing import NoReturn

from league.games.engine.table import Over, Table
from league.games.engine.verdict import Finish
from league.games.pccs.events import BoutEnded, DamageDealt, KnockoutRolled
from league.games.pccs.moves import DamageKind, Move
from league.games.pccs.odds import knockout_chance
from league.games.pccs.state import Bout, Fighter


def hurt(
    table: Table[Bout], victim: Fighter, points: int, harm: DamageKind, move: Move | None
) -> None:
    table.emit(DamageDealt(victim.id, points, harm, move))
    shrugged_off = move is Move.STRIKE and 2 * victim.pd <= victim.twice_kv
    if shrugged_off or not points or not knockout_chance(victim):
        return
    face = table.roll(victim.id, 100, "knockout", key=True)
    knockout = KnockoutRolled(victim.id, face, knockout_chance(victim))
    table.emit(knockout)
    if knockout.out:
        lose(table, victim, Finish.KNOCKOUT, move)


def lose(table: Table[Bout], loser: Fighter, finish: Finish, move: Move | None) -> NoReturn:
    end(table, BoutEnded(table.state.foe(loser).id, finish, move))


def end(table: Table[Bout], ending: BoutEnded) -> NoReturn:
    table.emit(ending)
    raise Over
