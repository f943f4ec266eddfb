"""The league's own calendar. A fact with no date counts from the beginning."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from datetime import date
from functools import cache
from typing import Any, Protocol, TypeVar, get_args, get_origin, get_type_hints

Day = date | None

FIRST_NIGHT = date(2027, 1, 8)
"""Where League itself starts a calendar: in a demo, or a season run with no date at all."""


class Dated(Protocol):
    @property
    def date(self) -> Day: ...


D = TypeVar("D", bound=Dated)


def day(when: Day) -> date:
    """A date that can be compared."""
    return when or date.min


def in_order(entries: Iterable[D], *new: D) -> tuple[D, ...]:
    """The entries sorted by date, and within a day as given."""
    return tuple(sorted((*entries, *new), key=lambda entry: day(entry.date)))


def with_entry(ordered: Sequence[D], new: D) -> tuple[D, ...]:
    """As `in_order`, without going through a long history that is in order already."""
    place = bisect_right(ordered, day(new.date), key=lambda entry: day(entry.date))
    return (*ordered[:place], new, *ordered[place:])


def up_to(entries: Iterable[D], when: Day) -> tuple[D, ...]:
    return tuple(entry for entry in entries if day(entry.date) <= day(when))


def last_day(*histories: Iterable[Dated]) -> Day:
    return max((entry.date for history in histories for entry in history), key=day, default=None)


def histories(document: object) -> dict[str, Any]:
    """A dataclass's tuples of dated entries, by field. One that is added later is found too."""
    kind: type = type(document)
    return {name: getattr(document, name) for name in _history_fields(kind)}


def histories_up_to(document: object, when: Day) -> dict[str, Any]:
    return {name: up_to(history, when) for name, history in histories(document).items()}


@cache
def _history_fields(kind: type) -> tuple[str, ...]:
    return tuple(
        name
        for name, hint in get_type_hints(kind).items()
        if get_origin(hint) is tuple and "date" in get_type_hints(get_args(hint)[0])
    )
