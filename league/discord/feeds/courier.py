"""Keeping every feed up with the league. Each has a task, so none holds up another."""

import asyncio
import logging
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

import aiohttp
import discord

from league import clock
from league.app import Database, reading
from league.app.chat.binding import Binding, binding_of
from league.app.chat.memory import Replaced, remembered, take_charge
from league.app.contests import contests_in_play
from league.app.watching import Growth, growth_since
from league.discord.feeds.feed import Feed
from league.discord.feeds.inbox import Notices, Office
from league.discord.feeds.news import News
from league.discord.feeds.outbox import PREFIX, Outbox
from league.discord.feeds.ring import Ring
from league.errors import LeagueError
from league.reports.phrasing import sentence

OUTAGES = (discord.HTTPException, aiohttp.ClientError, OSError)
"""How a call to Discord can fail, once the library has waited out rate limits and retried."""

_RETRY = timedelta(seconds=15)
_CHECK_EVERY = timedelta(minutes=10)
_SAVE_AFTER = timedelta(seconds=30)

_log = logging.getLogger("league")


@dataclass
class _Round:
    """A feed's outbox, and when it next needs seeing to."""

    outbox: Outbox[Any]
    task: asyncio.Task[None] | None = None
    behind: bool = True
    checking: bool = True
    save_at: datetime | None = None
    retry_at: datetime | None = None
    trouble: str = ""


class Courier:
    def __init__(self, client: discord.Client, database: Database) -> None:
        self._client, self._database = client, database
        self.binding: Binding | None = None
        self._rounds: dict[str, _Round] = {}
        self._head, self._polling, self._checked = 0, asyncio.Lock(), clock.now()
        self._unreachable, self._lease = False, ""
        self.replaced: Replaced | None = None

    async def start(self) -> None:
        self._lease = await asyncio.to_thread(take_charge, self._database)
        await self.poll()

    @property
    def troubles(self) -> list[str]:
        return sorted({one.trouble for one in list(self._rounds.values()) if one.trouble})

    async def poll(self, everything: bool = False) -> None:
        """Start whatever is due. After a command, `everything` looks beyond the log as well."""
        async with self._polling:
            try:
                grown, contests = await asyncio.to_thread(self._look, everything)
            except LeagueError as error:
                if not self._unreachable:
                    _log.warning("The bot is held up: %s", error.message)
                self._unreachable = True
                return
        self._unreachable = False
        if self.binding is None:
            return
        feeds: list[Feed[Any]] = [News(), Office(lambda: self.troubles), Notices()]
        for feed in (*feeds, *map(Ring, contests)):
            self._add(feed)
        if self._checked + _CHECK_EVERY <= clock.now():
            self.look_again()
        for name, one in list(self._rounds.items()):
            touched = bool(grown and grown.touches(name)) and one.outbox.head != self._head
            one.behind |= everything or touched
            one.retry_at = None if everything else one.retry_at
            self._start(one)

    def played_in(self, contest: str) -> None:
        """Bring one thread up to date at once."""
        if one := self._rounds.get(contest):
            one.behind, one.retry_at = True, None
            self._start(one)

    def look_again(self) -> None:
        """Something may have been deleted without the bot's hearing of it."""
        self._checked = clock.now()
        for one in self._rounds.values():
            one.behind = one.checking = True

    def _look(self, everything: bool) -> tuple[Growth | None, list[str]]:
        """How the log has grown, and the contests that may need a feed."""
        head, growth = growth_since(self._database, self._head)
        grown, contests = growth if head != self._head else None, []
        known = grown is None or (grown.contests and grown.contests <= self._rounds.keys())
        if everything or not (known and self.binding):
            with reading(self._database) as view:
                self.binding = binding_of(view)
                contests = [contest.id for contest in contests_in_play(view)]
                # A match may have ended with some of it yet to be told.
                contests += (name.removeprefix(PREFIX) for name in remembered(view, PREFIX))
        self._head = head
        return grown, contests

    def _add(self, feed: Feed[Any]) -> None:
        if feed.name not in self._rounds:
            self._rounds[feed.name] = _Round(
                Outbox(self._client, self._database, self._lease, feed)
            )

    def _start(self, one: _Round) -> None:
        now = clock.now()
        one.behind |= bool(one.outbox.wake and one.outbox.wake <= now)
        due = one.behind or (one.save_at and one.save_at <= now)
        resting = one.retry_at and now < one.retry_at
        if due and not resting and self._client.is_ready() and (not one.task or one.task.done()):
            one.task = asyncio.create_task(self._see_to(one))

    async def _see_to(self, one: _Round) -> None:
        try:
            await self._catch_up(one)
        except Replaced as error:
            self.replaced = error
            await self._client.close()
        except LeagueError as error:
            self._hold(one, f"{error.message} {sentence(error.hint)}")
        except OUTAGES as error:
            self._hold(one, f"Discord did not take a post: {str(error) or 'it was too slow'}.")
        except Exception:
            if not one.trouble:
                await self._client.on_error("feed")
            self._hold(one, "Something went wrong in the bot. Its output says what.")
        else:
            one.trouble = ""

    async def _catch_up(self, one: _Round) -> None:
        outbox = one.outbox
        while one.behind and self.binding:
            checking, one.behind, one.checking = one.checking, False, False
            await outbox.catch_up(self.binding, checking)
        if outbox.unsaved and one.save_at is None:
            one.save_at = clock.now() + _SAVE_AFTER
        elif one.save_at and one.save_at <= clock.now():
            await asyncio.to_thread(outbox.save)
            one.save_at = None
            if outbox.finished and not one.behind:
                del self._rounds[outbox.feed.name]

    def _hold(self, one: _Round, trouble: str) -> None:
        if trouble not in self.troubles:
            _log.warning("%s Nothing is lost, and the bot will try again.", trouble)
        one.behind = one.checking = True
        one.trouble, one.retry_at = trouble, clock.now() + _RETRY
