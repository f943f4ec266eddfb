"""One result of a file: as it was found, and as it is understood."""

import datetime
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from league.formats.notation.phrases import KnownNames
from league.formats.notation.result_lines import ResultLine
from league.formats.steering import Words

NO_DATE = "no date"
"""Stands for a missing date in a row that is set aside, which would else take the one above."""


@dataclass(frozen=True, slots=True)
class Vocabulary:
    """What the words of a file are read against."""

    names: KnownNames
    is_title: Callable[[str], bool]
    words: Words


@dataclass(slots=True)
class Entry:
    """A result's cells by field, without markup. `dated` is the line that gives its date, or 0.

    `ids` are the names that the row tells from their namesakes. `with_commas` are its cells of
    names that had a comma in the file, as others gain one when they are joined.
    """

    line: int
    dated: int
    card: str
    cells: Mapping[str, str]
    ids: tuple[tuple[str, str], ...] = ()
    faulty: bool = False
    with_commas: tuple[str, ...] = ()

    def __getitem__(self, field: str) -> str:
        return self.cells.get(field, "")


@dataclass(frozen=True, slots=True)
class ResultRow:
    """One result in a file. `titles` are those of its columns and of its result line together."""

    line: int
    date: datetime.date
    card: str
    result: ResultLine
    titles: tuple[str, ...] = ()
    match_type: str | None = None
    rules: str | None = None

    @property
    def names_its_card(self) -> bool:
        return self.card != nameless_card(self.date)


def nameless_card(day: datetime.date) -> str:
    return f"Card of {day}"
