"""Typed values out of one entry of a file, noting each fault instead of stopping at the first."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from league.errors import LeagueError
from league.formats.limits import LIST
from league.formats.problems import Problems
from league.formats.tabular.headers import ColumnNamer
from league.names import clean_name, near_names, word_key

T = TypeVar("T")

_WHOLE = re.compile(r"([-+]?)(\d{1,9}|[1-9]\d{0,2}(?:[,.' \xa0\u202f]\d{3}){1,2})(?:[.,]00?)?")
_SCIENTIFIC = re.compile(r"\d(?:\.\d{1,15})?[eE]\+?0?[0-8]")


def is_blank(cell: str) -> bool:
    """Whether a cell is empty, or says that it is."""
    return cell.strip("-–—−? ").casefold() in ("", "n/a")


def whole_number(value: object, what: str) -> int:
    """Read a whole number, such as `9`, `9.0` or `1,238`."""
    text = str(value).strip().replace("−", "-")
    if _SCIENTIFIC.fullmatch(text) and float(text).is_integer():
        return int(float(text))
    if found := _WHOLE.fullmatch(text):
        return int(found[1] + re.sub(r"\D", "", found[2]))
    raise LeagueError(
        f'The {what} is "{str(value)[:40]}", not a whole number.',
        "write it in digits.",
        value=value,
    )


def text_of(value: object, what: str) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise LeagueError(f"The {what} is not text.", "put it in double quotes.")
    return str(value)


def name_of(value: object, what: str) -> str:
    return clean_name(text_of(value, what), what)


def meant_for(word: str, ours: Iterable[str]) -> str | None:
    """Which of our keys this one is a slip of the fingers away from."""
    from rapidfuzz.distance import OSA

    key = word_key(word[:100]).rstrip("0123456789")
    slips = 1 if len(key) < 7 else 2
    return next(
        (our for our in ours if len(key) > 3 and OSA.distance(key, word_key(our)) <= slips), None
    )


def unknown_key(key: str, ours: Iterable[str]) -> LeagueError:
    ours = list(ours)
    near = near_names(key[:100], ours)
    hint = f"did you mean {near[0]}?" if near else f"the keys here are {', '.join(ours)}."
    return LeagueError(f'"{key[:100]}" is not a key that League knows.', hint)


class Fields:
    """One wrestler or one match: a row of a table, a TOML table or a JSON object."""

    def __init__(self, line: int | None, problems: Problems) -> None:
        self.line = line
        self.values: dict[str, Any] = {}
        self.sound = True
        self._problems = problems

    def take(self, entry: Mapping[str, Any], namer: ColumnNamer) -> list[str]:
        """Files each value under our name for its key, and returns the keys that are not ours."""
        others = []
        for key, value in entry.items():
            if (ours := namer(key[:100])) is None:
                others.append(key)
            elif ours in self.values:
                self.refuse(LeagueError(f"The {ours} is given twice.", f'remove "{key}".'))
            elif value is not None and value != "":
                self.values[ours] = value
        return others

    def refuse(self, error: LeagueError) -> None:
        self.sound = False
        self._problems.add(self.line, error)

    def get(self, key: str, read: Callable[[Any, str], T]) -> T | None:
        return self._read(self.values[key], key, read) if key in self.values else None

    def need(self, key: str, read: Callable[[Any, str], T], hint: str) -> T | None:
        if key not in self.values:
            self.refuse(LeagueError(f'"{key}" is missing.', hint))
        return self.get(key, read)

    def each(self, key: str, read: Callable[[Any, str], T]) -> tuple[T, ...]:
        """A list, of which one value alone needs no brackets."""
        values = self.values.get(key, [])
        values = values if isinstance(values, list) else [values]
        if len(values) > LIST.most:
            self.refuse(LeagueError(f'"{key}" has more than {LIST}.', LIST.hint))
            return ()
        found = (self._read(value, key, read) for value in values)
        return tuple(value for value in found if value is not None)

    def _read(self, value: object, key: str, read: Callable[[Any, str], T]) -> T | None:
        try:
            return read(value, key)
        except LeagueError as error:
            self.refuse(error)
            return None
