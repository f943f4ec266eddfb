"""Undo and redo."""

from dataclasses import dataclass

from league.actions.history import undoing
from league.actions.unit_of_work import UnitOfWork
from league.app.done import Done
from league.app.replies import Reply
from league.app.use_cases import command
from league.projections.history import Operation, find_operation
from league.reports.changes import Correction


@dataclass(frozen=True, slots=True)
class UndoneOperation(Correction, Operation):
    """An operation, and what undoing or redoing it changed."""


def _undone(done: Done, target: Operation) -> Reply[UndoneOperation]:
    return done.corrected(UndoneOperation, find_operation(done.view.log, target.operation))


@command("undo", _undone)
def undo(work: UnitOfWork, operation: int | None = None, reason: str | None = None) -> Operation:
    """Cancel an operation. It stays in the log, marked as undone.

    An older one can be undone if nothing since depends on it.
    """
    return undoing.undo(work, operation, reason)


@command("redo", _undone)
def redo(work: UnitOfWork, reason: str | None = None) -> Operation:
    """Bring back what was just undone."""
    return undoing.redo(work, reason)
