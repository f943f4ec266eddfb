"""Writing for the table: one short transaction at a time, and none open while anyone thinks."""

from collections.abc import Callable
from dataclasses import dataclass

from league.actions.access import writing
from league.actions.dependents import HasDependents
from league.actions.unit_of_work import UnitOfWork
from league.formats.document import Line
from league.promotion.matches import Later
from league.store.database import Database

from ..printing.messages import say
from .keyboard import ask
from .screen import put

_LATER = {
    Later.KEEP: "belts and brackets stay as they were",
    Later.RECOUNT: "belts and brackets follow this result, and the later ones stand",
    Later.VOID: "the later matches no longer count",
}


@dataclass(frozen=True, slots=True)
class RetryingWriter:
    database: Database
    actor: str
    later: Later | None = None

    def write(self, action: Callable[[UnitOfWork], object]) -> UnitOfWork:
        """Commit one operation. If later matches depend on it, ask about them and try again."""
        try:
            return self._commit(action, self.later)
        except HasDependents as error:
            put(Line(error.message), *(Line(f"{k}: {v}", indent=1) for k, v in _LATER.items()))
        while True:
            word = ask("keep, recount or void").lower()
            if chosen := [later for later in Later if word and later.startswith(word)]:
                try:
                    return self._commit(action, chosen[0])
                except HasDependents as error:
                    say(f"Not {chosen[0]}: {error.hint}")

    def rehearse(self, action: Callable[[UnitOfWork], object]) -> None:
        """Raise whatever refusal it would meet, and write nothing."""
        with writing(self.database, self.actor, dry_run=True) as work:
            action(work)

    def _commit(self, action: Callable[[UnitOfWork], object], later: Later | None) -> UnitOfWork:
        with writing(self.database, self.actor, later=later) as work:
            action(work)
        for notice in work.notices:
            say(f"Note: {notice}")
        return work
