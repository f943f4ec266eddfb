"""The automatic player when the match is at stake: going for the win, and stopping another's."""

from league.games.engine.dice import Rng
from league.games.wrestling.auto.plans import uses
from league.games.wrestling.chances import chance
from league.games.wrestling.falls import KNOCKOUT_ROUNDS
from league.games.wrestling.fighter import Fighter
from league.games.wrestling.legal import Words
from league.games.wrestling.moves.body_blow import BODY_BLOW
from league.games.wrestling.moves.footwork import CLIMB_TURNS
from league.games.wrestling.moves.irish_whip import IRISH_WHIP
from league.games.wrestling.opposed_rolls import beats
from league.games.wrestling.ring import Ring

# The least chance of the win for which it gives up its attack.
WORTH_A_COVER = 0.02
WORTH_A_COVER_OF_THE_STUNNED = 0.1
WORTH_A_THROW = 0.25
WORTH_A_CLIMB = 0.5
HOPEFUL = 0.25
"""How often it begins a climb that has less chance than that."""


def decisive(ring: Ring, fighter: Fighter, words: Words, rng: Rng) -> str | None:
    """A move that stops another's win or tries for their own, if this is the time for one."""
    target, parts = fighter.facing, ring.parts
    if (target.hold or target.climbed) and target in threats(ring, fighter):
        return _likeliest_hit(ring, fighter, words)
    if parts.knockout and _stays_down(ring, target):
        return "release" if fighter.hold else "wait"
    throws = parts.over_the_top and "throw_out" in words
    if throws and (chance(ring, fighter, "throw_out") or 0) >= WORTH_A_THROW:
        return "throw_out"
    if parts.climb != "none" and "climb" in words and _climbs(ring, fighter, rng):
        return "climb"
    if target.prone and "pin" in words and _covers(ring, fighter):
        return "pin"
    return None


def threats(ring: Ring, fighter: Fighter) -> list[Fighter]:
    """The foes who are on their way to a fall that this wrestler can't afford."""
    return [foe for foe in fighter.foes if foe.climbed or _scoring(ring, foe, fighter)]


def _scoring(ring: Ring, foe: Fighter, rival: Fighter) -> bool:
    hold = foe.hold
    if not hold or hold.kind == "grapple" or not ring.in_bounds(foe, hold.victim):
        return False
    costly = hold.victim.side == rival.side or not ring.parts.eliminates
    return costly and (hold.kind == "pin" or ring.parts.submission)


def _likeliest_hit(ring: Ring, fighter: Fighter, words: Words) -> str | None:
    """The surest way to break a hold or end a climb. Of equals, the first is the most useful."""
    hits = ["body_blow", "irish_whip", "toss"]
    if not ring.punishes_weapons(fighter, fighter.facing):
        hits.insert(0, "weapon")
    if not fighter.honest:
        hits.append("cheap_shot")
    chances = {word: chance(ring, fighter, word) or 0 for word in hits if word in words}
    if not any(chances.values()):
        return None
    surest = [word for word, share in chances.items() if share == max(chances.values())]
    return next((word for word in surest if uses(fighter, word) < 2), surest[-1])


def _stays_down(ring: Ring, target: Fighter) -> bool:
    """Whether they will be counted out cold if they are left alone."""
    counted_in = target.disturbed + KNOCKOUT_ROUNDS - ring.round
    lasts = target.stun > counted_in + ring.house.short_stuns
    return lasts and not (target.endurance or target.against) and ring.officiated


def _covers(ring: Ring, fighter: Fighter) -> bool:
    order, target = fighter.orders.get("cover"), fighter.facing
    if order == "always":
        return True
    if len(fighter.foes) > 1 and _thwarted(fighter):
        return False
    fall = chance(ring, fighter, "pin") or 0
    if order == "finisher":
        return fall > 0 and ring.recent_finisher(fighter, target) is not None
    if order == "likely" or ring.parts.climb != "none":  # in a cage, the crowd wants an escape
        return fall > 0.5
    return fall >= (WORTH_A_COVER_OF_THE_STUNNED if target.stun else WORTH_A_COVER)


def _thwarted(fighter: Fighter) -> bool:
    """Whether they have just tried a cover, and a rival is still free to break up another."""
    rivals = (foe for foe in fighter.foes if foe is not fighter.facing)
    return "cover" in fighter.recent and any(not (foe.stun or foe.held) for foe in rivals)


def _climbs(ring: Ring, fighter: Fighter, rng: Rng) -> bool:
    """Go when the way is clear enough, and now and then when it is only just open."""
    clear = climb_chance(ring, fighter)
    if fighter.recent.count("climb") > 1:  # pulled down twice already
        return clear == 1
    return clear >= WORTH_A_CLIMB or (clear > 0 and rng.random() < HOPEFUL)


def climb_chance(ring: Ring, fighter: Fighter) -> float:
    """An estimate of the chance that nobody would stop a climb begun now."""
    clear = 1.0
    for foe in fighter.foes:
        if foe.held or not (tries := CLIMB_TURNS - max(foe.stun, 1)) > 0:
            continue
        lead = max(roll.terms(ring, foe, fighter)[2] for roll in (BODY_BLOW, IRISH_WHIP))
        clear *= (1 - beats(10, 10, lead + ring.reach_up(foe))) ** tries
        if not clear:
            break
    return clear


def target(ring: Ring, fighter: Fighter, rng: Rng) -> str:
    """Pick a target: whoever is closest to winning, else usually the same as before."""
    if dangers := threats(ring, fighter):
        return max(dangers, key=lambda foe: foe.hold.tries if foe.hold else foe.climbed).name
    foes = [foe for foe in fighter.foes if not (foe.held or foe.hold)] or fighter.foes
    if ring.parts.climb != "none" or ring.parts.knockout:
        foes = [foe for foe in foes if foe.stun < CLIMB_TURNS] or foes
    if fighter.facing in foes and (fighter.facing.stun or rng.random() < 0.7):
        return fighter.facing.name
    return foes[int(rng.random() * len(foes))].name
