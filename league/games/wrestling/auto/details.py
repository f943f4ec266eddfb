"""The automatic player's answers to the small questions that moves ask."""

from league.games.engine.dice import Rng
from league.games.wrestling.fighter import AGILITY, STAMINA, STRENGTH, TECHNIQUE, Fighter, Hold
from league.games.wrestling.ring import Ring
from league.games.wrestling.styles import Edge

_TO_HAND = ("chair", "chair", "chair", "guitar", "knuckles", "microphone", "bat", "hammer")
_CHANT_AT = {"early": 2, "trouble": 4}
"""When each order chants: at full Endurance divided by this."""


def weapon(rng: Rng) -> str:
    return _TO_HAND[int(rng.random() * len(_TO_HAND))]


def arm_finisher(ring: Ring, fighter: Fighter, rng: Rng) -> str:
    return "bare" if ring.punishes_weapons(fighter, fighter.facing) else "weapon"


def key_attribute(fighter: Fighter, rng: Rng) -> str:
    """The attribute to boost or lower: Technique, which most rolls use, or their best other."""
    if rng.random() < 0.5:
        return TECHNIQUE.value
    return (STRENGTH if fighter.scores[STRENGTH] >= fighter.scores[AGILITY] else AGILITY).value


def struggle(ring: Ring, hold: Hold, rng: Rng) -> str:
    victim = hold.victim
    if order := victim.orders.get("struggle"):
        return order
    # Working for the escape always hurts, so it needs Endurance to spare.
    cost = (ring.house.escapes - hold.escapes) * (2 if hold.finisher is None else 4)
    grit = victim.scores[STAMINA] + victim.edge(Edge.RESIST_PAIN)
    worth_it = not hold.endured and victim.scores[TECHNIQUE] + 2 >= grit
    return "technique" if worth_it and victim.endurance > cost else "stamina"


def wants_chant(fighter: Fighter) -> bool:
    share = _CHANT_AT.get(fighter.orders.get("chant", "trouble"))
    return share is not None and fighter.endurance * share <= fighter.full


def last_chant(fighter: Fighter, rng: Rng) -> str:
    in_danger = fighter.stun or fighter.endurance * 2 <= fighter.full
    return "chant" if in_danger and fighter.orders.get("chant") != "never" else "wait"


def save(hold: Hold, rng: Rng) -> str:
    return "save" if hold.victim.stun or hold.victim.endurance * 2 <= hold.victim.full else "wait"


def partner(partners: list[Fighter], rng: Rng) -> str:
    return max(partners, key=lambda partner: (not partner.stun, partner.endurance)).name


def target(fighter: Fighter, rng: Rng) -> str:
    """Pick a target: whoever is about to win, else usually the same as before, else anyone."""
    foes = [foe for foe in fighter.foes if not foe.held] or fighter.foes
    threats = [foe for foe in foes if foe.climbed or (foe.hold and foe.hold.kind != "grapple")]
    if threats and (len(foes) < 4 or threats[0].climbed):
        return threats[int(rng.random() * len(threats))].name
    if fighter.facing in foes and not fighter.facing.hold and rng.random() < 0.7:
        return fighter.facing.name
    return foes[int(rng.random() * len(foes))].name
