"""`league records`, `league ratings` and `league versus`."""

from typing import Annotated

import typer

from league.projections.teams import TEAMS
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.reports.record_book.ratings import ratings, ratings_document
from league.reports.record_book.records import TOP, records, records_document
from league.reports.record_book.versus import versus, versus_document

from .parsing.commands import Commands
from .parsing.options import completing
from .printing.output import Output

commands = Commands()

sides = completing(
    lambda view: [*(w.name for w in view[WRESTLERS].all()), *(t.name for t in view[TEAMS].all())]
)


@commands.report("records", "league records --top 10")
def show_records(
    view: View,
    top: Annotated[int, typer.Option(min=1, metavar="N", help="Rows in each list.")] = TOP,
) -> Output:
    """Show the record book: streaks, wins, reigns, defenses and match lengths."""
    lists = records(view, top)
    return Output(lists, records_document(lists))


@commands.report("ratings", "league ratings")
def show_ratings(
    view: View,
    everyone: Annotated[
        bool, typer.Option("--all", help="With the retired, and those a year out of the ring.")
    ] = False,
) -> Output:
    """Rate the wrestlers by whom they have beaten, and rank each title's contenders."""
    report = ratings(view, everyone)
    return Output(report, ratings_document(report))


@commands.report("versus", 'league versus "Iron Anvil" "El Halcon"')
def show_versus(
    view: View,
    one: Annotated[
        str, typer.Argument(metavar="A", help="A wrestler or a team.", autocompletion=sides)
    ],
    other: Annotated[str, typer.Argument(metavar="B", help="Another.", autocompletion=sides)],
) -> Output:
    """Show the record of two wrestlers or teams against each other, and every time they met."""
    report = versus(view, one, other)
    return Output(report, versus_document(report))
