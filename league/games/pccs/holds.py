"""The moves that roll a skill check, and what a hold does while it lasts."""

from league.games.engine.table import Table
from league.games.engine.verdict import Finish
from league.games.pccs.damage import hurt, lose
from league.games.pccs.events import CheckRolled, HoldEnded, HoldTaken, JointDisabled
from league.games.pccs.moves import CHOKES, DAMAGE, FOULS, PINS, THROWS, DamageKind, Move, Part
from league.games.pccs.odds import check_factors, difficulty
from league.games.pccs.state import Bout, Fighter, Hold


def wrestle(table: Table[Bout], attacker: Fighter, move: Move) -> None:
    """Roll for any checked move but an escape. A failure leaves the hold as it was."""
    bout = table.state
    success = _check(table, attacker, move)
    if success is None:
        return
    if move in FOULS and not bout.setup.no_dq:
        lose(table, attacker, Finish.DISQUALIFICATION, move)
    if move not in DAMAGE:
        table.emit(HoldTaken(attacker.id, move, Part.NECK if move in CHOKES else bout.grip.part))
        return
    if move in THROWS:
        table.emit(HoldEnded(move))
    sides, harm = DAMAGE[move]
    points = table.roll(attacker.id, sides, "damage") * (1 if move is Move.THROW else success)
    hurt(table, bout.foe(attacker), points, harm, move)


def escape(table: Table[Bout], victim: Fighter) -> None:
    hold = table.state.grip
    if _check(table, victim, Move.ESCAPE) is None:
        return
    table.emit(HoldEnded(Move.ESCAPE))
    if hold.kind is Move.JOINT_LOCK and hold.part not in victim.disabled:
        table.emit(JointDisabled(victim.id, hold.part))


def squeeze(table: Table[Bout], hold: Hold) -> None:
    """Deal the shock of a hold on the throat, at the end of a phase."""
    house = table.state.house
    dice = {
        Move.CHOKE: house.choke_die,
        Move.STRANGLE: house.strangle_die,
        Move.GARROTTE: house.garrotte_die,
    }
    points = table.roll(hold.holder.id, dice[hold.kind], "damage")
    hurt(table, hold.victim, points, DamageKind.SP, hold.kind)


def count(table: Table[Bout], hold: Hold) -> None:
    """End the bout if a pin or a joint lock has lasted long enough."""
    if table.state.impulses_to_win(hold) == 0:
        finish = Finish.PINFALL if hold.kind in PINS else Finish.SUBMISSION
        lose(table, hold.victim, finish, hold.kind)


def _check(table: Table[Bout], fighter: Fighter, move: Move) -> int | None:
    """The success of a 3d6 check, or None if it fails."""
    bout, by, purpose = table.state, fighter.id, move.value
    roll = table.roll(by, 6, purpose) + table.roll(by, 6, purpose) + table.roll(by, 6, purpose)
    check = CheckRolled(by, move, roll, difficulty(bout, move), check_factors(bout, fighter, move))
    table.emit(check)
    margin = check.target - roll
    return None if margin < 0 else max(margin, bout.house.least_success)
