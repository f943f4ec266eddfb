"""The one way in. A front end names a use case, says who is asking, and renders the outcome.

For a page or a prompt it may also open a `View` with `reading`, and hand it to reports.
"""

from league.actions.access import opened, reading
from league.actions.snapshots import Snapshot
from league.app.catalog import load_everything
from league.app.executing import ask, execute, executing
from league.app.replies import Executed
from league.projections.view import View
from league.store.database import Database

__all__ = [
    "Database",
    "Executed",
    "Snapshot",
    "View",
    "ask",
    "execute",
    "executing",
    "load_everything",
    "opened",
    "reading",
]
