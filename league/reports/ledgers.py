"""A wrestler's XP, entry by entry."""

from collections.abc import Sequence
from dataclasses import dataclass

from league.formats.document import Document, Grid, Heading, Line
from league.projections.ledgers import awards_for, balance_of, ledger_of
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.promotion.calendar import Day
from league.promotion.cards import Card
from league.promotion.roster import Wrestler
from league.promotion.xp import XpEntry
from league.reports.phrasing import dated


@dataclass(frozen=True, slots=True)
class EntryReport:
    """`balance` is the wrestler's after this entry. `reversed` is why it adds nothing."""

    id: str
    name: str
    date: Day
    points: int
    reason: str
    earned_in: str | None
    reversed: str | None
    balance: int


@dataclass(frozen=True, slots=True)
class Ledger:
    name: str
    earned: int
    spent: int
    balance: int
    entries: tuple[EntryReport, ...]


def ledger(view: View, wrestler: Wrestler) -> Ledger:
    entries, running = [], 0
    for e in ledger_of(view, wrestler.id):
        running += 0 if e.reversed else e.points
        entries.append(
            EntryReport(
                e.id, wrestler.name, e.date, e.points, e.reason, e.earned_in, e.reversed, running
            )
        )
    xp = balance_of(view, wrestler.id)
    return Ledger(wrestler.name, xp.earned, xp.spent, xp.balance, tuple(entries))


def entry_report(view: View, entry: XpEntry) -> EntryReport:
    entries = ledger(view, view[WRESTLERS][entry.wrestler]).entries
    return next(report for report in entries if report.id == entry.id)


def awards_on(view: View, card: Card) -> list[EntryReport]:
    awards = awards_for(view, [card.id, *card.running_order])
    return [entry_report(view, award) for award in awards if not award.reversed]


def ledger_document(report: Ledger) -> Document:
    rows = [(e.id, dated(e.date), f"{e.points:+}", e.balance, _what(e)) for e in report.entries]
    grid = Grid(["Entry", "Date", "XP", "Balance", "For"], rows, ["XP"])
    total = f"{report.balance} XP to spend: {report.earned} earned, {report.spent} spent."
    if report.balance < 0:
        total = (
            f"{-report.balance} XP in debt, which blocks spending. `league xp "
            "refund` undoes a purchase."
        )
    return Document([Heading(f"{report.name}'s XP"), *([grid] if rows else []), Line(total)], grid)


def awards_document(awards: Sequence[EntryReport]) -> Document:
    lines = [
        Line(f"{a.name} +{a.points} XP, now {a.balance}: {_what(a)}", tag=a.id) for a in awards
    ]
    return Document(lines or [Line("No XP has been awarded.", "quiet")])


def _what(entry: EntryReport) -> str:
    text = f"{entry.reason} ({entry.earned_in})" if entry.earned_in else entry.reason
    return f"{text}; reversed: {entry.reversed}" if entry.reversed else text
