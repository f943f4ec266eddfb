"""The middle of a command: lock, authorise, run, settle, compare, commit."""

from collections.abc import Mapping
from typing import Any

from league.actions.consequences.settling import follow_through
from league.actions.history.effects import note_effects
from league.actions.operations import writing
from league.app.attachments import attaching
from league.app.done import Done
from league.app.permissions import check_ownership
from league.app.remote import Remote, conclude, receipt
from league.app.replies import Executed, Reply, said
from league.app.use_cases import UseCase
from league.errors import Forbidden
from league.principals import Principal
from league.projections.projection import PROJECTIONS
from league.projections.view import View
from league.promotion.matches import Later
from league.reports.change_text import consequences_document
from league.reports.changes import Change, Consequences
from league.reports.comparing import wrestling_changes
from league.store.database import Database


def write(
    database: Database,
    use_case: UseCase,
    arguments: Mapping[str, Any],
    by: Principal,
    dry_run: bool,
    later: Later | None,
    reported: bool,
    remote: Remote | None,
) -> Executed:
    with (
        attaching(database, keep=not dry_run) as draft,
        writing(database, by, use_case.name, dry_run, later) as work,
    ):
        connection = work.log.connection
        if remote:
            work.by = remote.identify(work.view)
            work.actor = work.by.name
            if remote.key and (earlier := receipt(connection, remote.key, remote.request)):
                return earlier
            if work.by.role < by.role:
                raise Forbidden("You are no longer a GM.", "ask one who is.")
        check_ownership(use_case, work.by, work.view, arguments)
        value = use_case.run(work, **arguments)
        follow_through(work)
        view = work.whole_view()
        if work.undoing and _has_moved_teams(view):
            from league.bowl.actions.undoing import check_teams  # wrestling never loads the wing

            check_teams(work)
        changes = _changes_in(view)
        note_effects(work, changes)
        dependents = tuple(dict.fromkeys([*work.dependents, *work.at_risk]))
        done = Done(view, work.summary, dry_run, dependents, changes)
        reply: Reply[Any] = said(None)
        if reported:
            reply = use_case.reply(done, value) if use_case.reply else value
        told = isinstance(reply.report, Consequences)
        outcome = Executed(
            reply.report,
            tuple(work.notices),
            changes,
            None if dry_run else work.operation,
            reply.document,
            None if told else consequences_document(view, changes),
            work.summary,
            work.dates[:1] if work.operation else (),
            dependents,
            dry_run,
            idle=work.operation is None and not work.wrote_beside_the_log,
            attachment=reply.attachment,
            file_preview=reply.file_preview,
        )
        draft(reply.attachment)
        if remote:
            conclude(connection, remote, outcome)
        return outcome


def _has_moved_teams(view: View) -> bool:
    return any(p.name == "bowl_teams" and view[p].before for p in PROJECTIONS)


def _changes_in(view: View) -> tuple[Change, ...]:
    changes = wrestling_changes(view)
    if _has_moved_teams(view):
        from league.bowl.reports.changes import book_changes  # wrestling never loads the wing

        changes += book_changes(view)
    return changes
