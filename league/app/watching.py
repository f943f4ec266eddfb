"""Hearing that the log has grown: at once from this process, and from others by a poll."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import suppress
from dataclasses import dataclass

from league.errors import LeagueError
from league.projections.history import last_position
from league.projections.play import split_stream
from league.store.database import Database
from league.store.log import Log, from_position
from league.store.operations import OPERATIONS

POLL_SECONDS = 0.25


@dataclass(frozen=True, slots=True)
class Growth:
    """The matches and fights that were played in or, if `contests` is None, anything at all."""

    contests: frozenset[str] | None

    def touches(self, contest: str) -> bool:
        return self.contests is None or contest in self.contests


async def growth(database: Database) -> AsyncGenerator[Growth]:
    """First that anything may have changed, and then each time that something has.

    A process needs only one. Whatever happens while its reader is busy comes as one growth.
    """
    loop, woken, seen = asyncio.get_running_loop(), asyncio.Event(), 0
    with database.listening(lambda: loop.call_soon_threadsafe(woken.set)):
        while True:
            woken.clear()
            head, grown = await asyncio.to_thread(growth_since, database, seen)
            if head != seen:
                seen = head
                yield grown
            with suppress(TimeoutError):
                await asyncio.wait_for(woken.wait(), POLL_SECONDS)


def growth_since(database: Database, seen: int) -> tuple[int, Growth]:
    """The head is 0 while the league is out of reach, which is news both ways."""
    with suppress(LeagueError), database.transaction() as connection:
        log = Log(connection)
        head = last_position(log)
        streams = log.streams(from_position(seen + 1)) - {OPERATIONS} if 0 < seen < head else ()
        takes = [take for stream in streams if (take := split_stream(stream))]
        only_play = takes and len(takes) == len(streams)
        return head, Growth(frozenset(contest for contest, _ in takes) if only_play else None)
    return 0, Growth(None)
