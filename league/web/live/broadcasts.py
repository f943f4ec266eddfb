"""Making a live view once for all who watch it. Each gets the latest, at their own pace."""

import asyncio
import logging
from collections.abc import AsyncGenerator, Callable, Collection, Hashable, Sequence
from contextlib import aclosing, suppress
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from fastapi.sse import KEEPALIVE_COMMENT, EventSourceResponse

from league import clock
from league.app import Database, View, reading
from league.app.watching import growth
from league.errors import Code, LeagueError, StoreError
from league.web import limits

T = TypeVar("T")

_QUIET_SECONDS = 15
"""A comment is sent this often, so that a proxy doesn't take a quiet stream for a dead one."""
_ADMITTED_SECONDS = 15


@dataclass(frozen=True, slots=True)
class Frame(Generic[T]):
    """One state of a view. Play in any of its `contests` outdates it, as any fact does."""

    content: T
    contests: Collection[str]


@dataclass(eq=False)
class _Channel:
    make: Callable[[View], Frame[Any]]
    owner: str | None
    latest: Frame[Any] | LeagueError | None = None
    viewers: set[asyncio.Event] = field(default_factory=set)
    """Each is set when there is a new frame. Nothing queues, so a stalled viewer costs nothing."""
    behind: set[asyncio.Event] = field(default_factory=set)
    """The viewers who are due a frame: newcomers, or all of them after a change."""


class Broadcasts:
    """A server's live views. It watches the log only while someone is watching."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._channels: dict[Hashable, _Channel] = {}
        self._tasks: list[asyncio.Task[None]] = []
        self._wanted = asyncio.Event()
        self._facts = 0
        self._closed = False

    async def stream(
        self,
        key: Hashable,
        make: Callable[[View], Frame[T]],
        encode: Callable[[T], bytes],
        admit: Callable[[], object] | None = None,
        of: str | None = None,
    ) -> EventSourceResponse:
        """Those with the same `key` share frames. A refusal of the first is raised here.

        `encode` gives one viewer's bytes for a frame, or none. `admit` is called again whenever
        the viewer's right to watch may have changed. The screens `of` one person are counted apart.
        """
        most = limits.OWN_VIEWERS if of else limits.VIEWERS
        if sum(len(one.viewers) for one in self._channels.values() if one.owner == of) >= most:
            message = f"{most} {'of your ' if of else ''}screens are following the league already."
            raise LeagueError(message, "try again in a moment.", Code.BUSY)
        contents = self._follow(key, _Channel(make, of), admit)
        first = await anext(contents)

        async def events() -> AsyncGenerator[bytes]:
            async with aclosing(contents):
                yield b"retry: 1000\n" + (KEEPALIVE_COMMENT if first is None else encode(first))
                with suppress(LeagueError):  # the browser connects again, and is told then
                    async for content in contents:
                        yield KEEPALIVE_COMMENT if content is None else encode(content)

        return EventSourceResponse(events(), headers={"X-Accel-Buffering": "no"})

    def close(self) -> None:
        """End every stream, or the server would wait for them for ever."""
        self._closed = True
        for channel in self._channels.values():
            for viewer in channel.viewers:
                viewer.set()

    async def _follow(
        self, key: Hashable, new: _Channel, admit: Callable[[], object] | None
    ) -> AsyncGenerator[Any]:
        """Each frame's content, and None after a silence."""
        channel = self._channels.setdefault(key, new)
        channel.viewers.add(woken := asyncio.Event())
        if not self._tasks:
            self._wanted = asyncio.Event()
            self._tasks = [asyncio.create_task(job) for job in (self._watch(), self._produce())]
        admitted = self._epoch()
        self._owe(channel, {woken})  # a fresh one, as the others' may be a poll behind
        try:
            await woken.wait()
            while not self._closed:
                woken.clear()
                if admit and admitted != self._epoch():
                    admitted = self._epoch()
                    await asyncio.to_thread(admit)
                if isinstance(channel.latest, LeagueError):
                    raise channel.latest
                yield channel.latest.content if channel.latest else None
                while not await _within(woken, _QUIET_SECONDS):
                    yield None
            raise LeagueError("The server is stopping.", "try again in a moment.", Code.BUSY)
        finally:
            channel.viewers.remove(woken)
            if not channel.viewers:
                del self._channels[key]
            while self._tasks and not self._channels:
                self._tasks.pop().cancel()

    def _epoch(self) -> tuple[int, float]:
        """It changes with a fact, and with time, as a sign-in can end with nothing in the log."""
        return self._facts, clock.now().timestamp() // _ADMITTED_SECONDS

    def _owe(self, channel: _Channel, viewers: set[asyncio.Event]) -> None:
        channel.behind |= viewers
        self._wanted.set()

    async def _watch(self) -> None:
        async with aclosing(growth(self._database)) as growths:
            async for grown in growths:
                self._facts += grown.contests is None
                for channel in self._channels.values():
                    shown = channel.latest.contests if isinstance(channel.latest, Frame) else None
                    if shown is None or grown.contests is None or grown.contests & set(shown):
                        self._owe(channel, channel.viewers)

    async def _produce(self) -> None:
        while await self._wanted.wait():
            self._wanted.clear()
            due = {channel: channel.behind for channel in self._channels.values() if channel.behind}
            for channel in due:
                channel.behind = set()
            frames = await asyncio.to_thread(self._frames, list(due))
            for (channel, viewers), frame in zip(due.items(), frames, strict=True):
                channel.latest = frame
                for viewer in viewers:
                    viewer.set()

    def _frames(self, channels: Sequence[_Channel]) -> list[Frame[Any] | LeagueError]:
        """All from one snapshot, so that each document is read once."""
        try:
            with reading(self._database) as view:
                return [_frame(channel, view) for channel in channels]
        except LeagueError as error:
            return [error] * len(channels)


def _frame(channel: _Channel, view: View) -> Frame[Any] | LeagueError:
    try:
        return channel.make(view)
    except LeagueError as error:
        return error
    except Exception:  # one view's fault must not stop the others
        logging.getLogger(__name__).exception("A live view could not be made.")
        return StoreError("A live view could not be made.", "report the traceback above.")


async def _within(event: asyncio.Event, seconds: float) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
    return event.is_set()
