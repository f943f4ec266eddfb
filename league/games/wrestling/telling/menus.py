"""What a player is offered: each choice under their own name for it, and with its chance."""

from league.games.engine.table import Choose
from league.games.engine.telling import Option, percent
from league.games.wrestling.auto import stakes, tactics
from league.games.wrestling.auto.worth import WEIGHED, worth
from league.games.wrestling.chances import chance
from league.games.wrestling.damage import WEAPONS
from league.games.wrestling.fighter import FINISHER_WORDS, Fighter
from league.games.wrestling.moves.body_blow import BODY_BLOW
from league.games.wrestling.moves.catalog import move_called
from league.games.wrestling.moves.crowd import CHANT, may_chant
from league.games.wrestling.moves.footwork import fled_by_leaving
from league.games.wrestling.moves.submission import STRUGGLES, may_tap
from league.games.wrestling.ring import Ring
from league.games.wrestling.sheet import Attribute

_STRUGGLES = {
    "technique": "Work for the escape (Technique; always hurts)",
    "stamina": "Bear the pain (Stamina; successes must come in a row)",
}
_SPECIALS = ("power", "drop", "submission")


def options(ring: Ring, request: Choose) -> list[Option]:
    fighter = ring.fighters[request.by]
    return [_option(ring, fighter, request.purpose, word) for word in request.options]


def declarable(ring: Ring, fighter: Fighter) -> list[Option]:
    offers = []
    if may_chant(fighter):
        offers.append(_chant(ring, fighter, f"chant:{fighter.name}"))
    if may_tap(ring, fighter):
        offers.append(Option(f"tap:{fighter.name}", "Tap out", warning="This loses the fall."))
    return offers


def shortlist(ring: Ring, request: Choose) -> list[str]:
    """Whatever could win, then what the moment calls for, and then the moves that pay best."""
    fighter, words = ring.fighters[request.by], request.options
    if request.purpose == "target":
        dangers = stakes.threats(ring, fighter)
        foes = sorted(fighter.foes, key=lambda foe: (foe not in dangers, foe.endurance))
        return [foe.name for foe in foes]
    if request.purpose in ("weapon", "partner"):
        return list(words)
    opening = "" if request.purpose == "move" else request.purpose
    rolled = (*FINISHER_WORDS, "pin", "throw_out", *_SPECIALS)
    able = [word for word in rolled if word in words and chance(ring, fighter, word, opening)]
    timely = {
        "climb": "climb" in words and stakes.climb_chance(ring, fighter) > 0,
        "tag": tactics.needs_rest(ring, fighter),
        **dict.fromkeys(("flee", "enter", "disarm"), True),
    }
    illegal = ("weapon", "pick_up") if ring.punishes_weapons(fighter, fighter.facing) else ()
    passed_over = (*illegal, "ropes")  # the turnbuckle does all that the ropes do
    gains = {
        word: gain
        for word in words
        if word in WEIGHED and word not in passed_over
        if (gain := worth(ring, fighter, word, opening)) is not None
    }
    return [
        *(word for word in able if word not in _SPECIALS),
        *(word for word, now in timely.items() if now and word in words),
        *(word for word in able if word in _SPECIALS),
        *sorted(gains, key=lambda word: -gains[word]),
    ]


def _option(ring: Ring, fighter: Fighter, purpose: str, word: str) -> Option:
    match purpose, word:
        case "target" | "partner", _:
            other = next(f for f in ring.fighters.values() if f.name == word)
            return Option(word, f"{word} (Endurance {other.endurance})")
        case "weapon", _:
            return Option(word, f"{word.title()} (+{WEAPONS[word]} damage)")
        case "weaken" | "boost", _:
            whose = fighter if purpose == "boost" else fighter.facing
            return Option(word, f"{word.title()} (now {whose.scores[Attribute(word)]})")
        case "finisher", "weapon":
            return _warned(ring, fighter, word, "With the weapon")
        case "finisher", _:
            return Option(word, "Bare-handed")
        case "struggle", _:
            held = STRUGGLES[word].chance(ring, ring.opponent(fighter), fighter)
            return Option(word, _STRUGGLES[word], percent(1 - held))
        case "chant", "chant":
            return _chant(ring, fighter, word)
        case "save", "save":
            holder = ring.opponent(ring.having("legal", fighter.side)[0])
            lands = BODY_BLOW.chance(ring, fighter, holder)
            return Option(word, "Break it up with a Body Blow", percent(lands))
    return _move(ring, fighter, purpose, word)


def _chant(ring: Ring, fighter: Fighter, word: str) -> Option:
    rallies = CHANT.chance(ring, fighter, ring.opponent(fighter))
    return Option(word, "Call on the crowd", percent(rallies))


def _move(ring: Ring, fighter: Fighter, purpose: str, word: str) -> Option:
    move, likelihood = move_called(fighter, word), chance(ring, fighter, word, purpose)
    odds = None if likelihood is None else percent(likelihood)
    if word in FINISHER_WORDS:
        name = fighter.sheet.finishers[FINISHER_WORDS.index(word)].name
        return Option(word, f"{name} (finisher, {move.label})", odds, names=(name,), finisher=True)
    if move.armed:
        return _warned(ring, fighter, word, move.label, odds)
    if names := _own_names(ring, fighter, word):
        return Option(word, f"{names[0]} ({move.label})", odds, names=names)
    of = "the fall" if word == "throw_out" else ""
    if word in ("pin", "hold") and odds is not None:
        of = _the_fall(ring, fighter.facing) if odds else "the fall"
    return Option(word, _label(ring, fighter, purpose, word), odds, of)


def _own_names(ring: Ring, fighter: Fighter, kind: str) -> tuple[str, ...]:
    """Their sheet's names for this kind of move. Each has its turn at the front."""
    names = [move.name for move in fighter.sheet.moves if move.kind == kind]
    first = (ring.round - 1) % max(len(names), 1)
    return (*names[first:], *names[:first])


def _warned(ring: Ring, fighter: Fighter, word: str, label: str, odds: int | None = None) -> Option:
    if ring.punishes_weapons(fighter, fighter.facing):
        warning = "This is a disqualification, hit or miss."
        return Option(word, f"{label} (disqualifies)", odds, warning=warning)
    return Option(word, label, odds)


def _the_fall(ring: Ring, victim: Fighter) -> str:
    """What a pin's chance is of. It leaves out what the other side may still choose to do."""
    saves = any(not partner.saved for partner in ring.having("apron", victim.side))
    hopes = ["a chant"] * may_chant(victim) + ["a save"] * saves
    return "the fall" + (f", barring {' or '.join(hopes)}" if hopes else "")


def _label(ring: Ring, fighter: Fighter, purpose: str, word: str) -> str:
    hold = fighter.hold
    if word == "hold" and hold and hold.kind == "pin":
        return f"Go for count {hold.tries + 1}" if ring.officiated else "Hold on for the referee"
    if word == "leave" and fled_by_leaving(ring, fighter):
        return "Flee the dive to the floor"
    if word == "wait" and fighter.perch and purpose == "move":
        return "Wait for the moment to dive"
    return move_called(fighter, word).label
