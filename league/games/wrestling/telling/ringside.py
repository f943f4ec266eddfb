"""The ring as a player sees it: how everyone stands."""

from collections.abc import Iterator

from league.games.engine.gauge import Gauge
from league.games.wrestling.fighter import Fighter, Hold
from league.games.wrestling.moves.crowd import may_chant
from league.games.wrestling.moves.footwork import CLIMB_TURNS
from league.games.wrestling.ring import Ring

_ABSENT = {"waiting": "yet to enter", "out": "out of the match", "apron": "on the apron"}


def gauges(ring: Ring) -> list[Gauge]:
    return [_gauge(ring, fighter) for fighter in ring.fighters.values()]


def _gauge(ring: Ring, f: Fighter) -> Gauge:
    active = f.status not in _ABSENT
    ready = active and not ring.verdict and any(ring.finisher_ready(f, foe) for foe in f.foes)
    return Gauge(f.id, f.name, f.side, f.endurance, f.full, tuple(_notes(ring, f)), active, ready)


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
    if not ring.officiated:
        yield f"referee down {ring.referee_down_until - ring.round + 1}"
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
        yield f"climbing {min(fighter.climbed, CLIMB_TURNS)}/{CLIMB_TURNS}"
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
