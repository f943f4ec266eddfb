"""Commands in processes of their own, started quickly where the system can fork."""

import multiprocessing

FORKS = "forkserver" in multiprocessing.get_all_start_methods()
CONTEXT = multiprocessing.get_context("forkserver" if FORKS else "spawn")
if FORKS:
    CONTEXT.set_forkserver_preload(["tests.survival.workers"])


def apart(function, *arguments):
    """What a function returns, from a process whose limits and user it is free to change."""
    with CONTEXT.Pool(1) as pool:
        return pool.apply(function, arguments)
