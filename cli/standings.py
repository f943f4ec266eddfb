"""`league standings`."""

from typing import Annotated

import typer

from league.projections.view import View
from league.reports.standings import standings, standings_document

from .commands import Commands
from .output import Output

commands = Commands()


@commands.report("standings", "league standings --as-of 2027-03-01")
def show_standings(
    view: View,
    teams: Annotated[
        bool, typer.Option("--teams", help="Count team matches instead of singles.")
    ] = False,
) -> Output:
    """Show the league table: 2 points for a win and 1 for a draw."""
    rows = standings(view, teams)
    return Output(
        rows, standings_document(rows, "Standings in team matches" if teams else "Standings")
    )
