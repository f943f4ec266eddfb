"""When the automatic player breaks the rules."""

from league.games.engine.dice import Rng
from league.games.wrestling.chances import chance
from league.games.wrestling.fighter import Fighter
from league.games.wrestling.legal import Words
from league.games.wrestling.moves.crowd import may_chant
from league.games.wrestling.ring import Ring

_FOULS = ("cheap_shot", "rip_cushion")


def willing(fighter: Fighter) -> bool:
    cheats = fighter.temperament.cheats
    return cheats == "always" or (
        cheats == "losing" and fighter.endurance < fighter.facing.endurance
    )


def temptations(ring: Ring, fighter: Fighter) -> Words:
    """The fouls that they would commit now if those paid best. None of them disqualifies."""
    if fighter.temperament.cheats == "never" and ring.parts.disqualifications:
        return ()
    cheat = willing(fighter)
    words: Words = _FOULS if cheat else ()
    if ring.punishes_weapons(fighter, fighter.facing) or fighter.orders.get("cheat") == "never":
        return words
    if fighter.weapon:
        return (*words, "weapon")
    allowed = cheat or not ring.parts.disqualifications
    to_hand = ring.parts.floor and ring.parts.climb == "none"
    return (*words, "pick_up") if allowed and to_hand else words


def regardless(ring: Ring, fighter: Fighter, words: Words, rng: Rng) -> str | None:
    """A foul that needn't pay: one that they were ordered to, or a beaten cheat's way out."""
    target = fighter.facing
    if target.stun or not willing(fighter):
        return None
    draw = rng.random()
    beaten = fighter.endurance * 3 < min(fighter.full, target.endurance)
    beaten &= not may_chant(fighter)
    if beaten and len(ring.fighters) == 2 and ring.punishes_weapons(fighter, target):
        if draw < 0.8 and "weapon" in words and chance(ring, fighter, "weapon"):
            return "weapon"
        if draw < 0.2 and "pick_up" in words:
            return "pick_up"
    ordered = "cheat" in fighter.orders and draw > 0.85 and "cheap_shot" in words
    return "cheap_shot" if ordered and chance(ring, fighter, "cheap_shot") else None
