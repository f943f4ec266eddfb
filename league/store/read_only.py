"""Reading a SQLite league that this process may not write to, while another does.

Readers and writers meet in the -wal and -shm files, which are there only while a writer has the
league open. A reader that may not write can't make them, or would make ones that locked the GM out.
So it holds a shared lock on the league instead. League's writers fold the -wal file in only as they
close, and SQLite does that only if nobody holds such a lock: until then the file doesn't change.
"""

import os
import sqlite3
import struct
import sys
from pathlib import Path
from typing import IO

from league.store.diagnoses import BUSY


class ReadOnlyConnection(sqlite3.Connection):
    """A connection that holds the league's file still until it is closed."""

    held: IO[bytes]
    as_found: tuple[int, int] | None = None
    """The file's size and time, if it is being read without SQLite's own locks."""

    def close(self) -> None:
        super().close()
        self.held.close()

    def check_undisturbed(self, name: str) -> None:
        """Refuse what was read if a program that is not League has changed the file meanwhile."""
        if self.as_found and self.as_found != _size_and_time(self.held):
            raise BUSY._replace(cause="it changed while it was being read").refusal(f"use {name}")


def connect(path: Path, uri: str, timeout: float) -> ReadOnlyConnection:
    held = path.open("rb")
    try:
        _share(held)
        as_found, log = _size_and_time(held), Path(f"{path}-wal")
        is_whole = not (log.exists() and log.stat().st_size)
        connection = sqlite3.connect(
            f"{uri}?{'immutable=1' if is_whole else 'mode=ro'}",
            uri=True,
            timeout=timeout,
            isolation_level=None,
            factory=ReadOnlyConnection,
        )
    except BaseException:
        held.close()
        raise
    connection.held, connection.as_found = held, as_found if is_whole else None
    return connection


def _size_and_time(file: IO[bytes]) -> tuple[int, int]:
    status = os.fstat(file.fileno())
    return status.st_size, status.st_mtime_ns


def _share(file: IO[bytes]) -> None:
    """Take a shared lock that SQLite heeds, and that lasts until this very `file` is closed."""
    if sys.platform == "win32":
        return  # there a read-only file is so for everyone
    import fcntl

    if sys.platform == "linux":  # where SQLite doesn't see `flock`
        whole_file = struct.pack("hhqqi", fcntl.F_RDLCK, os.SEEK_SET, 0, 0, 0)
        fcntl.fcntl(file, fcntl.F_OFD_SETLKW, whole_file)
    else:
        fcntl.flock(file, fcntl.LOCK_SH)
