"""What a move is worth to the automatic player, in Endurance that the opponent should lose.

The chances are exact. What a stun, a boost or an opening is worth is an estimate.
"""

from collections.abc import Callable
from functools import cache

from league.games.wrestling.damage import STUN_CHANCE, WEAPONS
from league.games.wrestling.fighter import (
    AGILITY,
    CHARISMA,
    FINISHER_WORDS,
    STAMINA,
    STRENGTH,
    TECHNIQUE,
    Fighter,
    total,
)
from league.games.wrestling.moves.body_blow import BODY_BLOW
from league.games.wrestling.moves.catalog import MOVES, counter_bonus
from league.games.wrestling.moves.cheap_shot import CHEAP_SHOT
from league.games.wrestling.moves.crowd import CHANT_CHARISMA, TAUNT, may_chant
from league.games.wrestling.moves.flying import FLYING, dive_damage
from league.games.wrestling.moves.grapple import BREAK_FREE
from league.games.wrestling.moves.irish_whip import IRISH_WHIP, WHIP_STUN_CHANCE
from league.games.wrestling.moves.pin import PIN, finisher_bonus
from league.games.wrestling.moves.special import POWER
from league.games.wrestling.opposed_rolls import OpposedRoll, beats
from league.games.wrestling.ring import Ring
from league.games.wrestling.styles import Edge
from league.games.wrestling.table import BADLY

STUN = 5.0
"""A free special move, and the turns that its victim loses."""
COUNTER = 2.0
HELD_TURN = 1.0
"""The turn that a grappled opponent spends on breaking free."""
SPECIAL = 4.0
"""The damage of a special move that is still a turn away."""
BOOST = 1.6
WEAKENING = 1.5
CHANT = 6.0
SUBMISSION = 10.0
FALL = 20.0
LONG_SHOT = 0.2
"""A finisher with less chance than this is saved for a better moment."""

_SHAKEN = STUN * STUN_CHANCE / 100
"""What any damage adds, by its chance of a stun."""


def worth(ring: Ring, fighter: Fighter, word: str, opening: str = "") -> float | None:
    """What a move against whomever they face should gain. None if it can't work.

    Plans are kept on the strength of it, so for a move on their feet it mustn't read Endurance.
    """
    target, bonus = fighter.facing, counter_bonus(fighter, word, opening)
    roll = MOVES[word].roll
    if roll is None:
        return _SET_UPS[word](ring, fighter, target)
    hits = roll.chance(ring, fighter, target, bonus)
    gain = hits and _GAINS[word](ring, fighter, target)
    if not gain:
        return None
    if target.stun:
        return gain
    return hits * gain - _risk(ring, fighter, roll, hits, opening)


def _risk(ring: Ring, fighter: Fighter, roll: OpposedRoll, hits: float, opening: str) -> float:
    """What a miss should cost: a crash, dejection, or the opponent's counter-move."""
    counter = 0 if opening else COUNTER
    if roll is FLYING:
        return (1 - hits) * (1.5 + _SHAKEN)
    if roll is TAUNT:
        return (1 - hits) * 0.5
    if roll is CHEAP_SHOT:
        mutes = fighter.scores[CHARISMA] == CHANT_CHARISMA and may_chant(fighter)
        mutes &= Edge.CHEAP_SHOT_CHARISMA not in fighter.styles
        return mutes * CHANT + (1 - hits) * counter
    if not counter or roll.defense is POWER.defense:
        return 0
    return (1 - roll.chance(ring, fighter, fighter.facing, by=1 - BADLY)) * counter


def finisher_worth(ring: Ring, fighter: Fighter, which: int, opening: str = "") -> float | None:
    """What a finisher should gain, with the cover after it. None for a long shot."""
    target = fighter.facing
    if fighter.ruled or target.ruled or target.guarding or target.climbed:
        return _finisher_worth(ring, fighter, which, opening)
    key = (target.form, target.endurance, target.stun > 0, which, opening)
    worths = fighter.form.finishers
    if key not in worths:
        worths[key] = _finisher_worth(ring, fighter, which, opening)
    return worths[key]


def _finisher_worth(ring: Ring, fighter: Fighter, which: int, opening: str) -> float | None:
    target, bonus = fighter.facing, counter_bonus(fighter, FINISHER_WORDS[which], opening)
    kind = fighter.sheet.finishers[which].kind
    roll = MOVES[kind].roll
    assert roll is not None
    if (hits := roll.chance(ring, fighter, target, bonus)) < LONG_SHOT:
        return None
    damage = 2 * _DAMAGE[kind](fighter, target)
    gain = damage + _SHAKEN
    if ring.parts.pinfall or ring.parts.over_the_top:
        lead = PIN.terms(ring, fighter, target, finisher_bonus(which))[2]
        count = beats(10, 10, lead + min(int(damage), target.endurance))
        gain += FALL * count**ring.house.pin_counts
    return hits * gain - (0 if target.stun else _risk(ring, fighter, roll, hits, opening))


def _power_damage(fighter: Fighter, target: Fighter) -> float:
    return 3 + _mean_excess(fighter.scores[STRENGTH] + _reach(fighter, target), 99)


def _drop_damage(fighter: Fighter, target: Fighter) -> float:
    agility = fighter.scores[AGILITY]
    return 2 + _mean_excess(agility + _reach(fighter, target), agility - 2)


def _reach(fighter: Fighter, target: Fighter) -> int:
    return fighter.scores[TECHNIQUE] - target.endurance - target.scores[STAMINA]


@cache
def _mean_excess(lead: int, most: int) -> float:
    return sum(max(min(face + lead, most), 0) for face in range(1, 21)) / 20


_DAMAGE: dict[str, Callable[[Fighter, Fighter], float]] = {
    "body_blow": lambda fighter, target: 1,
    "flying": lambda fighter, target: total(dive_damage(fighter, target)),
    "power": _power_damage,
    "drop": _drop_damage,
    "submission": lambda fighter, target: SUBMISSION,
}

Estimate = Callable[[Ring, Fighter, Fighter], float]


def _damaging(kind: str, edge: Edge | None = None, armed: bool = False) -> Estimate:
    def gain(ring: Ring, fighter: Fighter, target: Fighter) -> float:
        extra = fighter.edge(edge) if edge else 0
        if armed and fighter.weapon:
            extra += WEAPONS[fighter.weapon]
        return _DAMAGE[kind](fighter, target) + extra + _SHAKEN

    return gain


def _grapple(ring: Ring, fighter: Fighter, target: Fighter) -> float:
    if not (executes := POWER.chance(ring, fighter, target)):
        return 0
    kept = 1 - BREAK_FREE.chance(ring, target, fighter)
    return HELD_TURN + kept * executes * (SPECIAL + _SHAKEN)


def _whip(ring: Ring, fighter: Fighter, target: Fighter) -> float:
    stuns = (WHIP_STUN_CHANCE + target.edge(Edge.STUN_CHANCE)) / 100
    return stuns * STUN + (not ring.cushion)


def _toss(ring: Ring, fighter: Fighter, target: Fighter) -> float:
    """A whip's stun, which is of little use where the count keeps them from following."""
    return STUN * WHIP_STUN_CHANCE / 100 * (0.3 if ring.parts.count_outs else 1)


def _weakening(ring: Ring, fighter: Fighter, target: Fighter) -> float:
    points = min(3 + target.edge(Edge.CHEAP_SHOT_TAKEN), target.scores[TECHNIQUE] - 1)
    fresh = all(effect.cause != "cheap shot" for effect in target.effects)
    return WEAKENING * (points / 3 if fresh and points else 0.1)


def _boost(ring: Ring, fighter: Fighter, target: Fighter) -> float:
    return BOOST * (0.1 if any(effect.cause == "taunt" for effect in fighter.effects) else 1)


def _dive(ring: Ring, fighter: Fighter, target: Fighter) -> float:
    """What a dive that they had set up would be worth."""
    hits = FLYING.chance(ring, fighter, target)
    gain: float = total(dive_damage(fighter, target))
    if ring.finisher_ready(fighter, target) and fighter.temperament.dives:
        gain = 2 * gain + FALL / 4
    gain += fighter.edge(Edge.TURNBUCKLE_DAMAGE)
    return hits * (gain + _SHAKEN) - _risk(ring, fighter, FLYING, hits, "")


def _set_up(ring: Ring, fighter: Fighter, target: Fighter) -> float | None:
    if (dive := _dive(ring, fighter, target)) <= 0:
        return None
    if target.stun > 1:
        return dive / 2  # it takes two turns
    return dive * (1 - IRISH_WHIP.chance(ring, target, fighter)) / 2


def _flight(ring: Ring, fighter: Fighter, target: Fighter) -> float:
    """What fleeing saves, beyond the share that an attack would have saved too."""
    return _dive(ring, target, fighter) * (1 - BODY_BLOW.chance(ring, fighter, target))


def _weapon(ring: Ring, fighter: Fighter, target: Fighter) -> float | None:
    """The extra damage of the two or three swings that they can expect before they drop it."""
    return 5 * BODY_BLOW.chance(ring, fighter, target) or None


def _bare_turnbuckle(ring: Ring, fighter: Fighter, target: Fighter) -> float:
    edge = IRISH_WHIP.chance(ring, fighter, target) - IRISH_WHIP.chance(ring, target, fighter)
    return edge * 3


_GAINS: dict[str, Estimate] = {
    "body_blow": _damaging("body_blow"),
    "weapon": _damaging("body_blow", armed=True),
    "flying": _damaging("flying"),
    "power": _damaging("power", Edge.POWER_DAMAGE),
    "drop": _damaging("drop", Edge.DROP_DAMAGE),
    "submission": _damaging("submission"),
    "grapple": _grapple,
    "irish_whip": _whip,
    "toss": _toss,
    "cheap_shot": _weakening,
    "taunt": _boost,
}
"""What each rolled move gains if it lands."""

_SET_UPS: dict[str, Callable[[Ring, Fighter, Fighter], float | None]] = {
    "turnbuckle": _set_up,
    "ropes": _set_up,
    "flee": _flight,
    "pick_up": _weapon,
    "rip_cushion": _bare_turnbuckle,
    "defend": lambda ring, fighter, target: 0,
}
"""What each move that needs no roll is worth."""
WEIGHED = frozenset((*_GAINS, *_SET_UPS))
"""The moves that `worth` knows."""
