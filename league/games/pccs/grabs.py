"""The moves that roll to hit: grabs, strikes, and the Grab Parry that answers both."""

from bisect import bisect_left
from itertools import accumulate

from league.games.pccs import automatic
from league.games.pccs.damage import hurt
from league.games.pccs.events import HitRolled, HoldTaken, ParryCharged
from league.games.pccs.legal import cost, may_parry
from league.games.pccs.moves import RECOVERY_COST, DamageKind, Move, Part
from league.games.pccs.odds import hit_chance, hit_factors
from league.games.pccs.state import Fighter, Mat

_PARTS = tuple(Part)
_ANSWERS = (Move.GRAB_PARRY.value, automatic.NO_PARRY)


def grab(mat: Mat, attacker: Fighter, move: Move) -> None:
    bout = mat.state
    if _parried(mat, bout.foe(attacker)) or not _hits(mat, attacker, move):
        return
    if move is Move.AIMED_GRAB:
        part = _pick(mat, attacker, _PARTS)
    else:
        part = _location(mat, attacker)
        if bout.hold and bout.hold.part is not part:
            part = _pick(mat, attacker, (bout.hold.part, part))
    mat.emit(HoldTaken(attacker.id, Move.GRAB, part))


def strike(mat: Mat, attacker: Fighter) -> None:
    target = mat.state.foe(attacker)
    if not _parried(mat, target) and _hits(mat, attacker, Move.STRIKE):
        points = mat.roll(attacker.id, mat.state.house.strike_die, "damage")
        hurt(mat, target, points, DamageKind.PD, Move.STRIKE)


def ambush(mat: Mat, victim: Fighter) -> None:
    """A surprised fighter counts as grabbed already."""
    attacker = mat.state.foe(victim)
    part = _location(mat, attacker)
    if mat.state.ambushed is victim:  # unless the GM ruled otherwise while the die was in the air
        mat.emit(HoldTaken(attacker.id, Move.GRAB, part, surprise=True))


def _parried(mat: Mat, defender: Fighter) -> bool:
    bout = mat.state
    if not may_parry(bout, defender):
        return False
    answer = mat.choose(
        defender.id, "defense", _ANSWERS, lambda whim: automatic.defense(bout, defender, whim)
    )
    if answer == automatic.NO_PARRY:
        return False
    mat.emit(ParryCharged(defender.id, cost(bout, Move.GRAB_PARRY)))
    if _hits(mat, defender, Move.GRAB_PARRY):
        mat.emit(HoldTaken(defender.id, Move.GRAB, Part.ARM))
        return True
    mat.emit(ParryCharged(defender.id, RECOVERY_COST))
    return False


def _hits(mat: Mat, fighter: Fighter, move: Move) -> bool:
    face = mat.roll(fighter.id, 100, move.value)
    factors = hit_factors(mat.state, fighter, move)
    hit = HitRolled(fighter.id, move, face, hit_chance(mat.state, factors), factors)
    mat.emit(hit)
    return hit.made


def _location(mat: Mat, attacker: Fighter) -> Part:
    h = mat.state.house
    faces = (h.grab_neck, h.grab_shoulder, h.grab_arm, h.grab_body, h.grab_leg, h.grab_ankle)
    highest = list(accumulate(faces))
    return _PARTS[bisect_left(highest, mat.roll(attacker.id, highest[-1], "location", True))]


def _pick(mat: Mat, attacker: Fighter, parts: tuple[Part, ...]) -> Part:
    words = tuple(map(str, parts))
    return Part(mat.choose(attacker.id, "location", words, lambda w: automatic.location(parts, w)))
