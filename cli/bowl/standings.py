"""`league bowl table`."""

from league.projections.view import View
from league.reports.bowl import matches as reports

from ..parsing.commands import Commands
from ..printing.output import Output

commands = Commands()


@commands.report("table", "league bowl table")
def table(view: View) -> Output:
    """Show the league table: by points, then touchdown difference, then touchdowns."""
    rows = reports.table(view)
    return Output(rows, reports.table_document(rows))
