"""Playing simulations on all the processor's cores. Each worker imports this, so it stays light."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager

from league.errors import Code, LeagueError
from league.games.engine.simulations import Simulation
from league.games.engine.verdict import Verdict
from league.progress import tracked
from league.remedies import mention

MAX_WORKERS = 61  # Windows allows no more

_PART = 200
"""Wrestlers' matches in a worker's turn: few enough that Ctrl-C never waits long."""
_PARTS_FOR_A_WORKER = 5
"""Less work than this is done sooner than a process is started."""


def play_all(
    simulations: Sequence[Simulation], workers: int | None = None, wrestlers: int = 2
) -> list[list[Verdict]]:
    """Play each simulation. With no number of `workers`, as many as have cores and work."""
    size = max(1, _PART // wrestlers)
    parts = [
        (i, part) for i, simulation in enumerate(simulations) for part in simulation.in_parts(size)
    ]
    wanted = workers or min(available_cores(), len(parts) // _PARTS_FOR_A_WORKER)
    verdicts: list[list[Verdict]] = [[] for _ in simulations]
    distinct: dict[Verdict, Verdict] = {}  # a million matches end in only a few thousand ways
    with _playing([part for _, part in parts], min(wanted, len(parts), MAX_WORKERS)) as played:
        for (index, _), more in zip(parts, tracked(played, "Playing", len(parts)), strict=True):
            verdicts[index] += (distinct.setdefault(verdict, verdict) for verdict in more)
    return verdicts


def available_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


@contextmanager
def _playing(parts: Sequence[Simulation], workers: int) -> Iterator[Iterator[list[Verdict]]]:
    if workers < 2:
        yield map(Simulation.play, parts)
        return
    # Spawned everywhere, as on Windows and macOS, so no worker inherits a database connection.
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _become_a_worker)
    try:
        with _ignoring_ctrl_c():
            played = pool.map(Simulation.play, parts)
        yield played
    except BrokenProcessPool as error:
        raise LeagueError(
            "A process that was playing matches stopped.",
            "try again, or with " + mention("one worker", workers=1) + ".",
            Code.BUSY,
        ) from error
    finally:
        with _ignoring_ctrl_c():
            pool.shutdown(cancel_futures=True)


@contextmanager
def _ignoring_ctrl_c() -> Iterator[None]:
    """Ignore Ctrl-C, as a process started meanwhile then does, so it prints no traceback."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


def _become_a_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_parent, daemon=True).start()


def _end_with_the_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
