"""What a wrestler may do now, to the one they are facing."""

from league.games.wrestling.fighter import FINISHER_WORDS, Fighter
from league.games.wrestling.moves.special import can_lift
from league.games.wrestling.ring import Ring
from league.games.wrestling.table import Opening

Words = tuple[str, ...]


def turn_moves(ring: Ring, fighter: Fighter, may_cross: bool) -> Words:
    target = fighter.facing
    if hold := fighter.hold:
        if hold.kind == "grapple" and (hold.tries or target.stun):
            return (*_specials(ring, fighter, target), "hold", "release")
        return ("hold", "release")
    if fighter.climbed:
        return ("climb", "release")
    in_reach = fighter.outside == target.outside and not target.held
    if fighter.perch:
        return (*_dives(ring, fighter, target), "release") if in_reach else ("release",)
    attacks = _attacks(ring, fighter, target) if in_reach else ()
    return attacks + _footwork(ring, fighter, target, may_cross)


def _attacks(ring: Ring, fighter: Fighter, target: Fighter) -> Words:
    words: Words = ("body_blow", "cheap_shot")
    if ring.finisher_ready(fighter, target):
        words += _finishers(fighter, ("body_blow",))
    if fighter.weapon:
        words += ("weapon",)
    if not (target.hold or target.climbed):
        words += ("grapple",)
        if target.stun:
            words += _specials(ring, fighter, target)
        if target.prone and ring.parts.pinfall and ring.in_bounds(fighter, target):
            words += ("pin",)
    if not fighter.outside:
        words += ("irish_whip", "turnbuckle", "ropes")
    return words + (("toss",) if ring.parts.floor else ())


def _specials(ring: Ring, fighter: Fighter, target: Fighter) -> Words:
    lifts = can_lift(fighter, target)
    words: Words = ("power", "drop", "submission") if lifts else ("drop", "submission")
    if ring.finisher_ready(fighter, target):
        words += _finishers(fighter, words)
    if ring.parts.over_the_top and (lifts or target.stun) and ring.fall_counts(fighter, target):
        words += () if target.outside else ("throw_out",)
    return words


def _dives(ring: Ring, fighter: Fighter, target: Fighter) -> Words:
    if ring.edition.dives_wait and not (target.stun or fighter.seen_by is target):
        return ("wait",)
    words = ("flying", "weapon_dive") if fighter.weapon else ("flying",)
    return words + _finishers(fighter, words) if ring.finisher_ready(fighter, target) else words


def _footwork(ring: Ring, fighter: Fighter, target: Fighter, may_cross: bool) -> Words:
    words: Words = ("taunt", "defend") if fighter.weapon else ("taunt", "defend", "pick_up")
    if target.perch and target.facing is fighter:
        words += ("flee",)
    if fighter.outside:
        return words + (("enter", "wait") if may_cross else ("wait",))
    if ring.cushion:
        words += ("rip_cushion",)
    if fighter.status == "legal":
        if fighter.teamed and ring.having("apron", fighter.side):
            words += ("tag",)
        if ring.parts.climb != "none":
            words += ("climb",)
    return words + (("leave", "wait") if may_cross and ring.parts.floor else ("wait",))


def _finishers(fighter: Fighter, kinds: Words) -> Words:
    first, second = fighter.sheet.finishers
    return FINISHER_WORDS[first.kind not in kinds : 1 + (second.kind in kinds)]


def free_moves(ring: Ring, fighter: Fighter, target: Fighter, opening: Opening) -> Words:
    """The moves that an opening allows: none, for a wrestler in no state to use it."""
    if fighter.stun or fighter.hold or fighter.climbed:
        return ()
    if opening == "free_shot":
        return ("body_blow", "cheap_shot", "wait")
    if ring.round <= fighter.dejected_until:
        return ()
    words: Words = ("body_blow", "cheap_shot", "flying", "grapple", "taunt")
    if not fighter.outside:
        words += ("irish_whip",)
    if ring.finisher_ready(fighter, target):
        kinds = ("body_blow", "flying", "drop", "submission")
        words += _finishers(fighter, (*kinds, "power") if can_lift(fighter, target) else kinds)
    if fighter.weapon:
        words += ("weapon",)
    if opening == "weapon_counter" and target.weapon:
        words += ("disarm",)
    return (*words, "wait")
