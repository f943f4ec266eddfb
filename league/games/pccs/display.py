"""The bout as the players see it: each fighter's gauge, and the choices on offer."""

from collections.abc import Iterator

from league.games.engine.gauge import Gauge
from league.games.engine.table import Choose
from league.games.engine.telling import Option, percent
from league.games.pccs import automatic
from league.games.pccs.automatic import NO_PARRY
from league.games.pccs.falls import chance_to_win
from league.games.pccs.legal import cost
from league.games.pccs.moves import (
    CHOKES,
    DAMAGE,
    FOULS,
    GRABS,
    LOCK_DIFFICULTY,
    LOCKS,
    PINS,
    Move,
    Part,
)
from league.games.pccs.odds import chance_of
from league.games.pccs.state import Bout, Fighter, Hold


def gauges(bout: Bout) -> list[Gauge]:
    return [
        Gauge(f.id, f.name, f.side, f.left, f.twice_kv // 2, tuple(_notes(bout, f)))
        for f in bout.fighters
    ]


def options(bout: Bout, request: Choose) -> list[Option]:
    if request.purpose == "location":
        return [_location(Part(word)) for word in request.options]
    fighter = bout.fighter(request.by)
    return [
        Option(NO_PARRY, "No grab parry") if word == NO_PARRY else _move(bout, fighter, Move(word))
        for word in request.options
    ]


def declarable(bout: Bout, fighter: Fighter) -> list[Option]:
    """A tap-out is legal at any time, but is put within reach only of someone in a hold."""
    tap = Option(f"tap:{fighter.name}", "Tap out", warning=_warning(bout, Move.TAP))
    return [tap] if bout.is_held(fighter) else []


def shortlist(bout: Bout, request: Choose) -> list[str]:
    if request.purpose == "location":
        return [word for word in request.options if Part(word) in LOCK_DIFFICULTY]
    fighter = bout.fighter(request.by)
    moves = automatic.considered(bout, fighter, [Move(word) for word in request.options])
    ranked = sorted(zip(automatic.weights(bout, fighter, moves), moves, strict=True), reverse=True)
    return [move.value for weight, move in ranked if weight]


def hold_name(kind: Move, part: Part) -> str:
    """A hold's name, such as `arm lock`, `grab on the leg` or `strangle`."""
    if kind is Move.LOCK:
        return f"{part} lock"
    return f"{kind.label} on the {part}" if kind in (Move.GRAB, Move.JOINT_LOCK) else kind.label


def _notes(bout: Bout, fighter: Fighter) -> Iterator[str]:
    if fighter.knocked_out:
        yield "knocked out"
    if bout.hold:
        yield _position(bout, bout.hold, fighter)
    if bout.ambushed is fighter or (bout.is_held(fighter) and bout.grip.surprise):
        yield "surprised"
    if fighter.pd:
        yield f"{fighter.pd} PD"
    if shock := fighter.shock + fighter.choked:
        yield f"{shock} SP"
    yield from (f"{part} disabled" for part in fighter.disabled)
    if fighter.modifier:
        yield f"GM {fighter.modifier:+}"
    if bout.verdict:
        return
    if fighter.debt:
        yield f"owes {fighter.debt} CA for a parry"
    if fighter.move is Move.WAIT:
        yield "waiting"
    elif fighter.move:
        yield f"{fighter.move.label} in {fighter.owed + fighter.debt} CA"


def _position(bout: Bout, hold: Hold, fighter: Fighter) -> str:
    name = hold_name(hold.kind, hold.part)
    if hold.holder is fighter:
        return f"holding: {name}"
    left = bout.impulses_to_win(hold)
    return f"held: {name}" + (f", {left} impulse{'s' * (left != 1)} left" if left else "")


def _location(part: Part) -> Option:
    lock = f"locks at difficulty {LOCK_DIFFICULTY[part]}" if part in LOCK_DIFFICULTY else "no lock"
    return Option(part.value, f"{part.capitalize()} ({lock})")


def _move(bout: Bout, fighter: Fighter, move: Move) -> Option:
    chance, of = _chance(bout, fighter, move)
    notes = ", ".join(_cost_and_effect(bout, move))
    return Option(
        move.value,
        f"{_title(bout, fighter, move)} ({notes})",
        None if chance is None else percent(chance),
        of,
        warning=_warning(bout, move),
    )


def _chance(bout: Bout, fighter: Fighter, move: Move) -> tuple[float | None, str]:
    """A move's chance, and what that is of. A pin that only changes hands keeps its count."""
    if move is Move.JOINT_LOCK:
        return chance_to_win(bout, move), "the submission"
    if move in PINS and bout.grip.kind not in PINS:
        return chance_to_win(bout, move), "the fall"
    return chance_of(bout, fighter, move), "the hold" if move in (*PINS, *CHOKES, *LOCKS) else ""


def _warning(bout: Bout, move: Move) -> str:
    if move in FOULS and not bout.setup.no_dq:
        return "If it works, this is a disqualification."
    return "This loses the bout." if move is Move.TAP else ""


def _title(bout: Bout, fighter: Fighter, move: Move) -> str:
    if move in LOCKS:
        return hold_name(move, bout.grip.part).capitalize()
    if bout.holds(fighter) and move in GRABS:
        return f"Second {move.label}"
    if bout.holds(fighter) and move is Move.WAIT:
        return "Wait, keeping the hold"
    return move.label.capitalize()


def _cost_and_effect(bout: Bout, move: Move) -> Iterator[str]:
    unpriced = {Move.WAIT: "until the phase ends", Move.TAP: "loses the bout"}
    yield unpriced.get(move) or f"{cost(bout, move)} CA"
    if move is Move.STRIKE:
        yield f"d{bout.house.strike_die} PD"
    elif move in DAMAGE:
        sides, harm = DAMAGE[move]
        yield f"d{sides}{'' if move is Move.THROW else ' x success'} {harm.upper()}"
    if move in FOULS and not bout.setup.no_dq:
        yield "disqualifies"
