"""How a page is declared: a template, and the reports that fill it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, TypeVar

from league.app import View
from league.formats.file_names import safe_file_name
from league.reports.directory import Listing

R = TypeVar("R")

file_stem = lru_cache(maxsize=4096)(safe_file_name)


@dataclass(frozen=True, slots=True)
class LazyPart:
    """The costly part of a page, read from the dice of a match or fight.

    A build reads it again only when the log has more to say of its `subjects` and their takes, or
    the rest of the page has changed. So it may draw on nothing else, not even to link a name,
    unless that is spelled out in its `inputs`.
    """

    subjects: tuple[str, ...]
    read: Callable[[View], object]
    inputs: str = ""


@dataclass(frozen=True, slots=True)
class Page:
    """A template and what it shows. A `live` page keeps itself up to date when it is served."""

    template: str
    shows: Mapping[str, object]
    play: LazyPart | None = None
    live: bool = False


@dataclass(frozen=True, slots=True)
class Folder(Generic[R]):
    """A page for each entry in one part of the directory, in a file named after its name or id.

    Where the entries are many, `find` lists only those that an id could mean. `gone` gives a served
    page for an id that is no longer an entry's, as someone may have had that page open.
    """

    listed: Callable[[View], Iterable[Listing[R]]]
    page: Callable[[R], Page]
    by_name: bool = False
    find: Callable[[View, str], Iterable[Listing[R]]] | None = None
    gone: Callable[[View, str], Page | None] | None = None

    def entries(self, view: View, stem: str | None = None) -> dict[str, Listing[R]]:
        """The entries by the stem of their file's name: all, or at least the one with `stem`."""
        listed = self.find(view, stem) if stem and self.find else self.listed(view)
        return {file_stem(one.name) if self.by_name else one.id: one for one in listed}

    def former_entries(self, view: View) -> dict[str, Listing[R]]:
        """The entries by the stems of their other names, where no entry has that stem now."""
        present = self.entries(view) if self.by_name else {}
        former = {file_stem(name): one for one in present.values() for name in one.other_names}
        return {stem: one for stem, one in former.items() if stem not in present}

    def page_of(self, entry: Listing[R]) -> Page:
        return self.page(entry.report())
