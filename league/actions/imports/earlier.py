"""The league as earlier imports left it, so that an old file knows what has changed since."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cache
from typing import TypeVar

from sqlalchemy import or_

from league.events import Event, Json
from league.formats.results.headings import without_venue
from league.names import name_key
from league.projections.cards import CARDS
from league.projections.view import View
from league.promotion.absences import Status
from league.promotion.cards import Card, CardAnnounced, CardEdited, SegmentAdded
from league.promotion.characters import CharacterChange, CharacterSet
from league.promotion.matches import Booking, MatchBooked, MatchRebooked
from league.promotion.roster import (
    DetailsSet,
    SheetSet,
    StatusSet,
    WrestlerEntered,
    WrestlerMerged,
)
from league.store.codec import decode
from league.store.log import Condition, of_type
from league.store.operations import OperationOpened
from league.store.schema import IS_FACT, events

E = TypeVar("E", bound=Event)


@dataclass(frozen=True, slots=True)
class RosterRow:
    """A wrestler as they stood after an import. `sheet` is without what XP has bought."""

    id: str
    sheet: Json = field(default_factory=dict)
    player: str | None = None
    orders: dict[str, str] = field(default_factory=dict)
    status: Status = Status.ACTIVE
    character: tuple[CharacterChange, ...] = ()


def cards_as_known(view: View) -> dict[tuple[date, str], list[Card]]:
    """The cards under each date and name that they have had, with any that has them now first."""
    cards = {card.id: card for card in view[CARDS].all()}
    known: dict[tuple[date, str], dict[str, Card]] = defaultdict(dict)
    for card in cards.values():
        known[card.date, name_key(card.name)][card.id] = card
    latest: dict[str, tuple[date, str]] = {}
    for _, fact in _standing(view, CardAnnounced, CardEdited):
        if isinstance(fact, CardAnnounced | CardEdited) and fact.card in cards:
            day, name = latest.get(fact.card, (date.min, ""))
            day, name = latest[fact.card] = fact.date or day, fact.name or name
            for spelling in (name, without_venue(name)):
                known[day, name_key(spelling)][fact.card] = cards[fact.card]
    return {key: list(found.values()) for key, found in known.items()}


def roster_as_imported(view: View) -> dict[str, RosterRow]:
    """Each imported wrestler after the last import that changed them, by id and by first name."""
    rows: dict[str, RosterRow] = {}
    names: dict[str, str] = {}
    imported: dict[str, RosterRow] = {}
    command = cache(lambda operation: _command(view, operation))
    kinds = WrestlerEntered, SheetSet, DetailsSet, CharacterSet, StatusSet
    for operation, fact in _standing(view, *kinds):
        if isinstance(fact, WrestlerEntered):
            row, names[fact.wrestler] = RosterRow(fact.wrestler), name_key(fact.name)
        elif isinstance(fact, SheetSet):
            row = replace(rows[fact.wrestler], sheet=rows[fact.wrestler].sheet | fact.fields)
        elif isinstance(fact, DetailsSet):
            row = replace(rows[fact.wrestler], player=fact.player, orders=fact.orders)
        elif isinstance(fact, CharacterSet):
            change = CharacterChange(fact.date, fact.fields, fact.finishers)
            row = replace(rows[fact.wrestler], character=(*rows[fact.wrestler].character, change))
        else:
            assert isinstance(fact, StatusSet)
            row = replace(rows[fact.wrestler], status=fact.status)
        rows[row.id] = row
        if command(operation) == "wrestler.import":
            imported[row.id] = imported[names[row.id]] = row
    return imported


def card_as_imported(view: View, card: str) -> tuple[dict[str, Booking], list[str]]:
    """The bookings that card files gave a card's matches, by id, and the titles of its segments."""
    bookings: dict[str, Booking] = {}
    segments: list[str] = []
    on_the_card = events.c.data.contains(f'"{card}"')
    for operation, fact in _standing(view, MatchBooked, SegmentAdded, where=on_the_card):
        ours = isinstance(fact, MatchBooked | SegmentAdded) and fact.card == card
        if ours and _command(view, operation) == "card.import":
            if isinstance(fact, MatchBooked):
                bookings[fact.match] = fact.booking
            elif isinstance(fact, SegmentAdded):
                segments.append(fact.title)
    for operation, fact in _standing(view, MatchRebooked):
        if fact.match in bookings and _command(view, operation) == "card.import":
            bookings[fact.match] = fact.booking
    for _, merge in _standing(view, WrestlerMerged):
        bookings = {match: _merged(booking, merge) for match, booking in bookings.items()}
    return bookings, segments


def _merged(booking: Booking, merge: WrestlerMerged) -> Booking:
    sides = (
        replace(s, wrestlers=tuple(merge.into if w == merge.wrestler else w for w in s.wrestlers))
        for s in booking.sides
    )
    return replace(booking, sides=tuple(sides))


def _standing(view: View, *kinds: type[E], where: Condition = IS_FACT) -> Iterator[tuple[int, E]]:
    """The facts of these kinds that haven't been undone, each with its operation."""
    gone = view.log.cancelled
    wanted = or_(*(of_type(kind.TYPE) for kind in kinds))
    for entry in view.log.entries(IS_FACT, wanted, where):
        if entry.operation not in gone and isinstance(fact := decode(entry), kinds):
            yield entry.operation, fact


def _command(view: View, operation: int) -> str:
    opening = view.log.opening(operation)
    opened = decode(opening) if opening else None
    return opened.command if isinstance(opened, OperationOpened) else ""
