"""Spreading work over the processor's cores. Each worker imports this, so it stays light."""

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from league.errors import Code, LeagueError
from league.remedies import mention

P = TypeVar("P")
R = TypeVar("R")

MAX_WORKERS = 61  # Windows allows no more

_PARTS_FOR_A_WORKER = 5
"""Less work than this is done sooner than a process is started."""


def available_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


@contextmanager
def spread(
    work: Callable[[P], R], parts: Sequence[P], workers: int | None, *, humble: bool = False
) -> Iterator[Iterator[R]]:
    """The result of each part in order, from as many `workers` as are given or have cores and work.

    Workers begin at once. A lone one is this process, which does each part as it is asked for.
    `humble` work is all done by one other process, at low priority. A part should be so short that
    Ctrl-C can wait for it.
    """
    wanted = workers or min(available_cores(), len(parts) // _PARTS_FOR_A_WORKER)
    count = 1 if humble else min(wanted, len(parts), MAX_WORKERS)
    if count < 2 and not humble:
        yield map(work, parts)
        return
    # Spawned everywhere, as on Windows and macOS, so no worker inherits a database connection.
    spawn = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(count, spawn, _become_a_worker, (humble,))
    try:
        with _ignoring_ctrl_c():
            results = pool.map(partial(_do_part, work), parts)
        yield results
    except BrokenProcessPool as error:
        raise LeagueError(
            "A process that was sharing the work stopped.",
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


def _become_a_worker(humble: bool) -> None:
    if humble and hasattr(os, "nice"):
        os.nice(5)
    gc.set_threshold(10_000, 1, 1)  # seldom but in full, as a part leaves large cycles behind
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_parent, daemon=True).start()


def _do_part(work: Callable[[P], R], part: P) -> R:
    result = work(part)
    if not gc.get_freeze_count():  # what the first part loaded stays, so never look at it again
        gc.collect()
        gc.freeze()
    return result


def _end_with_the_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
