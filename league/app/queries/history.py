"""The operations, and the events themselves."""

from collections.abc import Iterator
from typing import Annotated

from league.app.parameters import between
from league.app.replies import Reply
from league.app.use_cases import query
from league.projections.history import Operation, oldest_first, span_of
from league.projections.matches import find_match
from league.projections.view import View
from league.reports.history.log import LoggedEvent, events, log_document, operations_document

_SCREENFUL = 50
_MOST_ROWS = 20_000

Limit = Annotated[int, between(1, 10**9)]


@query("history")
def history(view: View, limit: Limit | None = None) -> Reply[Iterator[Operation]]:
    """List the operations: who did what, when and why.

    The text shows the last 50 unless a limit says otherwise; JSON gives them all.
    """
    shown = oldest_first(view.log, min(limit or _SCREENFUL, _MOST_ROWS))
    return Reply(oldest_first(view.log, limit), operations_document(shown))


@query("log")
def log(
    view: View,
    match: str | None = None,
    type: str | None = None,
    operation: int | None = None,
    limit: Limit | None = None,
) -> Reply[Iterator[LoggedEvent]]:
    """Read the events themselves, oldest first.

    Unless a match or a limit is given, the text shows the last 50; JSON gives them all.
    """
    subject = None
    if match:  # an unbooked or undone match is still in the log
        subject = match.lower() if view.log.version(match.lower()) else find_match(view, match).id
    span = span_of(view.log, operation) if operation is not None else ()
    on_screen = min(limit or (_MOST_ROWS if match else _SCREENFUL), _MOST_ROWS)
    document = log_document(events(view.log, subject, type, span, on_screen))
    return Reply(events(view.log, subject, type, span, limit), document)
