"""The exact chance of each move. Menus show these, and the automatic player weighs them."""

from functools import cache

from league.games.wrestling.fighter import AGILITY, STRENGTH, Fighter
from league.games.wrestling.moves.catalog import counter_bonus, move_called
from league.games.wrestling.moves.pin import PIN, finisher_bonus
from league.games.wrestling.opposed_rolls import beats, guard
from league.games.wrestling.ring import Ring


def chance(ring: Ring, fighter: Fighter, word: str, opening: str = "") -> float | None:
    """The chance of a move against whomever they face, or None if it isn't rolled.

    For a pin, begun or kept on, it is the chance of the fall.
    """
    target, hold = fighter.facing, fighter.hold
    if word == "pin":
        return fall_chance(ring, fighter, ring.recent_finisher(fighter, target))
    if word == "hold" and hold and hold.kind == "pin":
        return fall_chance(ring, fighter, hold.finisher, hold.tries)
    if (roll := move_called(fighter, word).roll) is None:
        return None
    if word == "throw_out":
        bonus = finisher_bonus(ring.recent_finisher(fighter, target))
    else:
        bonus = counter_bonus(fighter, word, opening) if opening else ()
    return roll.chance(ring, fighter, target, bonus)


def fall_chance(ring: Ring, pinner: Fighter, finisher: int | None, counted: int = 0) -> float:
    """The chance that a pin lasts to its final count, if nobody breaks it up or chants.

    It follows what runs out on the way: a stun, a Defend, a change to Strength, a GM's modifier
    and the referee's time on the floor.
    """
    victim, counts = pinner.facing, ring.house.pin_counts - counted
    lead = PIN.terms(ring, pinner, victim, finisher_bonus(finisher))[2]
    if not ring.officiated:
        counts += ring.referee_down_until + 1 - ring.round
    if pinner.effects or pinner.ruled or victim.ruled or victim.guarding or ring.house.short_stuns:
        return _count_by_count(ring, pinner, lead, counts)
    return _holds(lead) ** max(counts - victim.stun, 0)


def _count_by_count(ring: Ring, pinner: Fighter, lead: int, counts: int) -> float:
    victim = pinner.facing
    ruled = pinner.ruled - victim.ruled
    defended = guard(victim, pinner) if victim.guarding else 0
    lasting = lead - ruled + defended - pinner.scores[STRENGTH]
    unrolled, rolled = 1.0, 0.0  # the chance that it has held so far, with no dice yet or with
    for wait in range(counts):
        lead = lasting + pinner.score_in(ring.round + wait, STRENGTH)
        helpless = held = 0.0
        for turns, share in _turns_before(ring, pinner, wait):
            if victim.stun > (turns if ring.house.short_stuns else wait):
                helpless += share * unrolled
            else:
                now = lead if turns else lead - defended
                held += share * (rolled * _holds(now) + unrolled * _holds(now + ruled))
        unrolled, rolled = helpless, held
        if not (unrolled or rolled):
            break
    return unrolled + rolled


@cache
def _holds(lead: int) -> float:
    return beats(10, 10, lead)


def _turns_before(ring: Ring, pinner: Fighter, wait: int) -> tuple[tuple[int, float], ...]:
    """How many turns the victim may have before a count `wait` rounds on, and each one's chance."""
    victim = pinner.facing
    if not wait or not (victim.guarding or ring.house.short_stuns):
        return ((wait, 1.0),)
    turns = wait - (victim.last_turn == ring.round)
    lead = pinner.score_in(ring.round + wait, AGILITY) - victim.score_in(ring.round + wait, AGILITY)
    ahead, behind = beats(10, 10, lead), beats(10, 10, -lead)
    first = ahead / (ahead + behind)  # a tie is rolled again
    return (turns, first), (turns + 1, 1 - first)
