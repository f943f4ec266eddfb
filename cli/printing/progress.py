"""A progress bar on stderr for long work, when someone is there to see it."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import TypeVar

from league.progress import watched_by

T = TypeVar("T")

PATIENCE = 0.7
"""Work that ends within this many seconds shows nothing."""

_REDRAW = 0.1
_BAR = 20


@contextmanager
def showing_progress() -> Iterator[None]:
    bar = _Bar()
    try:
        with watched_by(bar.watch if sys.stderr.isatty() else None):
            yield
    finally:
        bar.draw("")  # so that an error starts on a clean line


class _Bar:
    def __init__(self) -> None:
        self._width = 0

    def watch(self, items: Iterable[T], doing: str, total: int | None) -> Iterator[T]:
        start = monotonic()
        due = start + PATIENCE
        for done, item in enumerate(items):
            if (now := monotonic()) >= due:
                self.draw(f"{doing}  {_progress(done, total, now - start)}")
                due = now + _REDRAW
            yield item
        self.draw("")

    def draw(self, line: str) -> None:
        """Over the last, with no escape code, so that any terminal can show it."""
        if line or self._width:
            line = line[: _columns() - 1]  # one that wrapped couldn't be drawn over
            print(line.ljust(self._width), end="\r", file=sys.stderr, flush=True)
            self._width = len(line)


def _progress(done: int, total: int | None, seconds: float) -> str:
    if not total or not done:
        return f"{done:,} so far"
    share = min(done / total, 1)
    minutes, rest = divmod(round(seconds * (1 - share) / share), 60)
    return f"[{'#' * int(share * _BAR):.<{_BAR}}] {int(share * 100):3}%  {minutes}:{rest:02} left"


def _columns() -> int:
    try:
        return os.get_terminal_size(sys.stderr.fileno()).columns or 80
    except OSError:
        return 80
