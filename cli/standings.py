"""`league standings`."""

from typing import Annotated

import typer

from league.projections.seasons import (
    SEASONS,
    current_season,
    find_division,
    find_season,
    matches_in,
)
from league.projections.view import View
from league.reports.competitions.standings import (
    all_time_standings,
    season_standings,
    standings_document,
)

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
    narrowed = name is not None or division is not None
    if all_time and narrowed:
        raise typer.BadParameter("--all-time doesn't go with --season or --division.")
    kind = " in team matches" if teams else ""
    if all_time or not (narrowed or current_season(view)):
        rows = all_time_standings(view, teams)
        heading = f"{'All-time standings' if all_time else 'Standings'}{kind}"
    else:
        season = find_season(view, name)
        within = None if division is None else find_division(season, division)
        rows = season_standings(view, season, matches_in(view, season), teams, within)
        heading = f"Standings{kind}: {season.name}{f', {within.name}' if within else ''}"
    return Output(rows, standings_document(rows, heading))
