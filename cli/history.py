"""`league history` and `league log`."""

from typing import Annotated

import typer

from league.projections.history import oldest_first, span_of
from league.projections.matches import find_match
from league.projections.view import View
from league.reports.history.log import events, log_document, operations_document

from .parsing.commands import Commands
from .parsing.options import match_ids
from .printing.output import Output

commands = Commands()

_SCREENFUL = 50
_MOST_ROWS = 20_000

Limit = Annotated[int | None, typer.Option(min=1, max=10**9, metavar="N", help="Only the last N.")]


@commands.report("history", "league history --limit 10")
def history(view: View, limit: Limit = None) -> Output:
    """List the operations: who did what, when and why.

    The text shows the last 50 unless --limit says otherwise; JSON gives them all.
    """
    shown = oldest_first(view.log, min(limit or _SCREENFUL, _MOST_ROWS))
    return Output(oldest_first(view.log, limit), operations_document(shown))


@commands.report("log", "league log --match m12 --type die.rolled --limit 20")
def log(
    view: View,
    match: Annotated[
        str | None,
        typer.Option(
            "--match",
            metavar="MATCH",
            help="Only this match's, in all its takes.",
            autocompletion=match_ids,
        ),
    ] = None,
    kind: Annotated[
        str | None,
        typer.Option(
            "--type", metavar="TYPE", help="Only a type such as die.rolled, or a family such as xp."
        ),
    ] = None,
    operation: Annotated[
        int | None, typer.Option(metavar="N", help="Only this operation's.")
    ] = None,
    limit: Limit = None,
) -> Output:
    """Read the events themselves, oldest first.

    Unless --match or --limit is given, the text shows the last 50; JSON gives them all.
    """
    subject = None
    if match:  # an unbooked or undone match is still in the log
        subject = match.lower() if view.log.version(match.lower()) else find_match(view, match).id
    span = span_of(view.log, operation) if operation is not None else ()
    on_screen = min(limit or (_MOST_ROWS if match else _SCREENFUL), _MOST_ROWS)
    document = log_document(events(view.log, subject, kind, span, on_screen))
    return Output(events(view.log, subject, kind, span, limit), document)
