"""What each roll needs. The rules, the menu and the automatic player all ask here."""

from itertools import product

from league.games.pccs import moves
from league.games.pccs.events import Factor, Factors
from league.games.pccs.moves import DIFFICULTY, DIRTY, GRABS, LOCKS, Move
from league.games.pccs.state import Bout, Fighter

TO_HIT = (*GRABS, Move.GRAB_PARRY, Move.STRIKE)
CHECKED = frozenset({*DIFFICULTY, *LOCKS, Move.ESCAPE})

_TOTALS = [sum(faces) for faces in product(range(1, 7), repeat=3)]
_AT_MOST = [sum(total <= target for total in _TOTALS) / len(_TOTALS) for target in range(19)]

# From the worst: tenths of the Knockout Value that must be exceeded, and the chance in percent.
_KNOCKOUT = ((30, 98), (20, 75), (10, 25), (1, 10))


def chance_of(bout: Bout, fighter: Fighter, move: Move) -> float | None:
    """The chance that a move works, from 0 to 1. None for a move that needs no roll."""
    if move in TO_HIT:
        return hit_chance(bout, hit_factors(bout, fighter, move)) / 100
    if move not in CHECKED:
        return None
    target = difficulty(bout, move)
    for _, value in check_factors(bout, fighter, move):
        target += value
    return _AT_MOST[min(max(target, 0), 18)]


def difficulty(bout: Bout, move: Move) -> int:
    if move in LOCKS:
        return moves.LOCK_DIFFICULTY[bout.grip.part]
    if move is not Move.ESCAPE:
        return DIFFICULTY[move]
    if bout.grip.kind is Move.LOCK:
        return bout.house.lock_escape
    if bout.grip.kind is Move.CHOKE:
        return bout.house.choke_escape
    return moves.ESCAPE_DIFFICULTY[bout.grip.kind]


def check_factors(bout: Bout, fighter: Fighter, move: Move) -> Factors:
    factors = _skill(bout, fighter)
    if move is Move.JOINT_LOCK:
        factors += ((Factor.JOINT_LOCK, moves.JOINT_LOCK),)
    elif move is Move.ESCAPE and bout.is_locked(fighter) and bout.house.escape_bonus:
        factors += ((Factor.ESCAPE_BONUS, bout.house.escape_bonus),)
    elif move in DIRTY and bout.is_held(fighter):
        factors += ((Factor.GRABBED, moves.GRABBED),)
    return factors


def hit_factors(bout: Bout, fighter: Fighter, move: Move) -> Factors:
    factors = _skill(bout, fighter)
    if bout.holds(fighter):
        factors += ((Factor.SECOND_GRAB, moves.SECOND_GRAB),)
    elif bout.is_locked(fighter):
        factors += ((Factor.LOCKED, moves.LOCKED),)
    elif bout.is_held(fighter):
        factors += ((Factor.GRABBED, moves.GRABBED),)
    if move is Move.AIMED_GRAB:
        factors += ((Factor.AIM, -bout.house.aim_penalty),)
    if not bout.is_helpless(bout.foe(fighter)):
        factors += ((Factor.PARRY, -moves.PARTIAL_PARRY),)
    return factors


def hit_chance(bout: Bout, factors: Factors) -> int:
    """The percent chance to hit: from the GM's table if one is loaded, else by our formula."""
    house, rows, total = bout.house, bout.setup.hit_table, sum(value for _, value in factors)
    if not rows:
        return min(max(house.hit_base + house.hit_step * total, house.hit_floor), house.hit_ceiling)
    parry = dict(factors).get(Factor.PARRY, 0)
    _, unparried, parried = next((r for r in reversed(rows) if r[0] <= total - parry), rows[0])
    return parried if parry else unparried


def knockout_chance(fighter: Fighter) -> int:
    hurt = fighter.hurt
    return next((pct for tenths, pct in _KNOCKOUT if 20 * hurt > tenths * fighter.twice_kv), 0)


def _skill(bout: Bout, fighter: Fighter) -> Factors:
    foe = bout.foe(fighter)
    factors: Factors = ((Factor.SL, fighter.sl), (Factor.FOE_SL, -foe.sl))
    if fighter.disabled:
        factors += ((Factor.JOINTS, -bout.house.joint_penalty * len(fighter.disabled)),)
    if foe.disabled:
        factors += ((Factor.FOE_JOINTS, bout.house.joint_penalty * len(foe.disabled)),)
    if fighter.modifier:
        factors += ((Factor.GM, fighter.modifier),)
    return factors
