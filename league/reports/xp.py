"""A wrestler's XP, entry by entry."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from league.formats.document import Document, Grid, Heading, Line
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.projections.xp import balance_of, ledger_of, standing_awards
from league.promotion.calendar import Day
from league.promotion.cards import Card
from league.promotion.roster import Wrestler
from league.promotion.xp import XpEntry
from league.remedies import mention
from league.reports.phrasing import dated


@dataclass(frozen=True, slots=True)
class LedgerEntry:
    """XP earned or spent. `balance` is the running one in a ledger, and else the present one."""

    id: str
    name: str
    date: Day
    points: int
    reason: str
    earned_in: str | None
    reversed: str | None
    """Why it no longer counts, if it doesn't."""
    balance: int


@dataclass(frozen=True, slots=True)
class Ledger:
    name: str
    earned: int
    spent: int
    balance: int
    entries: tuple[LedgerEntry, ...]


def ledger(view: View, wrestler: Wrestler) -> Ledger:
    entries, xp = ledger_of(view, wrestler.id), balance_of(view, wrestler.id)
    balances = accumulate(0 if entry.reversed else entry.points for entry in entries)
    lines = tuple(_line(wrestler.name, *pair) for pair in zip(entries, balances, strict=True))
    return Ledger(wrestler.name, xp.earned, xp.spent, xp.balance, lines)


def entry_report(view: View, entry: XpEntry) -> LedgerEntry:
    name = view[WRESTLERS][entry.wrestler].name
    return _line(name, entry, balance_of(view, entry.wrestler).balance)


def _line(name: str, e: XpEntry, balance: int) -> LedgerEntry:
    return LedgerEntry(e.id, name, e.date, e.points, e.reason, e.earned_in, e.reversed, balance)


def latest_entries(view: View, wrestler: str, most: int) -> list[LedgerEntry]:
    """Newest first."""
    return list(ledger(view, view[WRESTLERS][wrestler]).entries[: -most - 1 : -1])


def awards_on(view: View, card: Card) -> list[LedgerEntry]:
    awards = standing_awards(view, [card.id, *card.running_order])
    return [entry_report(view, award) for award in awards]


def xp_figure(balance: int) -> tuple[str, int]:
    """What a balance is called, and how much that is."""
    return ("XP owed", -balance) if balance < 0 else ("XP to spend", balance)


def ledger_document(report: Ledger) -> Document:
    rows = [
        (e.id, dated(e.date), "0" if e.reversed else f"{e.points:+}", e.balance, _what(e))
        for e in report.entries
    ]
    grid = Grid(["Entry", "Date", "XP", "Balance", "For"], rows, ["XP"])
    total = f"{report.balance} XP to spend: {report.earned} earned, {report.spent} spent."
    if report.balance < 0:
        refund = mention("A refund", "xp.refund") + " undoes a purchase."
        total = f"{-report.balance} XP in debt, which blocks spending. " + refund
    return Document([Heading(f"{report.name}'s XP"), *([grid] if rows else []), Line(total)], grid)


def awards_document(awards: Sequence[LedgerEntry]) -> Document:
    lines = [
        Line(f"{a.name} +{a.points} XP, now {a.balance}: {_what(a)}", tag=a.id) for a in awards
    ]
    return Document(lines or [Line("No XP has been awarded.", "quiet")])


def _what(entry: LedgerEntry) -> str:
    text = f"{entry.reason} ({entry.earned_in})" if entry.earned_in else entry.reason
    return f"{text}; {entry.points:+} reversed: {entry.reversed}" if entry.reversed else text
