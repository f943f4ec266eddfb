"""XP ledgers."""

from league.app.replies import Reply
from league.app.use_cases import query
from league.principals import Role
from league.projections.view import View
from league.projections.wrestlers import find_wrestler
from league.reports.xp import Ledger, ledger, ledger_document


@query("xp.ledger", Role.VISITOR)
def show_ledger(view: View, name: str) -> Reply[Ledger]:
    """Show a wrestler's awards and purchases."""
    report = ledger(view, find_wrestler(view, name))
    return Reply(report, ledger_document(report))
