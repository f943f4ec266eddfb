"""`league standings`."""

from typing import Annotated

import typer

from league.projections.seasons import SEASONS
from league.projections.view import View
from league.reports.seasons.standings import standings_document, table_called

from .parsing.commands import Commands
from .parsing.options import completing
from .printing.output import Output

commands = Commands()

season_names = completing(lambda view: (season.name for season in view[SEASONS].all()))
division_names = completing(
    lambda view: sorted({d.name for season in view[SEASONS].all() for d in season.divisions})
)

InSeason = Annotated[
    str | None,
    typer.Option(
        "--season",
        metavar="NAME",
        help="Else the running or latest season.",
        autocompletion=season_names,
    ),
]
Points = Annotated[
    list[str] | None,
    typer.Option(
        "--points",
        metavar="OUTCOME[:FINISH]=N",
        help="Such as win=3 or win:count-out=1. Repeat for more. Else win=2 and draw=1.",
    ),
]


@commands.report("standings", "league standings --as-of 2027-03-01")
def show_standings(
    view: View,
    name: InSeason = None,
    division: Annotated[
        str | None,
        typer.Option(
            "--division", metavar="NAME", help="Only this division.", autocompletion=division_names
        ),
    ] = None,
    all_time: Annotated[
        bool, typer.Option("--all-time", help="Count every result, in any season or none.")
    ] = False,
    teams: Annotated[
        bool, typer.Option("--teams", help="Count team matches instead of singles.")
    ] = False,
) -> Output:
    """Show the table of the running or latest season, or with no season, of all time."""
    if all_time and (name is not None or division is not None):
        raise typer.BadParameter("--all-time doesn't go with --season or --division.")
    heading, rows = table_called(view, name, division, all_time=all_time, teams=teams)
    return Output(rows, standings_document(rows, heading))
