"""The standard streams, any of which may be closed or full, or have lost its reader."""

import errno
import io
import os
import sys
from typing import TextIO

ON_WINDOWS = sys.platform == "win32"


def prepare() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # it was closed, as by `>&-`
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115 - open until exit
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A file gets every character, whatever the locale; a terminal gets what it can show.
            to_file = not stream.isatty() and "PYTHONIOENCODING" not in os.environ
            stream.reconfigure(encoding="utf-8" if to_file else None, errors="replace")


def reader_has_left(error: OSError) -> bool:
    """Whether a write failed on a closed pipe, which Windows reports as an invalid argument."""
    on_windows = ON_WINDOWS and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or on_windows


def flush_or_discard(stream: TextIO) -> None:
    """Leave nothing waiting in a stream, or Python would fail to flush it and exit with 120."""
    try:
        stream.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
