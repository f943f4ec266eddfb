"""The middle of a command: lock, authorise, run, settle, compare, commit."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from league.actions.consequences import follow_through
from league.actions.operations import writing
from league.app.done import Done
from league.app.permissions import check_ownership
from league.app.replies import Executed, Reply, said
from league.app.use_cases import UseCase
from league.principals import Principal
from league.projections.projection import PROJECTIONS
from league.projections.view import View
from league.promotion.matches import Later
from league.reports.change_text import consequences_document
from league.reports.changes import Change, Correction
from league.reports.comparing import wrestling_changes
from league.store.database import Database

if TYPE_CHECKING:
    from league.reports.play.take_cache import TakeCache


def write(
    database: Database,
    use_case: UseCase,
    arguments: Mapping[str, Any],
    by: Principal,
    dry_run: bool,
    later: Later | None,
    following: "TakeCache | None",
) -> Executed:
    with writing(database, by, use_case.name, dry_run, later) as work:
        work.takes = following
        check_ownership(use_case, by, work.view, arguments)
        value = use_case.run(work, **arguments)
        follow_through(work)
        view = work.whole_view()
        changes = _changes_in(view)
        dependents = tuple(dict.fromkeys([*work.dependents, *work.at_risk]))
        done = Done(view, work.summary, dry_run, dependents, changes)
        reply: Reply[Any] = said(None)
        if following is None:
            reply = use_case.reply(done, value) if use_case.reply else value
        told = isinstance(reply.report, Correction)
        return Executed(
            reply.report,
            tuple(work.notices),
            changes,
            None if dry_run else work.operation,
            reply.document,
            None if told else consequences_document(view, changes),
            work.summary,
            work.dates[:1] if work.operation else (),
            dry_run,
            idle=work.operation is None,
        )


def _changes_in(view: View) -> tuple[Change, ...]:
    changes = wrestling_changes(view)
    if any(p.name == "bowl_teams" and view[p].before for p in PROJECTIONS):
        from league.bowl.reports.changes import book_changes  # wrestling never loads the wing

        changes += book_changes(view)
    return changes
