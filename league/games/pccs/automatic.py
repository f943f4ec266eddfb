"""The automatic player: it favours the moves that can win and are likely to work."""

from collections.abc import Sequence
from typing import TypeVar

from league.games.engine.dice import Rng
from league.games.pccs.moves import CHOKES, FOULS, PINS, Move, Part
from league.games.pccs.odds import chance_of
from league.games.pccs.state import Bout, Fighter, Hold

T = TypeVar("T")

NO_PARRY = "none"

_OPENINGS = (Move.GRAB, Move.AIMED_GRAB, Move.STRIKE)
_OPENING_WEIGHTS = (7, 2, 3)

# How much it likes each move in each hold, before the chance of success is counted.
_GRABBED = {Move.ESCAPE: 12, Move.STRIKE: 1, Move.BITE: 3, Move.PULL_HAIR: 3, Move.GOUGE: 3}
_LOCKED = {Move.ESCAPE: 12, Move.STRIKE: 1}
_THROTTLE = {Move.STRANGLE: 14, Move.CHOKE: 6, Move.GARROTTE: 8}
_GRABBING = {
    Move.LOCK: 5,
    Move.JOINT_LOCK: 6,
    Move.PIN: 4,
    Move.PIN_ONE_HAND_FREE: 1,
    Move.THROW: 4,
    Move.DAMAGING_THROW: 13,
    Move.BITE: 2,
    Move.PULL_HAIR: 2,
    Move.GOUGE: 2,
} | _THROTTLE
_GRABBING_THE_BODY = _GRABBING | {Move.GRAB: 2, Move.AIMED_GRAB: 2}
_LOCKING = {Move.JOINT_LOCK: 6, Move.PIN: 2} | _THROTTLE
_WINNING = {Move.WAIT: 1, Move.BITE: 1, Move.PULL_HAIR: 1, Move.GOUGE: 1}
_NEARLY_WON = (*PINS, *CHOKES, Move.JOINT_LOCK)

_PARTS = {Part.NECK: 1, Part.SHOULDER: 3, Part.ARM: 3, Part.BODY: 0, Part.LEG: 3, Part.ANKLE: 3}


def move(bout: Bout, fighter: Fighter, legal: Sequence[Move], rng: Rng) -> Move:
    """Pick a move: never a foul that would disqualify, and never a tap."""
    if bout.hold is None:
        return _draw(_OPENINGS, _OPENING_WEIGHTS, rng)
    wanted = considered(bout, fighter, legal)
    if len(wanted) < 2:
        return wanted[0] if wanted else Move.WAIT
    return _draw(wanted, weights(bout, fighter, wanted), rng)


def considered(bout: Bout, fighter: Fighter, legal: Sequence[Move]) -> list[Move]:
    """The moves that it would think of, at either end of a hold."""
    liking, no_dq = _liking(bout.grip, fighter), bout.setup.no_dq
    return [each for each in legal if each in liking and (no_dq or each not in FOULS)]


def weights(bout: Bout, fighter: Fighter, moves: Sequence[Move]) -> list[float]:
    liking = _liking(bout.grip, fighter)
    return [liking[each] * _likelihood(bout, fighter, each) for each in moves]


def defense(bout: Bout, fighter: Fighter, rng: Rng) -> str:
    """Pick whether to try a Grab Parry: the likelier it is to work, the more often."""
    wanted = rng.random() < _likelihood(bout, fighter, Move.GRAB_PARRY)
    return Move.GRAB_PARRY.value if wanted else NO_PARRY


def location(parts: Sequence[Part], rng: Rng) -> str:
    return _draw(parts, [_PARTS[part] for part in parts], rng).value


def _liking(hold: Hold, fighter: Fighter) -> dict[Move, int]:
    if hold.victim is fighter:
        return _GRABBED if hold.kind is Move.GRAB else _LOCKED
    if hold.kind is Move.GRAB:
        return _GRABBING_THE_BODY if hold.part is Part.BODY else _GRABBING
    return _WINNING if hold.kind in _NEARLY_WON else _LOCKING


def _likelihood(bout: Bout, fighter: Fighter, move: Move) -> float:
    chance = chance_of(bout, fighter, move)
    return 1 if chance is None else chance


def _draw(items: Sequence[T], weights: Sequence[float], rng: Rng) -> T:
    mark = rng.random() * sum(weights)
    for item, weight in zip(items, weights, strict=True):
        mark -= weight
        if mark < 0:
            return item
    return items[0]  # all are hopeless
