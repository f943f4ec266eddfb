"""`league season`."""

import datetime as dt
from typing import Annotated

import typer

from league.actions.seasons import seasons
from league.actions.unit_of_work import UnitOfWork
from league.projections.seasons import find_season
from league.projections.view import View
from league.promotion.seasons import Season
from league.reports.seasons.seasons import (
    season_document,
    season_report,
    season_reports,
    seasons_document,
)

from ..parsing.commands import Commands
from ..parsing.options import NewName, OnDate, date_option, wrestler_names
from ..printing.output import Output
from ..standings import InSeason, Points, season_names

commands = Commands()


@commands.change("start", 'league season start "Season 2" --points win=3 --points win:dq=1')
def start(
    work: UnitOfWork,
    name: NewName,
    date: Annotated[
        dt.date | None, date_option("--date", "Its first day. Else it starts with the next card.")
    ] = None,
    points: Points = None,
    until: Annotated[
        dt.date | None, date_option("--until", "Its last day, to mark out a past season.")
    ] = None,
    keep_divisions: Annotated[
        bool, typer.Option("--keep-divisions", help="Start with the last season's divisions.")
    ] = False,
) -> Output:
    """Start a season, with a fresh table."""
    season = seasons.start_season(
        work, name, date, points or (), until=until, keep_divisions=keep_divisions
    )
    return _shown(work.view, season)


@commands.change("end", "league season end")
def end(work: UnitOfWork, date: OnDate = None) -> Output:
    """End the running season, and show its summary and awards.

    The cards of its last day count for it.
    """
    return _shown(work.view, seasons.end_season(work, date))


@commands.change("division", 'league season division Heavyweight "Iron Anvil" "Big Tom"')
def division(
    work: UnitOfWork,
    name: Annotated[str, typer.Argument(metavar="DIVISION", help="A new division, or an old one.")],
    wrestlers: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[WRESTLER]...", help="They leave any other.", autocompletion=wrestler_names
        ),
    ] = None,
    season: InSeason = None,
    remove: Annotated[
        bool, typer.Option("--remove", help="Take them out, or with nobody named, drop it.")
    ] = False,
) -> Output:
    """Put wrestlers in a division, which has a table of its own."""
    return _shown(work.view, seasons.set_division(work, name, wrestlers or (), season, remove))


@commands.report("list", "league season list")
def list_seasons(view: View) -> Output:
    """List the seasons."""
    reports = season_reports(view)
    return Output(reports, seasons_document(reports))


@commands.report("show", 'league season show "Season 1"')
def show(
    view: View,
    name: Annotated[
        str | None,
        typer.Argument(
            metavar="[SEASON]", help="Else the running or latest one.", autocompletion=season_names
        ),
    ] = None,
) -> Output:
    """Show a season's tables and awards, and what was won in it."""
    return _shown(view, find_season(view, name))


def _shown(view: View, season: Season) -> Output:
    report = season_report(view, season)
    return Output(report, season_document(report))
