"""Whether any of a command's work has been saved, for a caller who must say so if it then fails."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass


@dataclass(slots=True)
class Saves:
    any: bool = False


# A command may commit many times, and far below whoever chooses its exit code.
_saves: ContextVar[Saves | None] = ContextVar("saves", default=None)


@contextmanager
def own_saves() -> Iterator[Saves]:
    """What is saved within the block, of which no outer block is told."""
    token = _saves.set(saves := Saves())
    try:
        yield saves
    finally:
        _saves.reset(token)


def note_save() -> None:
    if saves := _saves.get():
        saves.any = True
