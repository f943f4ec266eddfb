"""What a sheet says about how a wrestler likes to fight."""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil

from league.games.wrestling.sheet import Sheet
from league.games.wrestling.styles import STYLES, Edge

Deck = tuple[str, ...]
"""Moves to draw from, each there as many times as it is liked."""

_FAVOURED = 4
_PASTIMES = ("taunt", "defend", "toss")


@dataclass(frozen=True, slots=True)
class Temperament:
    """How much they like each move: on their feet, with the opponent in hand, and as a counter."""

    standing: Deck
    specials: Deck
    counters: Deck
    cheats: str
    hardcore: bool


@lru_cache(maxsize=256)
def temperament_of(sheet: Sheet, favourite: str, cheat: str) -> Temperament:
    edges = {STYLES[style].edge for style in sheet.styles}
    kinds = {finisher.kind.value for finisher in sheet.finishers}

    def keen(*signs: Edge) -> int:
        return 1 + len(edges.intersection(signs))

    strength, agility = sheet.strength / 6, sheet.agility / 6
    flair = keen(Edge.FLYING_ATTACK, Edge.TURNBUCKLE_DAMAGE) + ("flying" in kinds)
    liking = {
        "body_blow": 2.5 * strength * keen(Edge.BODY_BLOW),
        "grapple": 5 * sheet.technique / 6,
        "irish_whip": 1.0,
        "flying": 0.8 * agility**2 * flair,
        "taunt": 0.4 * (sheet.charisma / 6) ** 2 * keen(Edge.TAUNT) ** 2,
        "defend": 0.1 * keen(Edge.COUNTER) ** 2,
        "toss": 0.15,
        "power": 2 * strength**3 * (keen(Edge.POWER_DAMAGE) + ("power" in kinds)),
        "drop": 2 * agility**3 * (keen(Edge.DROP_DAMAGE) + ("drop" in kinds)),
        # The book's submissions win nearly every match, so only a specialist uses them freely.
        "submission": 0.5 * (Edge.HOLD_SUBMISSION in edges),
    }
    for word in filter(None, favourite.split(",")):
        liking[word] = max(liking[word], 3) * _FAVOURED
        if word in ("power", "drop", "submission"):
            liking["grapple"] *= 2
    liking["turnbuckle"], liking["ropes"] = liking["flying"], liking["flying"] / 4
    if Edge.TURNBUCKLE_DAMAGE in edges:
        liking["ropes"] = 0

    def deck(*words: str) -> Deck:
        return tuple(word for word in words for _ in range(ceil(10 * liking[word])))

    rule_breaker = keen(Edge.CHEAP_SHOT, Edge.CHEAP_SHOT_CHARISMA) > 1
    hardcore = Edge.WEAPON_DAMAGE_TAKEN in edges
    unloved = hardcore or sheet.charisma <= 3
    return Temperament(
        deck("grapple", "body_blow", "irish_whip", "turnbuckle", "ropes", *_PASTIMES),
        deck("power", "drop", "submission"),
        deck("body_blow", "flying", "grapple", "irish_whip"),
        cheat or ("always" if rule_breaker else "losing" if unloved else "never"),
        hardcore,
    )
