"""Feuds."""

from league.app.replies import Reply
from league.app.use_cases import query
from league.principals import Role
from league.projections.feuds import find_feud
from league.projections.view import View
from league.promotion.feuds import Feud
from league.reports.feuds import (
    FeudReport,
    feud_document,
    feud_report,
    feud_reports,
    feuds_document,
)


def feud_reply(view: View, feud: Feud) -> Reply[FeudReport]:
    report = feud_report(view, feud)
    return Reply(report, feud_document(view, report))


@query("feud.list", Role.VISITOR)
def list_feuds(view: View) -> Reply[list[FeudReport]]:
    """List the feuds and their scores."""
    reports = feud_reports(view)
    return Reply(reports, feuds_document(reports))


@query("feud.show", Role.VISITOR)
def show(view: View, feud: str) -> Reply[FeudReport]:
    """Show a feud's score, and its matches and segments card by card."""
    return feud_reply(view, find_feud(view, feud))
