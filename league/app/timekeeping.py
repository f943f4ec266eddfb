"""Applying the deadlines that have passed: once, or for as long as a server or a bot runs."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from league import clock
from league.actions.access import reading
from league.actions.play import clocks
from league.actions.play.clocks import Timeout
from league.actions.unit_of_work import UnitOfWork
from league.app.contests import contests_in_play, find_contest
from league.app.done import Done
from league.app.executing import execute
from league.app.replies import Executed, Reply, said
from league.app.use_cases import Owners, command
from league.errors import LeagueError
from league.formats.document import Document, Line
from league.principals import CLOCK
from league.projections.view import View
from league.reports.history.versions import league_version
from league.reports.play.countdowns import countdown_of
from league.store.database import Database

_EVERY_SECONDS = 1.0
_LOG = logging.getLogger("league")


def _timed_out(done: Done, timeout: Timeout | None) -> Reply[Timeout | None]:
    if timeout is None:
        return said(None)
    contest = find_contest(done.view, timeout.match)
    lines = [Line(f"{done.summary}, so their standing orders answered.")]
    if contest.obstacle(done.view):
        return Reply(timeout, Document([*lines, *contest.result(done.view)]))
    if timeout.unseated:
        lines.append(Line("They have missed too many in a row to be asked again.", "quiet"))
    return Reply(timeout, Document(lines))


@command("tick", _timed_out, owners=Owners(("match",), previews=True))
def _expire(work: UnitOfWork, match: str) -> Timeout | None:
    """Apply one deadline. It is in no catalog, so that only the clock runs it."""
    return clocks.expire(work, find_contest(work.view, match))


def deadlines(view: View) -> dict[str, datetime]:
    """When each running clock runs out, by its match or fight."""
    takes = (contest.in_play(view) for contest in contests_in_play(view))
    running = {logged.contest: countdown_of(view.log, logged) for logged in takes}
    return {contest: one.deadline for contest, one in running.items() if one and one.deadline}


def expire(database: Database, contest: str, dry_run: bool = False) -> Executed:
    """Apply a contest's deadline if, once the lock is held, no answer has got there first."""
    return execute(database, _expire, {"match": contest}, by=CLOCK, dry_run=dry_run)


class Timekeeper:
    """Remembers the deadlines until the log grows. Any number may keep one league's time."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._version: bytes | None = None
        self._deadlines: dict[str, datetime] = {}
        self._reported: set[str] = set()

    async def run(self) -> None:
        """Tick every second, until cancelled."""
        while True:
            await asyncio.to_thread(self.tick)
            await asyncio.sleep(_EVERY_SECONDS)

    def tick(self) -> None:
        with self._carrying_on(), reading(self._database) as view:
            if (version := league_version(view)) != self._version:
                self._version, self._deadlines = version, deadlines(view)
        for contest, deadline in self._deadlines.items():
            if deadline <= clock.now():
                with self._carrying_on():
                    expire(self._database, contest)

    @contextmanager
    def _carrying_on(self) -> Iterator[None]:
        """A league that is busy or out of reach is tried again, and said to be so once.

        So is a fault in one match, which must not stop the clock in the others.
        """
        try:
            yield
        except Exception as error:
            ours = isinstance(error, LeagueError)
            if (cause := str(error)) not in self._reported:
                self._reported.add(cause)
                _LOG.warning("The clock is held up: %s", cause, exc_info=not ours)
