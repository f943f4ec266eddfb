"""`league bowl standings`."""

from league.bowl.reports.standings import standings, standings_document
from league.projections.view import View

from ..parsing.commands import Commands
from ..printing.output import Output

commands = Commands()


@commands.report("standings", "league bowl standings")
def show_standings(view: View) -> Output:
    """Show the league table: by points, then touchdown difference, then touchdowns."""
    rows = standings(view)
    return Output(rows, standings_document(rows))
