"""All that a write has changed, in wrestling and in Blood Bowl."""

from league.projections.projection import PROJECTIONS
from league.projections.view import View
from league.reports.changes import Change, wrestling_changes


def changes_in(view: View) -> tuple[Change, ...]:
    changes = wrestling_changes(view)
    if any(p.name == "bowl_teams" and view[p].before for p in PROJECTIONS):
        from league.bowl.reports.changes import book_changes  # wrestling never loads the wing

        changes += book_changes(view)
    return changes
