"""`league undo` and `league redo`."""

from typing import Annotated

import typer

from league.actions.history import undoing
from league.actions.unit_of_work import Desk
from league.projections.history import find_operation

from .parsing.commands import Commands
from .parsing.options import AnyReason
from .printing.output import Output
from .printing.previews import compared

commands = Commands()


@commands.change("undo", "league undo\nleague undo 14 --dry-run")
def undo(
    desk: Desk,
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
    with compared(desk) as preview:
        target = undoing.undo(desk, operation, reason)
    return preview.output(also=find_operation(desk.log, target.operation))


@commands.change("redo", "league redo")
def redo(desk: Desk, reason: AnyReason = None) -> Output:
    """Bring back what was just undone."""
    with compared(desk) as preview:
        target = undoing.redo(desk, reason)
    return preview.output(also=find_operation(desk.log, target.operation))
