"""The last chances of a wrestler who is about to lose a fall: the crowd, and a partner."""

from functools import partial

from league.games.wrestling.auto import details
from league.games.wrestling.fighter import Hold
from league.games.wrestling.moves.body_blow import BODY_BLOW, body_blow
from league.games.wrestling.moves.crowd import CHANT, crowd_chant, may_chant
from league.games.wrestling.outcomes.course import Intervened
from league.games.wrestling.table import PLAIN, RingTable


def last_chance(table: RingTable, hold: Hold) -> None:
    holder, victim = hold.holder, hold.victim
    if not table.ring.fall_counts(holder, victim):
        return
    # A chant can be declared at any pause, but a helpless wrestler's player may get no other.
    advice = partial(details.last_chant, table.ring, hold, CHANT)
    word = None
    while word is None and may_chant(victim):
        hopeless = not CHANT.chance(table.ring, victim, holder)
        word = table.offer(victim.id, "chant", ("chant", "wait"), advice, True, hopeless)
    if word == "chant":
        crowd_chant(table, victim)
    for partner in table.ring.having("apron", victim.side):
        if holder.hold is hold and not partner.saved and not partner.stun:
            advice = partial(details.save, table.ring, partner, hold, BODY_BLOW)
            hopeless = not BODY_BLOW.chance(table.ring, partner, holder)
            if table.choose(partner.id, "save", ("save", "wait"), advice, True, hopeless) == "save":
                table.emit(Intervened(partner.id))
                body_blow(table.for_a_free_move(), partner, holder, PLAIN)
