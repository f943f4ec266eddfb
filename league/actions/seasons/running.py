"""Booking and playing week after week, as one operation."""

import datetime as dt
import math
import re
from dataclasses import dataclass, replace

from sqlalchemy import select

from league.actions.cards import suggesting
from league.actions.cards.schedule import announce
from league.actions.consequences.settling import follow_through
from league.actions.play.playing import run_match
from league.actions.tournaments import advancing
from league.actions.unit_of_work import UnitOfWork
from league.errors import Code, LeagueError
from league.games.engine.dice import derive_seed
from league.names import clean_name
from league.progress import tracked
from league.projections.cards import (
    CARDS,
    LISTINGS,
    cards_between,
    last_card,
    matches_on,
    next_card,
)
from league.projections.record_book import ratings_now
from league.projections.view import View
from league.promotion.calendar import FIRST_NIGHT, Day, day
from league.promotion.cards import Card
from league.promotion.matches import Match
from league.promotion.matchmaking import CARD_SIZE
from league.promotion.ratings import Ratings
from league.remedies import do, mention, see

WEEK = dt.timedelta(days=7)


@dataclass(frozen=True, slots=True)
class Weeks:
    weeks: int
    first_night: Day = None
    size: int = CARD_SIZE
    seed: str | None = None


def run_weeks(work: UnitOfWork, run: Weeks) -> list[str]:
    """Play each week's announced cards, or else a new one. Returns the cards' ids."""
    first = _first_night(work, run)
    work.open(f"Ran {run.weeks} week{'s' * (run.weeks != 1)} from {first}")
    runner = _WeekRunner(work, run, ratings_now(work.view), _last_week(work.view))
    start = run.first_night or day(work.view.today)
    played: list[str] = []
    for week in tracked(range(run.weeks), "Playing"):
        night = first + WEEK * week
        cards = [
            c for card in _unfinished(work.view, start, night) for c in runner.play_announced(card)
        ]
        played += cards or runner.play_new(night)
        start = night + dt.timedelta(days=1)
        follow_through(work)
        work.change_view()
    if not played:
        add = do("add some", "wrestler.import", file=...)
        raise LeagueError(
            "No match can be made, as fewer than two wrestlers with sheets are free.",
            see("the roster", "wrestler.list") + ", and " + add + ".",
            Code.UNAVAILABLE,
        )
    return played


@dataclass(slots=True)
class _WeekRunner:
    """Books and plays cards. It carries the ratings along, so no week rereads the past."""

    work: UnitOfWork
    run: Weeks
    ratings: Ratings
    week: int

    def play_new(self, night: dt.date) -> list[str]:
        advice = self._advice(Card("", "", night, slot=0))
        if not advice.proposals:
            self.work.notice("Some weeks had no card, as too few wrestlers were free.")
            return []
        self.week += 1
        card = announce(self.work, f"Week {self.week}", night)
        suggesting.accept(self.work, replace(advice, card=card))
        return self._play(card.id)

    def play_announced(self, identifier: str) -> list[str]:
        """Fill out an announced card, unless it has begun, and play it."""
        view = self.work.view
        card = view[CARDS][identifier]
        if all(match.status == "booked" for match in matches_on(view, card)):
            suggesting.accept(self.work, self._advice(card))
        return self._play(card.id)

    def _advice(self, card: Card) -> suggesting.Suggestion:
        view, size = self.work.view, self.run.size
        return suggesting.advise(view, card, size, self.ratings, dice_only=True)

    def _play(self, identifier: str) -> list[str]:
        """Play a card a match at a time, as a result may book a tournament's next on it."""
        view, played = self.work.view, False
        while booked := [
            m for m in matches_on(view, view[CARDS][identifier]) if m.status == "booked"
        ]:
            seed = self._seed(view[CARDS][identifier], booked[0])
            self.ratings.take(run_match(self.work, booked[0].id, seed))
            advancing.advance(self.work)
            played = True
        return [identifier] if played else []

    def _seed(self, card: Card, match: Match) -> str | None:
        """A match's seed. It is not from ids, which differ if a season is undone and rerun."""
        if self.run.seed is None:
            return None
        place = card.running_order.index(match.id)
        return derive_seed(clean_name(self.run.seed, "seed"), str(card.date), card.name, str(place))


def _first_night(work: UnitOfWork, run: Weeks) -> dt.date:
    today = work.view.today
    if run.first_night and run.first_night < day(today):
        message = f"The league's calendar is already at {today}, past {run.first_night}."
        hint = "give a later " + mention("first day", from_=True) + ", or leave it out."
        raise LeagueError(message, hint, field="from_")
    first = run.first_night or _usual_night(work)
    if (dt.date.max - first).days < 7 * run.weeks:
        raise LeagueError(
            "The calendar ends before the last week.", "ask for fewer weeks.", field="weeks"
        )
    return first


def _usual_night(work: UnitOfWork) -> dt.date:
    """The next day on the last card's weekday, or with none played, the first card's own day."""
    today = work.view.today
    if today and (last := last_card(work.view)):
        weeks = max(math.ceil((today - last.date) / WEEK), 1)
        return last.date + min(WEEK * weeks, dt.date.max - last.date)
    if (coming := next_card(work.view)) and coming.date >= day(today):
        return coming.date
    if today is None:
        other = mention("A first day", from_=True) + " sets another."
        work.notice(f"The league had no date, so it starts on {FIRST_NIGHT}. " + other)
    return today or FIRST_NIGHT


def _last_week(view: View) -> int:
    listed = view.query(CARDS, select(LISTINGS.table.c.name))
    names = (re.fullmatch(r"week (\d{1,9})", name) for (name,) in listed)
    return max((int(name[1]) for name in names if name), default=0)


def _unfinished(view: View, first: dt.date, last: dt.date) -> list[str]:
    """The cards of these days that have a match to play, or no match yet."""
    return [
        card.id
        for card in cards_between(view, first, last)
        if not (matches := matches_on(view, card)) or any(m.status == "booked" for m in matches)
    ]
