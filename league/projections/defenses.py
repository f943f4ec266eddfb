"""When each belt was last at stake, and whether it is about to be."""

from league.projections.matches import MATCHES, matches_that_are
from league.projections.tournaments import undecided_tournaments
from league.projections.view import View
from league.promotion.calendar import Day, day
from league.promotion.lineage import Lineage


def last_at_stake(view: View, lineage: Lineage) -> Day:
    """The day it was last won, defended or vacated, by its champion or an interim one."""
    reigns = filter(None, (*lineage.reigns[-1:], lineage.interim_champion))
    days = (view[MATCHES][r.defended[-1]].stakes_date if r.defended else r.won for r in reigns)
    return max(days, key=day, default=None)


def spoken_for(view: View) -> set[str]:
    """The belts that wait on a coming match, or on a tournament."""
    today = day(view.today)
    coming = (
        m for m in matches_that_are(view, "booked", "in_progress") if m.playing or m.date >= today
    )
    prizes = {t.plan.title for t in undecided_tournaments(view) if t.plan.title}
    return prizes | {title for match in coming for title in match.booking.titles}
