"""A proposal is a report, until --accept makes it a change."""

from collections.abc import Callable
from typing import Annotated

import typer

from league.actions.access import opened, reading, writing
from league.actions.unit_of_work import UnitOfWork
from league.formats.paste import Format
from league.projections.view import View
from league.promotion.calendar import Day

from ..printing.output import Output, print_output, print_receipt
from .shared import Shared

CardSize = Annotated[
    int,
    typer.Option(
        "--matches", min=1, max=100, metavar="N", help="Matches on a full card, with any booked."
    ),
]


def check_in_the_present(accept: bool, as_of: Day, at_event: int | None) -> None:
    if accept and (as_of or at_event is not None):
        raise typer.BadParameter("--accept changes the present: leave out --as-of and --at-event.")


def propose(
    shared: Shared,
    report: Callable[[View], Output],
    paste: Format | None,
    as_of: Day = None,
    at_event: int | None = None,
) -> None:
    with opened(shared.location) as database, reading(database, as_of, at_event) as view:
        print_output(report(view), shared, paste)


def carry_out(
    shared: Shared, change: Callable[[UnitOfWork], Output], paste: Format | None, dry_run: bool
) -> None:
    if shared.json and paste:  # printing would refuse it too, but only after the change was made
        raise typer.BadParameter("give --json or --format, not both.")
    with opened(shared.location) as database, writing(database, shared.actor, dry_run) as work:
        output = change(work)
    print_output(output, shared, paste)
    print_receipt(work, shared)
