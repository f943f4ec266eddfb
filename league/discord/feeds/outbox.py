"""Delivering a feed, each post once.

A batch is saved with its mark before any of it is sent. Whatever may or may not have gone when
the bot stopped is looked for among its own messages, and sent only if it isn't there.
"""

import asyncio
import secrets
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Generic

import discord

from league.app import Database, reading
from league.app.chat.binding import Binding
from league.app.chat.memory import forget, recall, remember
from league.discord.feeds import sending
from league.discord.feeds.feed import Feed, M
from league.discord.parts import Post
from league.discord.permissions import (
    FOR_MATCHES,
    FOR_POSTING,
    IN_THREADS,
    check_permissions,
    check_private,
)
from league.errors import Code, LeagueError

PREFIX = "feed:"

_CLOCKS_DIFFER = timedelta(minutes=10)
_MOST_STANDING = 500

# Discord's error codes.
_NO_MESSAGE = 10_008
_THREAD_IS_LOST = (10_003, 50_083, 160_005)  # deleted, archived for good, or locked


class _ThreadLostError(Exception):
    """The feed can't go on in its thread, though it could in a new one."""


@dataclass(frozen=True, slots=True)
class Standing:
    """A message that is to be taken down one day."""

    key: str
    channel: int
    message: int
    stays: str = ""


@dataclass
class Progress(Generic[M]):
    """How far a feed has got. Whatever is in the `queue` comes `after` that message's id."""

    mark: M | None = None
    queue: list[tuple[str, Post]] = field(default_factory=list)
    """Each with a nonce, by which Discord drops a second try at one that it has just taken."""
    standing: list[Standing] = field(default_factory=list)
    passed: list[Standing] = field(default_factory=list)
    after: int = 0
    thread: int | None = None
    parent: int = 0
    """The channel that the thread is in."""
    last: bool = False


class Outbox(Generic[M]):
    """One feed's saved mark and unsent posts. One task at a time may use it."""

    def __init__(
        self, client: discord.Client, database: Database, lease: str, feed: Feed[M]
    ) -> None:
        self._client, self._database, self._lease, self.feed = client, database, lease, feed
        self._kind = Progress[feed.mark_type]  # type: ignore[name-defined]
        self._progress: Progress[M] = Progress()
        self._loaded = self._in_doubt = False
        self.unsaved = False
        self.wake: datetime | None = None
        self.head = 0
        """Where the log ended when the feed last looked."""

    @property
    def finished(self) -> bool:
        return self._progress.last and not (self._progress.queue or self.unsaved)

    async def catch_up(self, binding: Binding, checking: bool) -> None:
        """Post what is new. If `checking`, look too that its thread and question are there."""
        if not self._loaded:
            await asyncio.to_thread(self._load)
        try:
            await self._deliver(binding)
            if checking:
                await self._check(binding)
            await asyncio.to_thread(self._compose, binding)
            await self._deliver(binding)
        except _ThreadLostError:
            await self._begin_again(binding)
        except discord.HTTPException as error:
            if not (self._progress.thread and error.code in _THREAD_IS_LOST):
                raise
            await self._begin_again(binding)

    def save(self) -> None:
        """Note what has been delivered. It can wait, as all that it saves is a search."""
        if self._progress.last and not self._progress.queue:
            forget(self._database, PREFIX + self.feed.name, self._lease)
        else:
            self._keep(self._progress)
        self.unsaved = False

    async def _begin_again(self, binding: Binding) -> None:
        self._progress = Progress(after=self._progress.after)
        await asyncio.to_thread(self._compose, binding)
        await self._deliver(binding)

    def _keep(self, progress: Progress[M]) -> None:
        remember(self._database, PREFIX + self.feed.name, self._kind, progress, lease=self._lease)

    def _load(self) -> None:
        with reading(self._database) as view:
            self._progress = recall(view, PREFIX + self.feed.name, self._kind) or Progress()
        self._loaded, self._in_doubt = True, bool(self._progress.queue)

    def _compose(self, binding: Binding) -> None:
        old = self._progress
        if (here := old.thread or self.feed.channel(binding.channels)) is None:
            return
        keys = {one.key for one in old.standing if one.channel == here or not self.feed.private}
        with reading(self._database) as view:
            batch = self.feed.compose(view, binding, old.mark, keys)
            head = view.log.head.position if view.log.head else 0
        passed = [s for s in old.standing if s.key in batch.passed or s.key not in keys]
        new = replace(
            old,
            mark=batch.mark,
            queue=[(secrets.token_hex(10), post) for post in batch.posts],
            standing=[one for one in old.standing if one not in passed][-_MOST_STANDING:],
            passed=old.passed + passed,
            last=batch.last,
        )
        if batch.posts or passed:
            lately = discord.utils.time_snowflake(discord.utils.utcnow() - _CLOCKS_DIFFER)
            new.after = max(new.after, lately)
            self._keep(new)
        self._progress, self.wake, self.head = new, batch.wake, head
        self.unsaved |= batch.last

    async def _deliver(self, binding: Binding) -> None:
        progress = self._progress
        while progress.queue and (place := self._place(binding)):
            nonce, post = progress.queue[0]
            found = await self._find(place, post) if self._in_doubt else None
            self._in_doubt = True  # until it is known to have gone
            message = found or await sending.send(place, post, nonce)
            if post.thread:
                await sending.start_thread(place, message, post.thread)
                progress.thread, progress.parent = message, place.id  # it has its message's id
            if post.key:
                progress.standing.append(Standing(post.key, place.id, message, post.stays))
            del progress.queue[0]
            progress.after, self.unsaved = message, True
            self._in_doubt = bool(found and progress.queue)
        while progress.passed:
            await self._take_down(progress.passed[0])
            del progress.passed[0]
            self.unsaved = True

    def _place(self, binding: Binding) -> discord.PartialMessageable | None:
        """Where the next post goes. Asking Discord for what it would refuse risks a ban."""
        chosen, thread = self.feed.channel(binding.channels), self._progress.thread
        if chosen is None:
            return None
        if thread is None:
            opens_one = any(post.thread for _, post in self._progress.queue)
            self._check_channel(chosen, FOR_MATCHES if opens_one else FOR_POSTING)
        else:
            try:
                self._check_channel(self._progress.parent, IN_THREADS)
            except LeagueError:
                self._check_channel(chosen, FOR_MATCHES)  # unless the GM has since named another
                raise _ThreadLostError from None
        return self._client.get_partial_messageable(thread or chosen, guild_id=binding.server)

    def _check_channel(self, identifier: int, needed: discord.Permissions) -> None:
        if not isinstance(channel := self._client.get_channel(identifier), discord.TextChannel):
            message = "A channel that the bot posts in is gone, or the bot has left the server."
            raise LeagueError(message, "choose another with /gm channels.", Code.NOT_FOUND)
        check_permissions(channel, needed)
        if self.feed.private:
            check_private(channel)

    async def _find(self, place: discord.PartialMessageable, post: Post) -> int | None:
        async for message in place.history(limit=None, after=discord.Object(self._progress.after)):
            own = message.author == self._client.user and not message.interaction_metadata
            if own and not message.is_system() and sending.became(post, message.content):
                return message.id
        return None

    async def _take_down(self, old: Standing) -> None:
        """One that can't be is left. Its buttons will say that they are out of date."""
        place = self._client.get_partial_messageable(old.channel)
        message = place.get_partial_message(old.message)
        try:
            await (message.edit(content=old.stays, view=None) if old.stays else message.delete())
        except discord.HTTPException as error:
            if error.status not in (400, 403, 404):
                raise

    async def _check(self, binding: Binding) -> None:
        progress = self._progress
        if not (progress.thread and progress.standing and (place := self._place(binding))):
            return
        thread = await self._client.fetch_channel(place.id)
        if isinstance(thread, discord.Thread) and thread.locked:  # its players are shut out too
            raise _ThreadLostError
        for one in list(progress.standing):
            try:
                await place.fetch_message(one.message)
            except discord.NotFound as error:
                if error.code != _NO_MESSAGE:
                    raise
                progress.standing.remove(one)
