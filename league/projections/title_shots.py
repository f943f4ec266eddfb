"""The matches for a belt that have been earned, by winning a tournament or a match."""

from collections.abc import Iterator
from typing import NamedTuple

from sqlalchemy import exists, select

from league.projections.cards import CARDS
from league.projections.matches import (
    MATCHES,
    SHOTS_WON,
    STAKES,
    counted_by_then,
    in_calendar_order,
)
from league.projections.projection import number
from league.projections.tournaments import BRACKETS, HOPEFULS, TOURNAMENTS, WINNERS, won_at
from league.projections.view import View
from league.promotion.calendar import Day
from league.promotion.matches import Match, Moment, Side


class TitleShot(NamedTuple):
    """A right to a match for a belt, won in a `tournament` or a `match`.

    `booked` is the match for the belt, once it is.
    """

    title: str
    side: Side
    tournament: str | None
    earned: Day
    booked: str | None
    match: str | None = None


def title_shots(view: View) -> Iterator[TitleShot]:
    """Who is owed a shot at which belt, and hasn't had it."""
    for identifier, title, seed in _unused_on_a_later_day(view):
        bracket, side = view[BRACKETS][identifier], view[TOURNAMENTS][identifier].entrant(seed)
        shot = TitleShot(title, side, identifier, bracket.decided, None)
        yield from _unless_used(view, shot, won_at(view, bracket)[0])
    s, c = SHOTS_WON.table.c, STAKES.table.c
    used = exists().where(c.title == s.title, c.side == s.side, c.date > s.date, c.played == 1)
    for match in counted_by_then(view, in_calendar_order(view[MATCHES].where(SHOTS_WON, ~used))):
        if earned := shot_won_in(match):
            yield from _unless_used(view, earned, match.stakes_moment)


def shot_won_in(match: Match) -> TitleShot | None:
    side = next((s for s in match.booking.sides if s.wrestlers == match.stakes_winners), None)
    if not (match.booking.shot and side):
        return None
    return TitleShot(match.booking.shot, side, None, match.stakes_date, None, match.id)


def won_for(view: View, shot: TitleShot) -> str:
    """What follows "for winning": a tournament's name, or `a match at Week 3`."""
    if shot.tournament:
        return view[TOURNAMENTS][shot.tournament].name
    assert shot.match
    return f"a match at {view[CARDS][view[MATCHES][shot.match].card].name}"


def _unless_used(view: View, shot: TitleShot, won: Moment) -> Iterator[TitleShot]:
    challenges = _challenges(view, shot.title, shot.side, won)
    if not any(match.verdict for match in challenges):
        yield shot._replace(booked=challenges[0].id if challenges else None)


class UnearnedShot(NamedTuple):
    """A `match` for a belt, given to someone who is no longer the winner of `won_in`."""

    match: Match
    title: str
    won_in: str


def unearned_shots(view: View) -> Iterator[UnearnedShot]:
    """The shots that were given to winners whom the view's changes have unseated."""
    for title, side, won, won_in in list(_unseated(view)):
        if challenges := _challenges(view, title, side, won):
            yield UnearnedShot(min(challenges, key=lambda m: m.verdict is None), title, won_in)


def _unseated(view: View) -> Iterator[tuple[str, Side, Moment, str]]:
    for identifier, was in list(view[BRACKETS].before.items()):
        tournament = view[TOURNAMENTS].get(identifier)
        if not (tournament and (title := tournament.plan.title_shot) and was and was.winner):
            continue
        if view[BRACKETS][identifier].winner != was.winner:
            won, _ = won_at(view.as_opened(), was)
            yield title, tournament.entrant(was.winner), won, tournament.name
    for identifier, match in list(view[MATCHES].before.items()):
        if match and (shot := shot_won_in(match)):
            now = view[MATCHES].get(identifier)
            if not now or now.stakes_winners != match.stakes_winners:
                yield shot.title, shot.side, match.stakes_moment, match.id


def owed_again(view: View) -> Iterator[TitleShot]:
    """The shots that had been used when the view was opened, and now have no match."""
    opened = view.as_opened()[MATCHES]
    for shot in (shot for shot in title_shots(view) if not shot.booked):
        if shot.tournament:
            won, _ = won_at(view, view[BRACKETS][shot.tournament])
        elif (source := opened.get(str(shot.match))) and source.stakes_winners:
            won = source.stakes_moment
        else:
            continue
        theirs = _challenges(view, shot.title, shot.side, won)
        earlier = map(opened.get, {*view[MATCHES].before, *(match.id for match in theirs)})
        if any(m and m.verdict and m.stakes_moment > won and _is_for(shot, m) for m in earlier):
            yield shot


def _is_for(shot: TitleShot, match: Match) -> bool:
    booking = match.booking
    return shot.title in booking.titles and any(s.key == shot.side.key for s in booking.sides)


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
