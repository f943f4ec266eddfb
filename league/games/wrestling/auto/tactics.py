"""The automatic player's choice of move: win if it can, else what pays and is in character."""

from league.games.engine.dice import Rng
from league.games.wrestling.auto import cheating, stakes
from league.games.wrestling.auto.plans import STALE, draw, plan
from league.games.wrestling.auto.worth import finisher_worth, worth
from league.games.wrestling.chances import chance
from league.games.wrestling.fighter import FINISHER_WORDS, Fighter
from league.games.wrestling.legal import Words
from league.games.wrestling.moves.special import POWER
from league.games.wrestling.ring import Ring

WORN_DOWN = 15
"""The Endurance at which an opponent is ripe for a submission finisher."""
FAVOURED = 0.5
"""How often it takes up a chance to use a move that its orders favour."""
WARY = 0.3
"""How often it thinks of fleeing a dive."""


def move(ring: Ring, fighter: Fighter, words: Words, rng: Rng) -> str:
    target = fighter.facing
    if fighter.hold or fighter.perch or fighter.climbed:
        return _carry_on(ring, fighter, words, rng)
    if (fighter.outside or target.outside) and (word := _ringside(ring, fighter, words, rng)):
        return word
    if word := stakes.decisive(ring, fighter, words, rng):
        return word
    if fighter.teamed and "tag" in words and needs_rest(ring, fighter) and rng.random() < 0.6:
        return "tag"
    if target.stun and "drop" in words and (word := _punish(ring, fighter, words, rng)):
        return word
    return _attack(ring, fighter, words, "", rng)


def counter(ring: Ring, fighter: Fighter, words: Words, opening: str, rng: Rng) -> str:
    if "disarm" in words and not fighter.weapon:
        return "disarm"
    return _attack(ring, fighter, words, opening, rng)


def turning_point(ring: Ring, fighter: Fighter, words: Words) -> bool:
    """Whether a player who wants only the key moments should be asked. Counters always are."""
    if "finisher_1" in words or "finisher_2" in words or "drop" in words:
        return True
    if any(word in words and chance(ring, fighter, word) for word in ("pin", "throw_out")):
        return True
    if "climb" in words and not fighter.climbed:
        return stakes.climb_chance(ring, fighter) >= stakes.WORTH_A_CLIMB
    return "tag" in words and needs_rest(ring, fighter)


def _carry_on(ring: Ring, fighter: Fighter, words: Words, rng: Rng) -> str:
    """Go on with a climb, a hold or a dive, unless it is hopeless or they are needed elsewhere."""
    hold = fighter.hold
    if fighter.climbed:
        return "climb"
    if hold and hold.kind == "pin":
        stubborn = fighter.orders.get("cover") == "always"
        return "hold" if stubborn or chance(ring, fighter, "hold") else "release"
    if fighter.outside and _count_is_close(ring, fighter):
        return "release"
    if hold and hold.kind == "submission":
        return "hold"
    if len(fighter.foes) > 1 and stakes.threats(ring, fighter):
        return "release"
    if words[0] in ("hold", "wait"):
        return words[0]
    if hold:
        word = stakes.decisive(ring, fighter, words, rng) or _special(ring, fighter, words, rng)
        return word or "release"
    if not chance(ring, fighter, "flying"):
        return "release"
    armed = "weapon_dive" in words and "weapon" in cheating.temptations(ring, fighter)
    return _finisher(ring, fighter, words, 0) or ("weapon_dive" if armed else "flying")


def _attack(ring: Ring, fighter: Fighter, words: Words, opening: str, rng: Rng) -> str:
    """Pick a move against an opponent who can answer it."""
    nature = fighter.temperament
    fouls: Words = ()
    if nature.cheats != "never" or not ring.parts.disqualifications:
        if word := cheating.regardless(ring, fighter, words, rng):
            return word
        fouls = cheating.temptations(ring, fighter)
    moves = plan(ring, fighter, fouls, opening)
    ready = "finisher_1" in words or "finisher_2" in words
    if ready and (word := _finisher(ring, fighter, words, moves.par, opening)):
        return word
    if nature.favourites and (word := _favourite(ring, fighter, words, opening, rng)):
        return word
    wary = fighter.facing.perch and "flee" in words and rng.random() < WARY
    if wary and (worth(ring, fighter, "flee") or 0) > moves.par:
        return "flee"
    return draw(moves.deck, fighter, words, rng) or "wait"


def _punish(ring: Ring, fighter: Fighter, words: Words, rng: Rng) -> str | None:
    """Pick a move against a stunned opponent, who can't stop a special move or a climb."""
    target = fighter.facing
    stays_down = target.stun > 1 and "turnbuckle" in words and not ring.parts.over_the_top
    if stays_down and fighter.temperament.dives and ring.finisher_ready(fighter, target):
        return "turnbuckle"
    return _special(ring, fighter, words, rng)


def _special(ring: Ring, fighter: Fighter, words: Words, rng: Rng) -> str | None:
    if not (executes := POWER.chance(ring, fighter, fighter.facing)):
        return None
    if word := _finisher(ring, fighter, words, 3 * executes):
        return word
    nature = fighter.temperament
    if nature.favourites and (word := _favourite(ring, fighter, words, "", rng)):
        return word
    only_way = ring.parts.submission and not ring.parts.pinfall
    if only_way and (fighter.facing.endurance <= WORN_DOWN or rng.random() < 0.3):
        return "submission"
    return draw(nature.specials, fighter, words, rng)


def _finisher(
    ring: Ring, fighter: Fighter, words: Words, par: float, opening: str = ""
) -> str | None:
    """The better of the finishers on offer, if it is worth more than `par`."""
    best = None
    for which, word in enumerate(FINISHER_WORDS):
        if word in words and _timely(ring, fighter, fighter.sheet.finishers[which].kind):
            value = finisher_worth(ring, fighter, which, opening)
            if value is not None and value > par:
                best, par = word, value
    return best


def _timely(ring: Ring, fighter: Fighter, kind: str) -> bool:
    """Whether it is time for this kind of finisher. A submission waits for the end."""
    target, parts = fighter.facing, ring.parts
    if kind != "submission":
        return kind != "body_blow" or fighter.recent.count(kind) < STALE
    if parts.climb != "none":
        return target.endurance <= WORN_DOWN / 2
    return target.endurance <= WORN_DOWN or (parts.submission and not parts.pinfall)


def _favourite(ring: Ring, fighter: Fighter, words: Words, opening: str, rng: Rng) -> str | None:
    """Now and then, a move that their orders favour: whatever it is worth, if it can work."""
    word = rng.random() < FAVOURED and draw(fighter.temperament.favourites, fighter, words, rng)
    return word if word and worth(ring, fighter, word, opening) is not None else None


def needs_rest(ring: Ring, fighter: Fighter) -> bool:
    partners = ring.having("apron", fighter.side)
    return any(p.endurance >= fighter.endurance + 5 and not p.stun for p in partners)


def _count_is_close(ring: Ring, fighter: Fighter) -> bool:
    """Whether one stun on the floor could lose them the fall."""
    counting = ring.parts.count_outs and fighter.status == "legal"
    return counting and fighter.rounds_outside + 2 >= ring.house.count_out_rounds


def _ringside(ring: Ring, fighter: Fighter, words: Words, rng: Rng) -> str | None:
    """Beat the count, follow the opponent, or bring them back to where a fall counts."""
    target = fighter.facing
    if not fighter.outside:
        helpless = target.stun and target.endurance <= WORN_DOWN
        follows = not ring.parts.count_outs or (helpless and not _count_is_close(ring, fighter))
        return "leave" if follows and "leave" in words else None
    if "enter" in words and (_count_is_close(ring, fighter) or not target.outside):
        return "enter"
    stranded = not ring.parts.falls_anywhere and target.endurance <= WORN_DOWN
    return "toss" if stranded and "toss" in words and chance(ring, fighter, "toss") else None
