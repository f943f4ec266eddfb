"""Playing trials on all the processor's cores. Each worker imports this, so it stays light."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from dataclasses import dataclass

from league.errors import LeagueError
from league.games.engine.trials import Trial
from league.games.engine.verdict import Verdict

MAX_WORKERS = 61  # Windows allows no more

_PART = 200
"""Wrestlers' matches in a worker's turn: few enough that Ctrl-C never waits long."""
_PARTS_FOR_A_WORKER = 5
"""Less work than this is done sooner than a process is started."""

Watcher = Callable[[Iterable[list[Verdict]], int], Iterable[list[Verdict]]]
"""Given the parts as they finish and their number, passes them on."""


@dataclass(frozen=True, slots=True)
class Cores:
    """With no number of `workers`, as many as there are cores and work for."""

    workers: int | None = None
    watch: Watcher = lambda parts, _: parts

    def play(self, trials: Sequence[Trial], wrestlers: int = 2) -> list[list[Verdict]]:
        size = max(1, _PART // wrestlers)
        parts = [(i, part) for i, trial in enumerate(trials) for part in trial.in_parts(size)]
        wanted = self.workers or min(available_cores(), len(parts) // _PARTS_FOR_A_WORKER)
        verdicts: list[list[Verdict]] = [[] for _ in trials]
        with _playing([part for _, part in parts], min(wanted, len(parts), MAX_WORKERS)) as played:
            for (index, _), more in zip(parts, self.watch(played, len(parts)), strict=True):
                verdicts[index] += more
        return verdicts


def available_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


@contextmanager
def _playing(parts: Sequence[Trial], workers: int) -> Iterator[Iterator[list[Verdict]]]:
    if workers < 2:
        yield map(Trial.play, parts)
        return
    # Spawned everywhere, as on Windows and macOS, so no worker inherits a database connection.
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _become_a_worker)
    try:
        with _deaf_to_ctrl_c():
            played = pool.map(Trial.play, parts)
        yield played
    except BrokenProcessPool as error:
        raise LeagueError(
            "A process that was playing matches stopped.", "try again, or with --workers 1."
        ) from error
    finally:
        with _deaf_to_ctrl_c():
            pool.shutdown(cancel_futures=True)


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A process started meanwhile is born deaf, and so can't print a traceback as it loads."""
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
