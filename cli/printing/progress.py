"""A progress bar on stderr for long work, when someone is there to see it."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import TYPE_CHECKING, TypeVar

from league.progress import watched_by

from .messages import harmless, say

if TYPE_CHECKING:
    from rich.progress import Progress

T = TypeVar("T")

PATIENCE = 0.7
"""Work that ends within this many seconds shows nothing."""

_REDRAW = 0.1


@contextmanager
def showing_progress() -> Iterator[None]:
    display = _Display()
    try:
        with watched_by(display.watch if sys.stderr.isatty() else None):
            yield
    finally:
        display.show(None)  # so that an error starts on a clean line


class _Display:
    """The one line of the terminal on which bars take turns."""

    def __init__(self) -> None:
        self._shown: Progress | None = None

    def watch(self, items: Iterable[T], doing: str, total: int | None) -> Iterator[T]:
        bar, due = None, monotonic() + PATIENCE
        for done, item in enumerate(items):
            if (now := monotonic()) >= due:
                bar = bar or _bar(doing, total, done)
                bar.update(bar.task_ids[0], completed=done)
                self.show(bar)
                due = now + _REDRAW
            yield item
        if bar is self._shown:
            self.show(None)

    def show(self, bar: "Progress | None") -> None:
        if self._shown and self._shown is not bar:
            self._shown.live.stop()
        self._shown = bar
        if bar:
            bar.start()
            bar.refresh()


def _bar(doing: str, total: int | None, done: int) -> "Progress":
    from rich import progress  # slow to import, and most work is over before it is needed
    from rich.console import Console

    columns: list[progress.ProgressColumn | str] = [
        progress.TextColumn("{task.description} ", markup=False)
    ]
    if total is None:
        columns += ["{task.completed:,} so far"]
    elif total:
        columns += [progress.BarColumn(20), progress.TaskProgressColumn()]
        columns += [progress.TimeRemainingColumn(compact=True), "left"]
    bar = progress.Progress(
        *columns,
        console=Console(stderr=True),
        get_time=monotonic,
        transient=True,
        auto_refresh=False,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    bar.add_task(harmless(doing), total=total, completed=done)
    if not bar.console.is_interactive:  # rich draws nothing on a terminal that can't erase
        say(doing)
    return bar
