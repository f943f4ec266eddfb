"""The unit of work: an operation's events go to the log, and its facts into the view."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any

from sqlalchemy import Connection

from league.events import Event
from league.facts import Fact
from league.names import clean_name, clean_text, storable
from league.principals import Principal
from league.projections.projection import PROJECTIONS, Projection
from league.projections.view import View
from league.promotion.calendar import Day
from league.promotion.matches import Later
from league.store.codec import as_stored
from league.store.log import Log
from league.store.operations import OPERATIONS, OperationOpened
from league.store.vault import Vault

if TYPE_CHECKING:
    from league.reports.play.take_cache import TakeCache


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
        self.at_risk: list[str] = []
        """Those that it will affect if a new take ends another way."""
        self.notices: list[str] = []
        """What the GM should know, though nothing was refused."""
        self.takes: TakeCache | None = None
        """The caller's own cache of the take in play, if it has one."""
        self.dates: list[Day] = []
        self.operation: int | None = None
        self._opening: OperationOpened | None = None
        self._last_ids: dict[str, int] = {}
        self._earlier: dict[Projection[Any], dict[str, Any]] = {}

    def open(self, summary: str, reason: str | None = None) -> None:
        """Say what the operation is. When one action calls another, the outer one's word stands."""
        why = "" if reason is None else clean_text(reason, "reason", 2_000)
        if self._opening is None:
            now = datetime.now(UTC).replace(microsecond=0)
            self._opening = OperationOpened(
                storable(summary),
                self.actor,
                now,
                why,
                self.command,
                self.by.account,
                self.by.role.name.lower(),
            )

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
