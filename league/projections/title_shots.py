"""The matches for a belt that tournament winners have earned."""

from collections.abc import Iterator
from typing import NamedTuple

from sqlalchemy import exists, select

from league.projections.matches import MATCHES, STAKES, in_calendar_order
from league.projections.projection import number
from league.projections.tournaments import BRACKETS, HOPEFULS, TOURNAMENTS, WINNERS, won_at
from league.projections.view import View
from league.promotion.calendar import Day
from league.promotion.matches import Match, Moment, Side


class TitleShot(NamedTuple):
    """A tournament winner's right to a match for a belt. `booked` is that match, if it is."""

    title: str
    side: Side
    tournament: str
    earned: Day
    booked: str | None


def title_shots(view: View) -> Iterator[TitleShot]:
    """Who is owed a shot at which belt, and hasn't had it."""
    for identifier, title, seed in _unused_on_a_later_day(view):
        bracket, side = view[BRACKETS][identifier], view[TOURNAMENTS][identifier].entrant(seed)
        challenges = _challenges(view, title, side, won_at(view, bracket)[0])
        if not any(match.verdict for match in challenges):
            booked = challenges[0].id if challenges else None
            yield TitleShot(title, side, identifier, bracket.decided, booked)


def _unused_on_a_later_day(view: View) -> list[tuple[str, str, int]]:
    """Each tournament, its belt and its winner. The database passes over the rest of the past."""
    h, w, c = HOPEFULS.table.c, WINNERS.table.c, STAKES.table.c
    used = exists().where(c.title == h.title, c.side == h.side, c.date > w.date, c.played == 1)
    view[MATCHES].save()
    view[TOURNAMENTS].save()
    query = select(h.id, h.title, h.seed).where(h.id == w.id, h.seed == w.seed, ~used)
    return sorted(view.query(BRACKETS, query), key=lambda row: number(row.id))


def _challenges(view: View, title: str, side: Side, after: Moment) -> list[Match]:
    c = STAKES.table.c
    theirs = c.title == title, c.side == side.key, c.date >= str(after[0])
    matches = in_calendar_order(view[MATCHES].where(STAKES, *theirs))
    return [match for match in matches if match.stakes_moment > after and not match.void]
