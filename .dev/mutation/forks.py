"""Running pytest in a forked process, which starts at once and leaves nothing behind."""

import gc
import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable, Sequence
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from typing import NoReturn

import pytest

OPTIONS = (
    *("--assert=plain", "--capture=no", "--basetemp=scratch", "-k", "not postgresql"),
    *("--disable-plugin-autoload", "-p", "no:cacheprovider", "-p", "no:faulthandler"),
    *("-qq", "--no-summary"),
)
LOOPED = "looped"
"""What comes of a fork that used up its processor time. A busy machine takes none of that."""
DIED = "died"
"""What comes of a fork that crashed or was killed, which says nothing about a mutant."""

_pipe_to_parent = -1


def forked(work: Callable[..., object], *arguments: object) -> object:
    """What `work` returns, or passes to `reply`, in a process of its own."""
    global _pipe_to_parent
    reading, writing = os.pipe()
    if child := os.fork():
        os.close(writing)
        with os.fdopen(reading, "rb") as pipe:
            answer = pipe.read()
        ending = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        if ending == -signal.SIGPROF:
            return LOOPED
        return DIED if ending else pickle.loads(answer)
    _pipe_to_parent = writing
    gc.freeze()  # or collecting would copy all of the parent's memory
    try:
        reply(work(*arguments))
    except SystemExit as stop:
        print(stop, file=sys.stderr)
    except Exception:
        traceback.print_exc(file=sys.__stderr__)
    finally:
        os._exit(1)


def reply(answer: object) -> NoReturn:
    allow(0)
    with os.fdopen(_pipe_to_parent, "wb") as pipe:
        pickle.dump(answer, pipe)
    os._exit(0)


def allow(cpu_seconds: float) -> None:
    """Kill this process once it has computed for so much longer. 0 lifts the limit."""
    signal.setitimer(signal.ITIMER_PROF, cpu_seconds)


def run_pytest(tests: Sequence[str], *plugins: object) -> bool:
    """Whether they all pass."""
    with redirect_stdout(StringIO()), redirect_stderr(StringIO()):
        return pytest.main([*OPTIONS, *tests], plugins) == pytest.ExitCode.OK
