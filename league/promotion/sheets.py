"""A sheet over time: the base that the GM wrote, with what XP has bought on top of it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Self

from league.events import Json, from_json, to_json
from league.games.wrestling.advancement import Advance, Purchase
from league.games.wrestling.creation import TOP_SCORE
from league.games.wrestling.sheet import Attribute, NamedMove, Sheet
from league.promotion.calendar import Day
from league.references import XpEntryId

_ENDURANCE = "bought_endurance"


@dataclass(frozen=True, slots=True)
class SheetChange:
    """Fields that the GM set, or a purchase and its XP entry. The first sets every field."""

    date: Day
    fields: Json = field(default_factory=dict)
    purchase: Purchase | None = None
    entry: XpEntryId | None = None
    base: bool = False
    """Whether the fields go beneath earlier purchases. If not, they take their place."""


@dataclass(frozen=True, slots=True)
class Build:
    """A sheet at one point in its history, and what it is made of."""

    base: Sheet
    sheet: Sheet
    bought: tuple[tuple[str, Purchase], ...] = ()
    """The purchases on top of the base, each after its XP entry."""
    wasted: tuple[str, ...] = ()
    """The entries of those that add nothing, or take a score past the top."""

    def buying(self, entry: str, purchase: Purchase) -> Self:
        sheet = purchase.applied_to(self.sheet)
        is_score = purchase.advance is Advance.ATTRIBUTE
        too_high = is_score and sheet.score(Attribute(purchase.subject)) > TOP_SCORE
        wasted = (*self.wasted, entry) if too_high or sheet == self.sheet else self.wasted
        return replace(self, sheet=sheet, bought=(*self.bought, (entry, purchase)), wasted=wasted)

    def edited(self, change: SheetChange) -> "Build":
        base = from_json(Sheet, to_json(self.base) | change.fields)
        build = Build(base, base)
        for entry, purchase in self.bought:
            if change.base or field_of(purchase) not in change.fields:
                build = build.buying(entry, purchase)
        return build

    def base_for(self, typed: Sheet) -> Sheet:
        """The base of a sheet whose numbers are totals. Its lists may leave purchases out."""
        return self._without(typed, self._points())

    def base_for_row(self, row: Sheet) -> Sheet:
        """The base of a sheet from a file, which may have been written before any purchase.

        A number shows a purchase if it is above the base's. Points that were only moved from one
        attribute to another don't, so the row must add up to more, or show another purchase.
        """
        points = self._points()
        shown = Counter(
            {key: min(n, getattr(row, key) - getattr(self.base, key)) for key, n in points.items()}
        )
        shows_more = shown[_ENDURANCE] > 0 or self._without(row, Counter()) != row
        if row.points <= self.base.points and not shows_more:
            shown.clear()
        return self._without(row, +shown)

    def _points(self) -> Counter[str]:
        """How much was bought of each number."""
        numbers = (Advance.ATTRIBUTE, Advance.ENDURANCE)
        return Counter(field_of(p) for _, p in self.bought if p.advance in numbers)

    def _without(self, sheet: Sheet, points: Counter[str]) -> Sheet:
        lowered: Json = {key: getattr(sheet, key) - count for key, count in points.items()}
        learned = {p.subject for _, p in self.bought if p.advance is Advance.STYLE}
        return replace(
            sheet,
            styles=tuple(style for style in sheet.styles if style not in learned),
            finishers=self._unswapped(sheet.finishers),
            **lowered,
        )

    def _unswapped(self, finishers: tuple[NamedMove, ...]) -> tuple[NamedMove, ...]:
        """The finishers, with each that was bought put back to the one that it replaced."""
        versions = [self.base]
        for _, purchase in self.bought:
            versions.append(purchase.applied_to(versions[-1]))
        nearest = max(reversed(versions), key=lambda v: len({*v.finishers} & {*finishers}))
        replaced = dict(zip(nearest.finishers, self.base.finishers, strict=True))
        return tuple(replaced.get(finisher, finisher) for finisher in finishers)


def builds(changes: Iterable[SheetChange]) -> Iterator[tuple[Day, Build]]:
    """The sheet after each change, with that change's date."""
    build = None
    for change in changes:
        if change.purchase is None and build is None:
            first = from_json(Sheet, change.fields)
            build = Build(first, first)
        elif build and change.purchase and change.entry:
            build = build.buying(change.entry, change.purchase)
        elif build:
            build = build.edited(change)
        if build:
            yield change.date, build


def field_of(purchase: Purchase) -> str:
    """The field of a sheet that a purchase changes."""
    others = {Advance.ENDURANCE: _ENDURANCE, Advance.STYLE: "styles", Advance.FINISHER: "finishers"}
    return others.get(purchase.advance, purchase.subject)
