"""Disputes. One that calls for a correction is closed by that correction."""

from typing import Annotated

from league.actions import disputes
from league.actions.unit_of_work import UnitOfWork
from league.app.done import Done
from league.app.parameters import between
from league.app.replies import Reply
from league.app.use_cases import Owners, command, query
from league.principals import Role
from league.projections.view import View
from league.promotion.disputes import Dispute
from league.reports.disputes import (
    DisputeReport,
    dispute_report,
    dispute_reports,
    disputes_document,
)

Ordinal = Annotated[int, between(1)]


def _told(done: Done, dispute: Dispute) -> Reply[DisputeReport]:
    report = dispute_report(done.view, dispute)
    return Reply(report, disputes_document([report]))


@command("dispute.open", _told, owners=Owners(("match", "text", "round", "die"), previews=True))
def open_dispute(
    work: UnitOfWork,
    match: str,
    text: str,
    round: Ordinal | None = None,
    die: Ordinal | None = None,
) -> Dispute:
    """Say that a result was wrong. It is public, and stays on the record."""
    return disputes.open_dispute(work, match, text, round, die)


@command("dispute.close", _told)
def close(work: UnitOfWork, id: str, reason: str) -> Dispute:
    """Answer a dispute, and change no result."""
    return disputes.close(work, id, reason)


@command("dispute.hide", _told)
def hide(work: UnitOfWork, id: str, reason: str | None = None) -> Dispute:
    """Keep a dispute's words off every page and report. They stay in the log."""
    return disputes.hide(work, id, reason)


@query("dispute.list", Role.VISITOR)
def list_disputes(view: View) -> Reply[list[DisputeReport]]:
    """List the disputes, with the GM's answers."""
    reports = dispute_reports(view)
    return Reply(reports, disputes_document(reports))
