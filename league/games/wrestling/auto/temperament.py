"""What a sheet and its standing orders say about how a wrestler likes to fight."""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil

from league.games.wrestling.sheet import Sheet
from league.games.wrestling.styles import STYLES, Edge

Likings = tuple[tuple[str, float], ...]

_PASTIMES = ("taunt", "defend", "toss")
_SPECIALS = ("power", "drop", "submission")


@dataclass(frozen=True, slots=True)
class Temperament:
    """How much they like each move on their feet and as a counter, and what their orders say."""

    standing: Likings
    counters: Likings
    specials: tuple[str, ...]
    """Special moves to draw from, each there as many times as it is liked."""
    favourites: tuple[str, ...]
    cheats: str
    dives: bool
    """Whether they have a flying finisher."""


@lru_cache(maxsize=256)
def temperament_of(sheet: Sheet, favourite: str, cheat: str) -> Temperament:
    edges = {STYLES[style].edge for style in sheet.styles}
    kinds = {finisher.kind.value for finisher in sheet.finishers}

    def keen(*signs: Edge) -> int:
        return 1 + len(edges.intersection(signs))

    strength, agility = sheet.strength / 6, sheet.agility / 6
    # A style needn't add to these likings: what it adds to a move's worth makes it commoner.
    liking = {
        "body_blow": 3 * strength,
        "grapple": 3 * sheet.technique / 6,
        "irish_whip": 2.5,
        "flying": 0.6 * agility**2 * (1 + ("flying" in kinds)),
        "taunt": 0.8 * sheet.charisma / 6,
        "defend": 0.5,
        "toss": 0.2,
        "power": 2 * strength**3 * (keen(Edge.POWER_DAMAGE) + ("power" in kinds)),
        "drop": 2 * agility**3 * (keen(Edge.DROP_DAMAGE) + ("drop" in kinds)),
        # The book's submissions win nearly every match, so only a specialist uses them freely.
        "submission": 0.5 * (Edge.HOLD_SUBMISSION in edges),
    }
    liking["turnbuckle"] = liking["flying"]
    liking["ropes"] = 0 if Edge.TURNBUCKLE_DAMAGE in edges else liking["flying"] / 4
    favourites = tuple(filter(None, favourite.split(",")))
    if "flying" in favourites:
        favourites += ("turnbuckle",)
    if not set(_SPECIALS).isdisjoint(favourites):
        liking["grapple"] *= 2

    def likings(*words: str) -> Likings:
        return tuple((word, liking[word]) for word in words if liking[word])

    rule_breaker = keen(Edge.CHEAP_SHOT, Edge.CHEAP_SHOT_CHARISMA) > 1
    unloved = sheet.charisma <= 3
    return Temperament(
        likings("grapple", "body_blow", "irish_whip", "turnbuckle", "ropes", *_PASTIMES),
        likings("body_blow", "flying", "grapple", "irish_whip"),
        tuple(word for word in _SPECIALS for _ in range(ceil(10 * liking[word]))),
        favourites,
        cheat or ("always" if rule_breaker else "losing" if unloved else "never"),
        "flying" in kinds,
    )
