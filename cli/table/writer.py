"""Writing for the table: one short transaction at a time, and none open while anyone thinks."""

from dataclasses import dataclass, field

from league.app import Database, Executed, execute
from league.app.catalog import find_use_case
from league.errors import Code, LeagueError
from league.formats.document import Document, Line
from league.principals import Principal
from league.promotion.matches import Later

from ..printing.messages import say
from ..printing.remedies import typed
from ..printing.terminal import show
from .keyboard import ask
from .screen import put

_LATER = {
    Later.KEEP: "belts and brackets stay as they were",
    Later.RECOUNT: "belts and brackets follow this result, and the later ones stand",
    Later.VOID: "the later matches no longer count",
}


@dataclass(frozen=True, slots=True)
class RetryingWriter:
    """Runs commands for the table. If later matches depend on one, it asks and tries again."""

    database: Database
    by: Principal
    later: str | None = None
    _untold: list[Document] = field(default_factory=list)

    def write(self, name: str, reported: bool = True, /, **parameters: object) -> Executed:
        takes_later = find_use_case(name).takes_later
        try:
            return self._commit(name, parameters, reported, self.later if takes_later else None)
        except LeagueError as error:
            if error.code is not Code.HAS_DEPENDENTS or not takes_later:
                raise
            put(Line(error.message), *(Line(f"{k}: {v}", indent=1) for k, v in _LATER.items()))
        while True:
            word = ask("keep, recount or void").lower()
            if chosen := [later for later in Later if word and later.startswith(word)]:
                try:
                    return self._commit(name, parameters, reported, chosen[0])
                except LeagueError as error:
                    if error.code is not Code.HAS_DEPENDENTS:
                        raise
                    say(f"Not {chosen[0]}: {typed(error.hint)}")

    def rehearse(self, name: str, /, **parameters: object) -> None:
        """Raise whatever refusal it would meet, and write nothing."""
        execute(self.database, name, parameters, by=self.by, dry_run=True)

    def tell_changes(self) -> None:
        """Show what the writes so far have changed, which waits until their result is shown."""
        while self._untold:
            print()
            show(self._untold.pop(0))

    def _commit(
        self,
        name: str,
        parameters: dict[str, object],
        reported: bool,
        later: str | None,
    ) -> Executed:
        outcome = execute(
            self.database, name, parameters, by=self.by, later=later, reported=reported
        )
        for notice in outcome.notices:
            say(f"Note: {typed(notice)}")
        if outcome.consequences:
            self._untold.append(outcome.consequences)
        return outcome
