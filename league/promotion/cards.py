"""A card and its running order, with the promos and angles between its matches."""

import datetime as dt
from collections.abc import Collection
from dataclasses import dataclass, field, replace

from league.events import event
from league.facts import Fact
from league.promotion.matches import Moment
from league.promotion.promos import Deadline
from league.references import CardId, ItemId, MatchId, SegmentId, WrestlerId

START = "start"
"""The start of an order, given where something to come after is wanted."""


@dataclass(frozen=True, slots=True)
class Card:
    """A card, where `slot` orders the cards of one day.

    After a move that keeps its stakes, belts and brackets go by the two `kept` fields.
    """

    id: str
    name: str
    date: dt.date
    slot: int
    running_order: tuple[ItemId, ...] = ()
    kept_order: tuple[ItemId, ...] = ()
    """The same items in another order, or none."""
    kept_days: dict[MatchId, tuple[dt.date, int]] = field(default_factory=dict)
    """By match, the date and slot that the card had."""
    deadline: Deadline | None = None
    scores: dict[WrestlerId, int] = field(default_factory=dict)
    """What the GM gave each promo."""

    @property
    def stakes_order(self) -> tuple[str, ...]:
        return self.kept_order or self.running_order

    def moment_of(self, item: str) -> Moment:
        return self.date, self.slot, self.running_order.index(item)

    def item_before(self, item: str) -> str:
        return (START, *self.running_order)[self.running_order.index(item)]

    def stakes_moment_of(self, item: str) -> Moment:
        return *self.kept_days.get(item, (self.date, self.slot)), self.stakes_order.index(item)

    def with_item(self, item: str, after: str | None = None, keep_stakes: bool = False) -> "Card":
        for_stakes = self.stakes_order if keep_stakes else placed(self.stakes_order, item, after)
        return self._ordered(placed(self.running_order, item, after), for_stakes)

    def without(self, item: str) -> "Card":
        return self._ordered(_less(self.running_order, item), _less(self.stakes_order, item))

    def moved(self, date: dt.date, slot: int, keeping: Collection[str] = ()) -> "Card":
        """The card on another day or slot. The matches in `keeping` count where they did.

        The others follow, but a new slot alone brings none back from another day.
        """
        elsewhere = {m: was for m, was in self.kept_days.items() if was[0] != date}
        kept = elsewhere if date == self.date else {}
        kept |= {match: self.stakes_moment_of(match)[:2] for match in keeping}
        return replace(self, date=date, slot=slot, kept_days=kept)

    def _ordered(self, running: tuple[str, ...], for_stakes: tuple[str, ...]) -> "Card":
        kept = () if for_stakes == running else for_stakes
        return replace(self, running_order=running, kept_order=kept)


@dataclass(frozen=True, slots=True)
class Segment:
    """A `promo` is a player's own words, in Markdown. Any other text is plain."""

    id: str
    card: CardId
    date: dt.date
    title: str
    wrestlers: tuple[WrestlerId, ...]
    text: str
    promo: bool = False


def placed(order: tuple[str, ...], item: str, after: str | None) -> tuple[str, ...]:
    """The order with `item` straight after another, at the START, or else at the end."""
    rest = _less(order, item)
    at = 0 if after == START else rest.index(after) + 1 if after in rest else len(rest)
    return (*rest[:at], item, *rest[at:])


def _less(order: tuple[str, ...], item: str) -> tuple[str, ...]:
    return tuple(other for other in order if other != item)


@event("card.announced")
class CardAnnounced(Fact):
    card: CardId
    name: str
    date: dt.date


@event("card.edited")
class CardEdited(Fact):
    """A card has changed in each way that is given. `after` is another card of its day, or START.

    With `keep_stakes`, belts and brackets go on counting its results where they did.
    """

    STANDS_ALONE = True

    card: CardId
    name: str | None = None
    date: dt.date | None = None
    after: CardId | None = None
    keep_stakes: bool = False


@event("card.reordered")
class CardReordered(Fact):
    """An item has moved. With `keep_stakes`, belts and brackets count it where they did."""

    STANDS_ALONE = True

    card: CardId
    item: ItemId
    after: ItemId
    keep_stakes: bool = False


@event("card.cancelled")
class CardCancelled(Fact):
    card: CardId


@event("segment.added")
class SegmentAdded(Fact):
    segment: SegmentId
    card: CardId
    title: str
    wrestlers: tuple[WrestlerId, ...]
    text: str
    after: ItemId | None = None
    promo: bool = False


@event("segment.edited")
class SegmentEdited(Fact):
    """A segment's title, wrestlers and text, as they now are."""

    segment: SegmentId
    title: str
    wrestlers: tuple[WrestlerId, ...]
    text: str


@event("segment.dropped")
class SegmentDropped(Fact):
    segment: SegmentId
