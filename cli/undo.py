"""`league undo` and `league redo`."""

from typing import Annotated

import typer

from league.actions.history import undoing
from league.actions.unit_of_work import UnitOfWork
from league.projections.history import find_operation

from .parsing.commands import Commands
from .parsing.options import AnyReason
from .printing.output import Output
from .printing.previews import compared

commands = Commands()


@commands.change("undo", "league undo\nleague undo 14 --dry-run")
def undo(
    work: UnitOfWork,
    operation: Annotated[
        int | None,
        typer.Argument(
            metavar="[OPERATION]", help="Its number in `league history`. Else the latest."
        ),
    ] = None,
    reason: AnyReason = None,
) -> Output:
    """Cancel an operation. It stays in the log, marked as undone.

    An older one can be undone if nothing since depends on it.
    """
    with compared(work) as preview:
        target = undoing.undo(work, operation, reason)
    return preview.output(also=find_operation(work.log, target.operation))


@commands.change("redo", "league redo")
def redo(work: UnitOfWork, reason: AnyReason = None) -> Output:
    """Bring back what was just undone."""
    with compared(work) as preview:
        target = undoing.redo(work, reason)
    return preview.output(also=find_operation(work.log, target.operation))
