"""XP ledgers."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from sqlalchemy import Column, Integer, Text, func, select

from league.errors import NotFound
from league.projections.projection import Lookup, Projection, lookup_table
from league.projections.view import View, fold
from league.projections.wrestlers import WRESTLERS
from league.promotion.calendar import day, in_order
from league.promotion.sheets import SheetChange
from league.promotion.xp import Balance, XpEntry, XpReversed, XpSpent
from league.remedies import see

POINTS: Lookup[XpEntry] = Lookup(
    lookup_table(
        "xp_points",
        Column("wrestler", Text, nullable=False, index=True),
        Column("earned_in", Text, index=True),
        Column("points", Integer, nullable=False),
    ),
    lambda entry: [(entry.wrestler, entry.earned_in, 0 if entry.reversed else entry.points)],
)


XP = Projection(
    "xp_entries",
    XpEntry,
    lookups=(POINTS,),
    happened=lambda entry: entry.date,
    as_of=lambda entry, when: entry if day(entry.date) <= when else None,
)


def find_entry(view: View, identifier: str) -> XpEntry:
    if entry := view[XP].get(identifier.strip().lower()):
        return entry
    raise NotFound(
        f'There is no XP entry "{identifier}".',
        "entries have ids like x4: " + see("the wrestler's ledger", "xp.ledger", name=...) + ".",
        value=identifier,
    )


def ledger_of(view: View, wrestler: str) -> tuple[XpEntry, ...]:
    return in_order(view[XP].where(POINTS, POINTS.table.c.wrestler == wrestler))


def awards_for(view: View, occasions: Sequence[str]) -> list[XpEntry]:
    """The awards, standing or not, for any of these matches, segments or cards."""
    return view[XP].where(POINTS, POINTS.table.c.earned_in.in_(occasions))


def standing_awards(view: View, occasions: Sequence[str]) -> list[XpEntry]:
    return [award for award in awards_for(view, occasions) if not award.reversed]


def balance_of(view: View, wrestler: str) -> Balance:
    c = POINTS.table.c
    points = [row.points for row in view.query(XP, select(c.points).where(c.wrestler == wrestler))]
    earned = sum(p for p in points if p > 0)
    return Balance(earned, spent=earned - sum(points), balance=sum(points))


def xp_gained(view: View) -> Counter[str]:
    """How each balance has moved since the view was opened."""
    gained: Counter[str] = Counter()
    for identifier, before in view[XP].before.items():
        for entry, sign in ((before, -1), (view[XP].get(identifier), 1)):
            if entry and not entry.reversed:
                gained[entry.wrestler] += sign * entry.points
    return gained


def debtors(view: View) -> dict[str, int]:
    """What each owes, of those who spent XP that was then taken back."""
    c = POINTS.table.c
    owed = (
        select(c.wrestler, -func.sum(c.points)).group_by(c.wrestler).having(func.sum(c.points) < 0)
    )
    return dict(sorted((row[0], row[1]) for row in view.query(XP, owed)))


def redate_awards(view: View, occasions: Sequence[str], when: date) -> None:
    for entry in awards_for(view, occasions):
        view[XP].put(replace(entry, date=when))


@fold
def _spent(view: View, fact: XpSpent) -> None:
    view[XP].add(
        XpEntry(fact.entry, fact.wrestler, fact.date, -fact.points, f"Bought {fact.purchase}")
    )
    change = SheetChange(fact.date, purchase=fact.purchase, entry=fact.entry)
    view[WRESTLERS].put(view[WRESTLERS][fact.wrestler].with_sheet_changes(change))


@fold
def _reversed(view: View, fact: XpReversed) -> None:
    entry = view[XP][fact.entry]
    view[XP].put(replace(entry, reversed=fact.reason))
    view[WRESTLERS].put(view[WRESTLERS][entry.wrestler].without_purchases({entry.id}))
