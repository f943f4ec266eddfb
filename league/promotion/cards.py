"""A card and its running order, with the promos and angles between its matches."""

import datetime as dt
from dataclasses import dataclass

from league.events import event
from league.facts import Fact

START = "start"
"""In place of something to come after."""


@dataclass(frozen=True, slots=True)
class Card:
    """`slot` orders the cards of one day."""

    id: str
    name: str
    date: dt.date
    slot: int
    running_order: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Segment:
    id: str
    card: str
    date: dt.date
    title: str
    wrestlers: tuple[str, ...]
    text: str


def placed(order: tuple[str, ...], item: str, after: str | None) -> tuple[str, ...]:
    """The order with `item` straight after another, at the START, or else at the end."""
    rest = tuple(other for other in order if other != item)
    at = 0 if after == START else rest.index(after) + 1 if after in rest else len(rest)
    return (*rest[:at], item, *rest[at:])


@event("card.announced")
class CardAnnounced(Fact):
    card: str
    name: str
    date: dt.date


@event("card.edited")
class CardEdited(Fact):
    """Sets what is given. `after` is another card of its day, or START."""

    STANDS_ALONE = True

    card: str
    name: str | None = None
    date: dt.date | None = None
    after: str | None = None


@event("card.reordered")
class CardReordered(Fact):
    STANDS_ALONE = True

    card: str
    item: str
    after: str


@event("card.cancelled")
class CardCancelled(Fact):
    card: str


@event("segment.added")
class SegmentAdded(Fact):
    segment: str
    card: str
    title: str
    wrestlers: tuple[str, ...]
    text: str
    after: str | None = None


@event("segment.dropped")
class SegmentDropped(Fact):
    segment: str
