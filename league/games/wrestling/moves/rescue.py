"""The last chances of a wrestler who is about to lose a fall: the crowd, and a partner."""

from functools import partial

from league.games.wrestling.auto import details
from league.games.wrestling.bout import PLAIN, Bout
from league.games.wrestling.fighter import Hold
from league.games.wrestling.moves.body_blow import body_blow
from league.games.wrestling.moves.crowd import crowd_chant, may_chant
from league.games.wrestling.outcomes.course import Intervened


def last_chance(bout: Bout, hold: Hold) -> None:
    holder, victim = hold.holder, hold.victim
    if not bout.ring.fall_counts(holder, victim):
        return
    # A chant can be declared at any pause, but a helpless wrestler's player may get no other.
    advice = partial(details.last_chant, victim)
    word = None
    while word is None and may_chant(victim):
        word = bout.offer(victim.id, "chant", ("chant", "wait"), advice, True)
    if word == "chant":
        crowd_chant(bout, victim)
    for partner in bout.ring.having("apron", victim.side):
        if holder.hold is hold and not partner.saved and not partner.stun:
            advice = partial(details.save, hold)
            if bout.choose(partner.id, "save", ("save", "wait"), advice, True) == "save":
                bout.emit(Intervened(partner.id))
                body_blow(bout, partner, holder, PLAIN)
