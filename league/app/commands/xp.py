"""Awarding XP, spending it, and taking either back."""

from collections.abc import Sequence

from league.actions import xp
from league.actions.unit_of_work import UnitOfWork
from league.app.done import Done
from league.app.queries.roster import the_wrestler
from league.app.replies import Reply, said
from league.app.use_cases import Owners, command
from league.projections.wrestlers import WRESTLERS
from league.promotion.calendar import Day
from league.reports.roster.wrestlers import WrestlerReport, wrestler_report
from league.reports.xp import LedgerEntry, awards_document, entry_report


@command("xp.award")
def award(
    work: UnitOfWork,
    *,
    names: Sequence[str] = (),
    points: int,
    reason: str,
    match: str | None = None,
    segment: str | None = None,
    card: str | None = None,
    date: Day = None,
) -> Reply[list[LedgerEntry]]:
    """Award XP, with a reason."""
    earned_in = xp.occasion(work.view, match, segment, card)
    entries = xp.award(work, names, points, reason, earned_in, date)
    reports = [entry_report(work.view, entry) for entry in entries]
    return Reply(reports, awards_document(reports))


@command("xp.spend", owners=Owners(("name", "purchase", "details"), the_wrestler, previews=True))
def spend(
    work: UnitOfWork, name: str, purchase: str, details: Sequence[str] = (), date: Day = None
) -> Reply[WrestlerReport]:
    """Spend XP at the book's prices. It changes later matches only."""
    entry = xp.spend(work, name, purchase, details, date)
    report = wrestler_report(work.view, work.view[WRESTLERS][entry.wrestler])
    price, left = f"{-entry.points} XP", f"{report.xp.balance} left"
    if work.dry_run:
        what = entry.reason.removeprefix("Bought ")
        return said(report, f"{report.name} would buy {what} for {price}, and have {left}.")
    return said(report, f"{work.summary} for {price} ({entry.id}), and has {left}.")


@command("xp.revoke", Done.correction)
def revoke(work: UnitOfWork, entry: str, reason: str) -> None:
    """Take back an award. Anything that it bought is kept, and the XP is then owed."""
    xp.reverse(work, entry, reason, purchase=False)


@command("xp.refund", Done.correction)
def refund(work: UnitOfWork, entry: str, reason: str) -> None:
    """Undo a purchase and return its XP. Matches already played stand."""
    xp.reverse(work, entry, reason, purchase=True)
