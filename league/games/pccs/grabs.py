"""The moves that roll to hit: grabs, strikes, and the Grab Parry that answers both."""

from bisect import bisect_left
from itertools import accumulate

from league.games.engine.table import Table
from league.games.pccs import automatic
from league.games.pccs.damage import hurt
from league.games.pccs.events import HitRolled, HoldTaken, ParryCharged
from league.games.pccs.legal import cost, may_parry
from league.games.pccs.moves import RECOVERY_COST, DamageKind, Move, Part
from league.games.pccs.odds import chance_of, hit_chance, hit_factors
from league.games.pccs.state import Bout, Fighter

_PARTS = tuple(Part)
_ANSWERS = (Move.GRAB_PARRY.value, automatic.NO_PARRY)


def grab(table: Table[Bout], attacker: Fighter, move: Move) -> None:
    bout = table.state
    if _parried(table, bout.foe(attacker)) or not _hits(table, attacker, move):
        return
    if move is Move.AIMED_GRAB:
        part = _pick(table, attacker, _PARTS)
    else:
        part = _location(table, attacker)
        if bout.hold and bout.hold.part is not part:
            part = _pick(table, attacker, (bout.hold.part, part))
    table.emit(HoldTaken(attacker.id, Move.GRAB, part))


def strike(table: Table[Bout], attacker: Fighter) -> None:
    target = table.state.foe(attacker)
    if not _parried(table, target) and _hits(table, attacker, Move.STRIKE):
        points = table.roll(attacker.id, table.state.house.strike_die, "damage")
        hurt(table, target, points, DamageKind.PD, Move.STRIKE)


def ambush(table: Table[Bout], victim: Fighter) -> None:
    """Put a surprised fighter in a grab, with no roll to hit."""
    attacker = table.state.foe(victim)
    part = _location(table, attacker)
    if table.state.ambushed is victim:  # unless the GM ruled otherwise while the die was in the air
        table.emit(HoldTaken(attacker.id, Move.GRAB, part, surprise=True))


def _parried(table: Table[Bout], defender: Fighter) -> bool:
    bout = table.state
    if not may_parry(bout, defender):
        return False
    answer = table.choose(
        defender.id,
        "defense",
        _ANSWERS,
        lambda rng: automatic.defense(bout, defender, rng),
        moot=table.recording and not chance_of(bout, defender, Move.GRAB_PARRY),
    )
    if answer == automatic.NO_PARRY:
        return False
    table.emit(ParryCharged(defender.id, cost(bout, Move.GRAB_PARRY)))
    if _hits(table, defender, Move.GRAB_PARRY):
        table.emit(HoldTaken(defender.id, Move.GRAB, Part.ARM))
        return True
    table.emit(ParryCharged(defender.id, RECOVERY_COST))
    return False


def _hits(table: Table[Bout], fighter: Fighter, move: Move) -> bool:
    moot = table.recording and chance_of(table.state, fighter, move) in (0, 1)
    face = table.roll(fighter.id, 100, move.value, moot=moot)
    factors = hit_factors(table.state, fighter, move)
    hit = HitRolled(fighter.id, move, face, hit_chance(table.state, factors), factors)
    table.emit(hit)
    return hit.made


def _location(table: Table[Bout], attacker: Fighter) -> Part:
    h = table.state.house
    faces = (h.grab_neck, h.grab_shoulder, h.grab_arm, h.grab_body, h.grab_leg, h.grab_ankle)
    highest = list(accumulate(faces))
    return _PARTS[bisect_left(highest, table.roll(attacker.id, highest[-1], "location", True))]


def _pick(table: Table[Bout], attacker: Fighter, parts: tuple[Part, ...]) -> Part:
    words = tuple(map(str, parts))
    return Part(
        table.choose(attacker.id, "location", words, lambda w: automatic.location(parts, w))
    )
