"""Long work says how far it has got, to whoever is watching. Usually nobody is."""

from collections.abc import Callable, Iterable, Iterator, Sized
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Protocol, TypeVar

T = TypeVar("T")


class Watcher(Protocol):
    def __call__(self, items: Iterable[T], doing: str, total: int | None) -> Iterable[T]:
        """The same items, counted as they go by."""


# Any command may have to migrate or rebuild first, so a parameter would go through all of them.
_watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


@contextmanager
def watched_by(watcher: Watcher | None) -> Iterator[None]:
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


def tracked(items: Iterable[T], doing: str, total: int | None = None) -> Iterable[T]:
    """The same items, counted for the watcher. Give their `total` if they have no length."""
    if (watcher := _watcher.get()) is None:
        return items
    return watcher(items, doing, len(items) if isinstance(items, Sized) else total)


@contextmanager
def stepping(doing: str, total: int | None = None) -> Iterator[Callable[..., bool]]:
    """A function to call at each step of work that calls back, rather than being looped over.

    A `total` of 0 says that the steps are not worth counting, as in a wait.
    """
    done = False
    steps = iter(tracked(iter(lambda: done, True), doing, total))
    next(steps)
    yield lambda *_: next(steps)
    done = True
    next(steps, None)  # the end, which is when a bar is taken down
