"""The automatic player's choice of move: win if it can, else build to a finisher, in character."""

from math import floor

from league.games.engine.dice import Rng
from league.games.wrestling.auto.temperament import Deck
from league.games.wrestling.fighter import FINISHER_WORDS, STRENGTH, WEIGHT, Fighter
from league.games.wrestling.legal import Words
from league.games.wrestling.ring import Ring
from league.games.wrestling.styles import Edge

WORN_DOWN = 15
"""The Endurance at which an opponent is ripe for a submission finisher."""

_INTERRUPTIONS = ("body_blow",) * 4 + ("irish_whip",) * 3 + ("grapple", "flee")


def move(ring: Ring, fighter: Fighter, words: Words, rng: Rng) -> str:
    target = fighter.facing
    if fighter.hold:
        if len(words) == 2:
            return "hold"
        return _decisive(ring, fighter, words, rng) or _special(ring, fighter, words, rng)
    if fighter.climbed:
        return "climb"
    if fighter.perch:
        armed = "weapon_dive" in words and not ring.punishes_weapons(fighter, target)
        return _finisher(ring, fighter, words) or ("weapon_dive" if armed else "flying")
    if (fighter.outside or target.outside) and (word := _ringside(ring, fighter, words, rng)):
        return word
    if word := _decisive(ring, fighter, words, rng):
        return word
    if "tag" in words and _needs_rest(ring, fighter) and rng.random() < 0.6:
        return "tag"
    if word := _foul(ring, fighter, words, rng):
        return word
    if target.stun and "drop" in words:
        return _punish(ring, fighter, words, rng)
    if target.hold or target.climbed or target.perch:
        return _draw(_INTERRUPTIONS, words, rng)
    return _draw(fighter.temperament.standing, words, rng)


def counter(ring: Ring, fighter: Fighter, words: Words, rng: Rng) -> str:
    if "disarm" in words and not fighter.weapon:
        return "disarm"
    chosen = _finisher(ring, fighter, words) or _foul(ring, fighter, words, rng)
    return chosen or _draw(fighter.temperament.counters, words, rng)


def turning_point(ring: Ring, fighter: Fighter, words: Words) -> bool:
    """Whether a player who wants only the key moments should be asked. Counters always are."""
    target = fighter.facing
    if "finisher_1" in words or "finisher_2" in words:
        return True
    if "pin" in words or "throw_out" in words:
        return _pin_lead(ring, fighter, target) > -5
    if "climb" in words and not fighter.climbed:
        return target.stun > 1
    return "drop" in words or ("tag" in words and _needs_rest(ring, fighter))


def _draw(deck: Deck, words: Words, rng: Rng) -> str:
    """One of the liked moves that are legal, in proportion to the liking."""
    word = deck[floor(rng.random() * len(deck))]
    if word in words:
        return word
    legal = [word for word in deck if word in words]
    return legal[floor(rng.random() * len(legal))] if legal else "wait"


def _decisive(ring: Ring, fighter: Fighter, words: Words, rng: Rng) -> str | None:
    """A try for the fall, or the finisher that leads to it."""
    target, parts = fighter.facing, ring.parts
    if parts.knockout and not target.endurance and target.stun and not target.against:
        return "release" if fighter.hold else "taunt"
    if parts.over_the_top and "throw_out" in words and _pin_lead(ring, fighter, target) > -4:
        return "throw_out"
    if parts.climb != "none" and "climb" in words and _clear_to_climb(fighter, rng):
        return "climb"
    if target.prone and "pin" in words and _covers(ring, fighter, target, rng):
        return "pin"
    return _finisher(ring, fighter, words) if ring.finisher_ready(fighter, target) else None


def _pin_lead(ring: Ring, fighter: Fighter, target: Fighter) -> int:
    """What would be added to the pinner's die, less what would be added to the other."""
    bonus = 0 if ring.recent_finisher(fighter, target) is None else 10
    resistance = 5 + target.endurance + target.edge(Edge.KICK_OUT)
    return fighter.scores[STRENGTH] + fighter.scores[WEIGHT] + bonus - resistance


def _covers(ring: Ring, fighter: Fighter, target: Fighter, rng: Rng) -> bool:
    order = fighter.orders.get("cover")
    finished = ring.recent_finisher(fighter, target) is not None
    if order in ("always", "finisher"):
        return finished or order == "always"
    lead = _pin_lead(ring, fighter, target)
    if target.stun > ring.house.pin_counts or lead > 4:
        return True
    if order == "likely":
        return target.stun == ring.house.pin_counts
    return lead > (-8 if finished else -1) or rng.random() < 0.06


def _clear_to_climb(fighter: Fighter, rng: Rng) -> bool:
    if all(foe.stun > 2 or foe.held for foe in fighter.foes):
        return True
    return rng.random() < (0.5 if fighter.facing.stun and fighter.facing.endurance < 10 else 0.02)


def _finisher(ring: Ring, fighter: Fighter, words: Words) -> str | None:
    ripe = fighter.facing.endurance <= WORN_DOWN or not ring.parts.pinfall
    # Taking the two in turn, round by round, gives each its share.
    for n in (ring.round % 2, 1 - ring.round % 2):
        if FINISHER_WORDS[n] in words and (ripe or fighter.sheet.finishers[n].kind != "submission"):
            return FINISHER_WORDS[n]
    return None


def _special(ring: Ring, fighter: Fighter, words: Words, rng: Rng) -> str:
    only_way = ring.parts.submission and not ring.parts.pinfall
    if only_way and (fighter.facing.endurance <= WORN_DOWN or rng.random() < 0.3):
        return "submission"
    return _draw(fighter.temperament.specials, words, rng)


def _punish(ring: Ring, fighter: Fighter, words: Words, rng: Rng) -> str:
    """Pick a move against a stunned opponent, who can't stop a special move or a climb."""
    dives = any(finisher.kind == "flying" for finisher in fighter.sheet.finishers)
    if dives and "turnbuckle" in words and rng.random() < 0.5:
        return "turnbuckle"
    return _special(ring, fighter, words, rng)


def _needs_rest(ring: Ring, fighter: Fighter) -> bool:
    partners = ring.having("apron", fighter.side)
    return any(p.endurance >= fighter.endurance + 5 and not p.stun for p in partners)


def _ringside(ring: Ring, fighter: Fighter, words: Words, rng: Rng) -> str | None:
    """Beat the count, follow the opponent, or bring them back to where a fall counts."""
    target = fighter.facing
    counting = ring.parts.count_outs and fighter.status == "legal"
    if not fighter.outside:
        follows = not counting or rng.random() < 0.3
        return "leave" if follows and "leave" in words else "taunt"
    late = counting and fighter.rounds_outside + 1 >= ring.house.count_out_rounds
    if "enter" in words and (late or not target.outside):
        return "enter"
    stranded = not ring.parts.falls_anywhere and target.endurance <= WORN_DOWN
    return "toss" if stranded and "toss" in words else None


def _foul(ring: Ring, fighter: Fighter, words: Words, rng: Rng) -> str | None:
    target, nature = fighter.facing, fighter.temperament
    losing = fighter.endurance < target.endurance
    cheating = nature.cheats == "always" or (losing and nature.cheats == "losing")
    if ring.punishes_weapons(fighter, target):
        if not cheating:
            return None
        # Only someone who is beaten anyway throws the match away.
        desperate = fighter.endurance * 3 < min(fighter.full, target.endurance * 2)
        reach, swing = (0.05, 0.5) if desperate else (0.0, 0.0)
    elif fighter.orders.get("cheat") == "never":
        return None
    else:
        keen = nature.hardcore or cheating
        reach, swing = (0.3 if keen else 0.08) * ring.parts.floor, 0.6
    draw = rng.random()
    if "weapon" in words and draw < swing:
        return "weapon"
    if "pick_up" in words and draw < reach:
        return "pick_up"
    if cheating and not target.stun:
        if draw > 0.85 and "cheap_shot" in words:
            return "cheap_shot"
        if 0.83 < draw <= 0.85 and "rip_cushion" in words:
            return "rip_cushion"
    return None
