"""Playing simulations on all the processor's cores, or on a server's share of one."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import replace

from league.cores import spread
from league.errors import Code, LeagueError
from league.games.engine.simulations import Simulation
from league.games.engine.verdict import Verdict
from league.progress import tracked

_PART = 200
"""Wrestlers' matches in a worker's turn: few enough that Ctrl-C never waits long."""

MOST_RATIONED = 30_000
"""Matches times wrestlers, in one run for a caller elsewhere."""
_RATIONED = ContextVar("rationed", default=False)
_QUEUE = threading.BoundedSemaphore(6)
_TURN = threading.Lock()


@contextmanager
def rationed() -> Iterator[None]:
    """For a server: runs are small, and take turns in a process of their own at low priority."""
    if not _QUEUE.acquire(blocking=False):
        message = "Several people's trial matches are being played just now."
        raise LeagueError(message, "try again in a few seconds.", Code.TOO_MANY)
    token = _RATIONED.set(True)
    try:
        with _TURN:
            yield
    finally:
        _RATIONED.reset(token)
        _QUEUE.release()


def play_all(
    simulations: Sequence[Simulation], workers: int | None = None, wrestlers: int = 2
) -> list[list[Verdict]]:
    """Play each simulation. With no number of `workers`, as many as have cores and work."""
    matches, most = sum(len(one.numbers) for one in simulations), MOST_RATIONED // wrestlers
    if _RATIONED.get() and matches > most:
        message = f"That is {matches:,} matches in all, and a server plays at most {most:,}."
        raise LeagueError(message, "ask for fewer.", Code.TOO_LARGE, field="matches")
    size = max(1, _PART // wrestlers)
    parts = [
        (i, part) for i, simulation in enumerate(simulations) for part in simulation.in_parts(size)
    ]
    verdicts: list[list[Verdict]] = [[] for _ in simulations]
    distinct: dict[Verdict, Verdict] = {}  # a million matches end in only a few thousand ways
    to_play = [part for _, part in parts]
    with spread(_play_part, to_play, workers, humble=_RATIONED.get()) as played:
        for (index, _), more in zip(parts, tracked(played, "Playing", len(parts)), strict=True):
            verdicts[index] += (distinct.setdefault(verdict, verdict) for verdict in more)
    return verdicts


_latest_setups: Sequence[object] = ()


def _play_part(part: Simulation) -> list[Verdict]:
    """Play a part. A worker gets its setups afresh, so it reuses equal ones for their caches."""
    global _latest_setups
    known = _latest_setups
    _latest_setups = setups = known if known == part.setups else part.setups
    return replace(part, setups=setups).play()
