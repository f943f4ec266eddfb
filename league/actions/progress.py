"""How a caller watches long work."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

T = TypeVar("T")


class Tracker(Protocol):
    def __call__(self, items: Iterable[T], doing: str, total: int | None = None) -> Iterable[T]:
        """The same items, counted as they go by."""


def unwatched(items: Iterable[T], doing: str, total: int | None = None) -> Iterable[T]:
    return items
