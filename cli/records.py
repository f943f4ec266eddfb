"""`league records`, `league ratings` and `league versus`."""

from typing import Annotated

import typer

from league.projections.view import View
from league.projections.wrestlers import find_wrestler
from league.reports.record_book.ratings import ratings, ratings_document
from league.reports.record_book.records import TOP, records, records_document
from league.reports.record_book.versus import versus, versus_document

from .parsing.commands import Commands
from .parsing.options import wrestler_names
from .printing.output import Output

commands = Commands()


@commands.report("records", "league records --top 10")
def show_records(
    view: View,
    top: Annotated[int, typer.Option(min=1, metavar="N", help="Places in each list.")] = TOP,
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
        str, typer.Argument(metavar="A", help="A wrestler.", autocompletion=wrestler_names)
    ],
    other: Annotated[
        str, typer.Argument(metavar="B", help="Another.", autocompletion=wrestler_names)
    ],
) -> Output:
    """Show two wrestlers' record against each other, and every time they met."""
    report = versus(view, find_wrestler(view, one), find_wrestler(view, other))
    return Output(report, versus_document(report))
