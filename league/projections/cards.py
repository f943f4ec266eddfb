"""Cards, and what is put on them."""

from collections import Counter
from dataclasses import replace
from datetime import date, timedelta

from sqlalchemy import Column, Integer, Text, select, tuple_

from league.errors import Code, LeagueError, NotFound
from league.names import name_key, not_found
from league.projections.matches import MATCHES, SCHEDULE, matches_that_are
from league.projections.projection import Lookup, Projection, lookup_table, number
from league.projections.titles import pass_on_decrees
from league.projections.view import View, fold
from league.projections.xp import XP
from league.promotion.calendar import day
from league.promotion.cards import (
    Card,
    CardAnnounced,
    CardCancelled,
    Segment,
    SegmentAdded,
    SegmentDropped,
    SegmentEdited,
)
from league.promotion.matches import Match, MatchBooked, MatchUnbooked
from league.promotion.promos import DeadlineSet, PromoScored
from league.promotion.xp import XpAwarded, XpEntry
from league.remedies import do, see

LONG_BREAK = timedelta(days=366)
"""A longer wait after the last card may well be a mistyped year."""

LISTINGS: Lookup[Card] = Lookup(
    lookup_table(
        "listings",
        Column("name", Text, nullable=False, index=True),
        Column("date", Text, nullable=False, index=True),
        Column("slot", Integer, nullable=False),
    ),
    lambda card: [(name_key(card.name), str(card.date), card.slot)],
)
CARDS = Projection(
    "cards", Card, lookups=(LISTINGS,), as_of=lambda card, when: card if card.date <= when else None
)


SEGMENTS = Projection(
    "segments",
    Segment,
    as_of=lambda segment, when: segment if segment.date <= when else None,
)


def find_card(view: View, name: str) -> Card:
    """The card with an id or a name, or the `last` or `next` one."""
    key = name_key(name)
    if key in ("last", "next"):
        card = (last_card(view) if key == "last" else next_card(view)) or _only_choice(view, key)
        if card is None:
            raise NotFound(
                f"There is no {key} card.",
                do("make one", "card.new", name=..., date=...) + ".",
                value=name,
            )
        return card
    if card := view[CARDS].get(key):
        return card
    found = cards_called(view, name)
    if len(found) > 1:
        which = ", ".join(f"{card.id} ({card.date})" for card in found[-8:])
        raise LeagueError(
            f'{len(found)} cards are called "{name}".',
            f"name one by its id: {which}.",
            Code.AMBIGUOUS,
            value=name,
        )
    if not found:
        names = (card.name for card in view[CARDS].all())
        raise not_found("card", name, names, see("the list of cards", "card.list") + ".")
    return found[0]


def _only_choice(view: View, key: str) -> Card | None:
    """The latest card made, which is what `last` means before anything is played."""
    return next(reversed(all_cards(view)), None) if key == "last" else None


def find_segment(view: View, identifier: str) -> Segment:
    if segment := view[SEGMENTS].get(identifier.strip().lower()):
        return segment
    titled = [s for s in view[SEGMENTS].all() if name_key(s.title) == name_key(identifier)]
    if len(titled) == 1:
        return titled[0]
    raise NotFound(
        f'{"More than one segment is" if titled else "No segment is"} called "{identifier}".',
        "segments have ids like s3: " + see("the card", "card.show", card=...) + ".",
        Code.AMBIGUOUS if titled else Code.NOT_FOUND,
        value=identifier,
    )


def all_cards(view: View) -> list[Card]:
    return _in_order(view[CARDS].all())


def cards_called(view: View, name: str) -> list[Card]:
    return _in_order(view[CARDS].where(LISTINGS, LISTINGS.table.c.name == name_key(name)))


def cards_between(view: View, first: date, last: date) -> list[Card]:
    within = LISTINGS.table.c.date.between(str(first), str(last))
    return _in_order(view[CARDS].where(LISTINGS, within))


def latest_cards(view: View, most: int) -> list[Card]:
    c = LISTINGS.table.c
    latest = select(c.id).order_by(c.date.desc(), c.slot.desc()).limit(most)
    return _in_order(view[CARDS].among(latest))


def cards_by_year(view: View) -> Counter[int]:
    days = view.query(CARDS, select(LISTINGS.table.c.date))
    return Counter(int(when[:4]) for (when,) in days)


def card_after(view: View, card: Card) -> Card | None:
    c = LISTINGS.table.c
    later = tuple_(c.date, c.slot) > (str(card.date), card.slot)
    first = select(c.id).where(later).order_by(c.date, c.slot).limit(1)
    return next(iter(view[CARDS].among(first)), None)


def last_card(view: View) -> Card | None:
    """The latest card on which anything has been played."""
    c = SCHEDULE.table.c
    played = select(c.date).where(c.status != "booked").order_by(c.date.desc()).limit(1)
    matches = view[MATCHES].where(
        SCHEDULE, c.date == played.scalar_subquery(), c.status != "booked"
    )
    return view[CARDS][max(matches, key=lambda match: match.moment).card] if matches else None


def next_card(view: View) -> Card | None:
    """The earliest card with something left to play or to book, preferring one not in the past."""
    today = day(view.today)
    unplayed = [m for m in matches_that_are(view, "booked", "in_progress") if not m.verdict]
    waiting = {match.card for match in unplayed}
    for card in _in_order(view[CARDS].where(LISTINGS, LISTINGS.table.c.date >= str(today))):
        if card.id in waiting or not matches_on(view, card):
            return card
    return view[CARDS][unplayed[0].card] if unplayed else None


def matches_on(view: View, card: Card) -> list[Match]:
    return [view[MATCHES][item] for item in card.running_order if is_match(item)]


def segments_on(view: View, card: Card) -> list[Segment]:
    return [view[SEGMENTS][item] for item in card.running_order if not is_match(item)]


def is_match(item: str) -> bool:
    return item.startswith("m")


def _in_order(cards: list[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: (card.date, card.slot))


def restamp(view: View, card: Card) -> None:
    """Put a card, with its date and order copied onto all that is on it."""
    view[CARDS].put(card)
    for item in card.running_order:
        if is_match(item):
            view[MATCHES].put(_stamped(view[MATCHES][item], card))
        else:
            view[SEGMENTS].put(replace(view[SEGMENTS][item], date=card.date))


def _stamped(match: Match, card: Card) -> Match:
    moment, for_stakes = card.moment_of(match.id), card.stakes_moment_of(match.id)
    return replace(match, moment=moment, kept_at=None if for_stakes == moment else for_stakes)


@fold
def _announced(view: View, fact: CardAnnounced) -> None:
    view[CARDS].add(Card(fact.card, fact.name, fact.date, slot=number(fact.card)))


@fold
def _cancelled(view: View, fact: CardCancelled) -> None:
    view[CARDS].remove(fact.card)


@fold
def _deadline_set(view: View, fact: DeadlineSet) -> None:
    view[CARDS].put(replace(view[CARDS][fact.card], deadline=fact.deadline))


@fold
def _scored(view: View, fact: PromoScored) -> None:
    card = view[CARDS][fact.card]
    scores = {w: points for w, points in card.scores.items() if w != fact.wrestler}
    if fact.points is not None:
        scores[fact.wrestler] = fact.points
    view[CARDS].put(replace(card, scores=scores))


@fold
def _booked(view: View, fact: MatchBooked) -> None:
    view[CARDS].put(card := view[CARDS][fact.card].with_item(fact.match))
    moment = card.moment_of(fact.match)
    view[MATCHES].add(Match(fact.match, card.id, moment, fact.booking, billed=fact.billed))


@fold
def _unbooked(view: View, fact: MatchUnbooked) -> None:
    pass_on_decrees(view, view[MATCHES][fact.match])
    restamp(view, view[CARDS][view[MATCHES][fact.match].card].without(fact.match))
    view[MATCHES].remove(fact.match)


@fold
def _segment_added(view: View, fact: SegmentAdded) -> None:
    card = view[CARDS][fact.card]
    view[SEGMENTS].add(
        Segment(fact.segment, card.id, card.date, fact.title, fact.wrestlers, fact.text, fact.promo)
    )
    restamp(view, card.with_item(fact.segment, fact.after))


@fold
def _segment_edited(view: View, fact: SegmentEdited) -> None:
    segment = view[SEGMENTS][fact.segment]
    view[SEGMENTS].put(replace(segment, title=fact.title, wrestlers=fact.wrestlers, text=fact.text))


@fold
def _segment_dropped(view: View, fact: SegmentDropped) -> None:
    restamp(view, view[CARDS][view[SEGMENTS][fact.segment].card].without(fact.segment))
    view[SEGMENTS].remove(fact.segment)


@fold
def _xp_awarded(view: View, fact: XpAwarded) -> None:
    when = _date_of(view, fact.earned_in) if fact.earned_in else fact.date
    view[XP].add(XpEntry(fact.entry, fact.wrestler, when, fact.points, fact.reason, fact.earned_in))


def _date_of(view: View, occasion: str) -> date:
    if is_match(occasion):
        return view[MATCHES][occasion].date
    return (view[SEGMENTS].get(occasion) or view[CARDS][occasion]).date
