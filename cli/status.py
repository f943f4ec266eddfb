"""`league status`."""

from league.projections.view import View
from league.reports.status import status, status_document

from .parsing.commands import Commands
from .printing.output import Output

commands = Commands()


@commands.report("status", "league status")
def show_status(view: View) -> Output:
    """Show the champions, the next card, and what needs the GM."""
    report = status(view)
    return Output(report, status_document(report))
