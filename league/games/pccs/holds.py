"""The moves that roll a skill check, and what a hold does while it lasts."""

from league.games.engine.table import Table
from league.games.engine.throws import d6s
from league.games.engine.verdict import Finish
from league.games.pccs.damage import hurt, lose
from league.games.pccs.events import CheckRolled, HoldEnded, HoldTaken, JointDisabled
from league.games.pccs.moves import CHOKES, DAMAGE, FOULS, PINS, THROWS, DamageKind, Move, Part
from league.games.pccs.odds import check_factors, difficulty
from league.games.pccs.state import Bout, Fighter, Hold

_DECISIVE = (*PINS, *CHOKES, Move.JOINT_LOCK)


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
    times = success if _multiplies(bout, move) else 1
    points = table.roll(attacker.id, sides, "damage", moot=not times) * times
    hurt(table, bout.foe(attacker), points, harm, move)


def escape(table: Table[Bout], victim: Fighter) -> None:
    hold = table.state.grip
    if _check(table, victim, Move.ESCAPE) is None:
        return
    table.emit(HoldEnded(Move.ESCAPE))
    if hold.kind is Move.JOINT_LOCK and hold.part not in victim.disabled:
        table.emit(JointDisabled(victim.id, hold.part))


def squeeze(table: Table[Bout], hold: Hold) -> None:
    """Deal the shock of a hold on the throat."""
    house = table.state.house
    dice = {
        Move.CHOKE: house.choke_die,
        Move.STRANGLE: house.strangle_die,
        Move.GARROTTE: house.garrotte_die,
    }
    points = table.roll(hold.holder.id, dice[hold.kind], "damage")
    hurt(table, hold.victim, points, DamageKind.SP, hold.kind)


def remove_garrotte(table: Table[Bout]) -> None:
    """Take a garrotte off. If no phase has ended meanwhile, it deals its damage now."""
    bout = table.state
    if bout.setup.edition.garrotte_always_bites and not bout.grip.bitten:
        squeeze(table, bout.grip)
    table.emit(HoldEnded(Move.REMOVE_GARROTTE))


def count(table: Table[Bout], hold: Hold) -> None:
    """End the bout if a pin or a joint lock has lasted long enough."""
    if table.state.impulses_to_win(hold) == 0:
        finish = Finish.PINFALL if hold.kind in PINS else Finish.SUBMISSION
        lose(table, hold.victim, finish, hold.kind)


def _check(table: Table[Bout], fighter: Fighter, move: Move) -> int | None:
    """The success of a 3d6 check, or None if it fails."""
    bout = table.state

    def check(roll: int) -> CheckRolled:
        factors = check_factors(bout, fighter, move)
        return CheckRolled(fighter.id, move, roll, difficulty(bout, move), factors)

    def upshot(roll: int) -> int | None:
        success = _success(bout, check(roll))
        return success if success is None or _multiplies(bout, move) else 1

    key = table.recording and (bout.grip.kind if move is Move.ESCAPE else move) in _DECISIVE
    table.emit(made := check(d6s(table, fighter.id, move.value, 3, upshot, key)))
    return _success(bout, made)


def _success(bout: Bout, check: CheckRolled) -> int | None:
    margin = check.target - check.roll
    return None if margin < 0 else max(margin, bout.house.least_success)


def _multiplies(bout: Bout, move: Move) -> bool:
    """Whether it counts how well the check is made."""
    return move in DAMAGE and move is not Move.THROW and (bout.setup.no_dq or move not in FOULS)
