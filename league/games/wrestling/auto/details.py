"""The automatic player's answers to the small questions that moves ask."""

from collections.abc import Mapping

from league.games.engine.dice import Rng
from league.games.wrestling.fighter import AGILITY, STRENGTH, TECHNIQUE, Fighter, Hold
from league.games.wrestling.opposed_rolls import OpposedRoll
from league.games.wrestling.ring import Ring

_TO_HAND = ("chair", "chair", "guitar", "bat", "bat", "hammer")
_CHANT_AT = {"early": 2, "trouble": 4}
"""When each order chants: at full Endurance divided by this."""


def weapon(rng: Rng) -> str:
    return _TO_HAND[int(rng.random() * len(_TO_HAND))]


def arm_finisher(ring: Ring, fighter: Fighter, rng: Rng) -> str:
    return "bare" if ring.punishes_weapons(fighter, fighter.facing) else "weapon"


def key_attribute(fighter: Fighter, rng: Rng) -> str:
    """The attribute to boost or lower: mostly Technique, which most rolls use."""
    if rng.random() < 0.9:
        return TECHNIQUE.value
    return (STRENGTH if fighter.scores[STRENGTH] >= fighter.scores[AGILITY] else AGILITY).value


def struggle(ring: Ring, hold: Hold, ways: Mapping[str, OpposedRoll], rng: Rng) -> str:
    """The way to fight a submission that should hurt fewest times before it is broken."""
    victim, needed = hold.victim, ring.house.escapes
    if order := victim.orders.get("struggle"):
        return order
    escape, endure = (1 - ways[way].chance(ring, hold.holder, victim) for way in ways)
    if not (escape and endure):
        return "technique" if escape else "stamina"
    by_stamina = (1 - endure ** (needed - hold.endured)) / endure**needed
    # Working for the escape always hurts, so it needs Endurance to spare.
    tries = needed - hold.escapes
    survives = victim.endurance > tries * (2 if hold.finisher is None else 4)
    return "technique" if survives and tries / escape < by_stamina else "stamina"


def wants_chant(ring: Ring, fighter: Fighter, chant: OpposedRoll) -> bool:
    share = _CHANT_AT.get(fighter.orders.get("chant", "trouble"))
    due = share is not None and fighter.endurance * share <= fighter.full
    return due and chant.chance(ring, fighter, ring.opponent(fighter)) > 0


def last_chant(ring: Ring, hold: Hold, chant: OpposedRoll, rng: Rng) -> str:
    victim = hold.victim
    allowed = victim.orders.get("chant") != "never"
    return "chant" if allowed and chant.chance(ring, victim, hold.holder) else "wait"


def save(ring: Ring, partner: Fighter, hold: Hold, blow: OpposedRoll, rng: Rng) -> str:
    in_danger = hold.victim.stun or hold.victim.endurance * 2 <= hold.victim.full
    return "save" if in_danger and blow.chance(ring, partner, hold.holder) else "wait"


def partner(partners: list[Fighter], rng: Rng) -> str:
    return max(partners, key=lambda partner: (not partner.stun, partner.endurance)).name
