"""How a page is declared: a template, and the reports that fill it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from league.projections.view import View

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class LazyPart:
    """The costly part of a page, read from the dice of a match or fight.

    A build reads it again only when the log has more to say of its `subjects` and their takes, or
    the rest of the page has changed. So it may draw on nothing else, not even to link a name.
    """

    subjects: tuple[str, ...]
    read: Callable[[], object]


@dataclass(frozen=True, slots=True)
class Page:
    """A `live` page keeps itself up to date when it is served."""

    template: str
    shows: Mapping[str, object]
    play: LazyPart | None = None
    live: bool = False


@dataclass(frozen=True, slots=True)
class Folder(Generic[T]):
    """A page for each of some things, which `listed` gives by the stem of its file's name.

    `find` gets one without listing them all, where they are many.
    """

    listed: Callable[[View], Mapping[str, T]]
    page: Callable[[View, T], Page]
    find: Callable[[View, str], T | None] | None = None

    def page_called(self, view: View, stem: str) -> Page | None:
        thing = self.find(view, stem) if self.find else self.listed(view).get(stem)
        return None if thing is None else self.page(view, thing)
