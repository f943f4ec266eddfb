"""Operations: each command that writes is one, and is undone as one."""

from collections.abc import Sequence
from datetime import datetime

from league.events import Event, event
from league.facts import Fact

OPERATIONS = "operations"
"""The stream of opening events. Each one's version is its operation's number."""
UNDOING = "undo"


@event("operation.opened")
class OperationOpened(Event):
    summary: str
    actor: str
    at: datetime
    reason: str = ""
    command: str = ""
    """The use case's name, such as `xp.spend`."""
    account: str | None = None
    role: str = "local"


@event("operation.undone")
class OperationUndone(Fact):
    """Cancels every event of an operation. Redo is this, naming the undo."""

    operation: int

    @property
    def subject(self) -> str:
        return UNDOING


def cancelled(undos: Sequence[tuple[int, int]]) -> frozenset[int]:
    """The operations that don't count, given each undo's number and its target's, in order."""
    gone: set[int] = set()
    for undo, target in reversed(undos):
        if undo not in gone:
            gone.add(target)
    return frozenset(gone)
