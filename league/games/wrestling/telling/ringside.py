"""The ring as a player sees it: how everyone stands, and what each choice is worth."""

from collections.abc import Iterator

from league.games.engine.gauge import Gauge
from league.games.engine.table import Choose
from league.games.engine.telling import Option, percent
from league.games.wrestling.damage import WEAPONS
from league.games.wrestling.fighter import FINISHER_WORDS, Fighter, Hold
from league.games.wrestling.moves.body_blow import BODY_BLOW
from league.games.wrestling.moves.crowd import CHANT, may_chant
from league.games.wrestling.moves.footwork import CLIMB_TURNS
from league.games.wrestling.moves.pin import PIN, finisher_bonus
from league.games.wrestling.moves.submission import STRUGGLES
from league.games.wrestling.ring import Ring
from league.games.wrestling.sheet import Attribute
from league.games.wrestling.turn import counter_bonus, move_called

_ABSENT = {"waiting": "yet to enter", "out": "out of the match", "apron": "on the apron"}
_STRUGGLES = {
    "technique": "Work for the escape (Technique; always hurts)",
    "stamina": "Bear the pain (Stamina; successes must come in a row)",
}


def gauges(ring: Ring) -> list[Gauge]:
    return [
        Gauge(f.id, f.name, f.side, f.endurance, f.full, tuple(_notes(ring, f)))
        for f in ring.fighters.values()
    ]


def _notes(ring: Ring, fighter: Fighter) -> Iterator[str]:
    """A gauge's notes. A figure after a condition is the turns it has left, this one included."""
    if fighter.status in _ABSENT:
        yield _ABSENT[fighter.status]
        return
    if ring.verdict:
        return
    if fighter.against:
        yield f"run-in {fighter.leaves_after - ring.round + 1}"
    elif ring.falls[fighter.side]:
        yield f"falls {ring.falls[fighter.side]}"
    if fighter.stun:
        yield f"stunned {fighter.stun}"
    yield from _position(ring, fighter)
    for effect in fighter.effects:
        yield f"{effect.attribute.title()} {effect.change:+} for {effect.until - ring.round + 1}"
    if fighter.dejected_until >= ring.round:
        yield f"dejected {fighter.dejected_until - ring.round + 1}"
    if fighter.ruled:
        yield f"next roll {fighter.ruled:+}"
    if fighter.weapon:
        yield f"holding the {fighter.weapon}"
    if ready := [foe.name for foe in fighter.foes if ring.finisher_ready(fighter, foe)]:
        yield "finisher ready" + (f" for {', '.join(ready)}" if len(fighter.foes) > 1 else "")
    if may_chant(fighter):
        yield "can chant"


def _position(ring: Ring, fighter: Fighter) -> Iterator[str]:
    if fighter.held:
        yield _held(ring, fighter.held)
    elif fighter.prone:
        yield "prone"
    if fighter.braced:
        yield "in the corner"
    if fighter.guarding:
        yield f"defending against {fighter.guarding.name}"
    if fighter.perch:
        yield f"on the {fighter.perch}"
    if fighter.climbed:
        yield f"climbing {fighter.climbed}/{CLIMB_TURNS}"
    if fighter.outside:
        counted = f", count {fighter.rounds_outside}/{ring.house.count_out_rounds}"
        yield "on the floor" + (counted if ring.parts.count_outs else "")


def _held(ring: Ring, hold: Hold) -> str:
    name, needed = hold.holder.name, ring.house.escapes
    if hold.kind == "grapple":
        return f"grappled by {name}"
    if hold.kind == "pin":
        return f"pinned by {name}, count {hold.tries}"
    return f"in {name}'s hold, escape {hold.escapes}/{needed}, endured {hold.endured}/{needed}"


def options(ring: Ring, request: Choose) -> list[Option]:
    fighter = ring.fighters[request.by]
    return [_option(ring, fighter, request.purpose, word) for word in request.options]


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
        case "finisher", _:
            return Option(word, "With the weapon" if word == "weapon" else "Bare-handed")
        case "struggle", _:
            held = STRUGGLES[word].chance(ring, ring.opponent(fighter), fighter, ())
            return Option(word, _STRUGGLES[word], percent(1 - held))
        case "chant", "chant":
            chance = CHANT.chance(ring, fighter, ring.opponent(fighter), ())
            return Option(word, "Call on the crowd", percent(chance))
        case "save", "save":
            holder = ring.opponent(ring.having("legal", fighter.side)[0])
            chance = BODY_BLOW.chance(ring, fighter, holder, ())
            return Option(word, "Break it up with a Body Blow", percent(chance))
    return _move(ring, fighter, purpose, word)


def _move(ring: Ring, fighter: Fighter, purpose: str, word: str) -> Option:
    move, target, hold = move_called(fighter, word), fighter.facing, fighter.hold
    label, roll, bonus = move.label, move.roll, counter_bonus(fighter, word, purpose)
    if word in FINISHER_WORDS:
        label = f"{fighter.sheet.finishers[FINISHER_WORDS.index(word)].name} (finisher, {label})"
    elif move.armed and ring.punishes_weapons(fighter, target):
        label += " (disqualifies)"
    elif word in ("pin", "throw_out"):
        bonus = finisher_bonus(ring.recent_finisher(fighter, target))
    elif word == "hold" and hold and hold.kind == "pin":
        label, roll, bonus = f"Go for count {hold.tries + 1}", PIN, finisher_bonus(hold.finisher)
    if roll is None:
        return Option(word, label)
    return Option(word, label, percent(roll.chance(ring, fighter, target, bonus)))
