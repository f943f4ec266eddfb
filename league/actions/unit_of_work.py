"""The unit of work: an operation's events go to the log, and its facts into the view."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import Connection

from league import clock
from league.events import Event
from league.facts import Fact
from league.names import MAX_REASON, clean_name, clean_text, storable
from league.principals import Principal
from league.projections.projection import PROJECTIONS, Projection
from league.projections.view import View
from league.promotion.calendar import Day
from league.promotion.matches import Later
from league.store.codec import as_stored
from league.store.log import Log
from league.store.operations import OPERATIONS, OperationOpened
from league.store.vault import Vault


class UnitOfWork:
    """One operation as it is written. One that records nothing leaves no operation."""

    def __init__(
        self,
        connection: Connection,
        by: Principal,
        command: str,
        dry_run: bool = False,
        later: Later | None = None,
    ) -> None:
        self.log = Log(connection)
        self.view = View(connection, self.log)
        self.vault = Vault(connection)
        self.by, self.command = by, command
        self.actor = clean_name(by.name, "actor's name")
        self.dry_run = dry_run
        self.later = later
        self.dependents: list[str] = []
        """The later matches that this operation has been found to affect."""
        self.lapses: list[str] = []
        """The unifications and prizes that it has been found to affect, by name."""
        self.undoing = False
        """Whether it is an undo or a redo, which corrects nothing."""
        self.at_risk: list[str] = []
        """The matches that it will affect if a new take ends another way."""
        self.notices: list[str] = []
        """What the GM should know, though nothing was refused."""
        self.dates: list[Day] = []
        self.operation: int | None = None
        self.wrote_beside_the_log = False
        """Whether it changed the inbox or a credential, which takes no operation."""
        self._credit = ""
        self._opening: OperationOpened | None = None
        self._last_ids: dict[str, int] = {}
        self._earlier: dict[Projection[Any], dict[str, Any]] = {}

    def open(self, summary: str, reason: str | None = None) -> None:
        """Say what the operation is. When one action calls another, the outer one's word stands."""
        why = self._credit if reason is None else clean_text(reason, "reason", MAX_REASON)
        if self._opening is None:
            self._opening = OperationOpened(
                storable(summary),
                self.actor,
                clock.now(),
                why,
                self.command,
                self.by.account,
                self.by.role.name.lower(),
            )

    def credit(self, player: str, reason: str) -> None:
        """Sign the operation with the name of the player who asked for it."""
        self.actor, self._credit = player, reason

    @property
    def summary(self) -> str:
        return self._opening.summary if self._opening else ""

    def record(self, fact: Fact) -> None:
        fact = as_stored(fact)
        self.append(fact.subject, [fact])
        self.view.apply(fact)

    def append(self, stream: str, events: Iterable[Event]) -> None:
        """Add events that no projection folds, such as play."""
        if not (new := list(events)):
            return
        if self.operation is None:
            assert self._opening, "an action says what it is doing before it writes"
            self.operation = self.log.version(OPERATIONS) + 1
            self.log.append(self.operation, OPERATIONS, [self._opening])
        self.log.append(self.operation, stream, new)

    def new_id(self, projection: Projection[Any], prefix: str) -> str:
        """An id that has never been used, even by something since undone."""
        if prefix not in self._last_ids:
            last = self.view[projection].last_number()
            while self.log.version(f"{prefix}{last + 1}"):
                last += 1
            self._last_ids[prefix] = last
        self._last_ids[prefix] += 1
        self.log.start_stream(identifier := f"{prefix}{self._last_ids[prefix]}")
        return identifier

    def date(self, given: Day) -> Day:
        """The date of a change that is on no card."""
        self.dates.append(given or self.view.today)
        return self.dates[-1]

    def notice(self, text: str) -> None:
        if text not in self.notices:
            self.notices.append(text)

    @contextmanager
    def revocably(self) -> Iterator[None]:
        """Take back all of the operation if the block fails, so that it can be begun again."""
        assert self.operation is None, "only a whole operation can be taken back"
        connection, notices = self.log.connection, list(self.notices)
        try:
            with connection.begin_nested():
                yield
        except Exception:
            self.log = Log(connection)
            self.view = View(connection, self.log)
            self.operation, self._opening, self._last_ids = None, None, {}
            self.notices, self.dates, self.dependents = notices, [], []
            raise

    def change_view(self) -> None:
        """Take a new view in the middle of a long operation, as one holds all that it has read."""
        for projection in PROJECTIONS:
            earlier = self._earlier.setdefault(projection, {})
            for identifier, document in self.view[projection].before.items():
                earlier.setdefault(identifier, document)
        self.view = View(self.view.connection, self.log)

    def whole_view(self) -> View:
        """The view at the end, knowing what each document was before the whole operation."""
        for projection, earlier in self._earlier.items():
            self.view[projection].before.update(earlier)
        return self.view
