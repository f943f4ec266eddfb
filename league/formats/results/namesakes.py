"""Telling apart the people whom a file gives one name and different ids."""

import re
from collections.abc import Sequence
from dataclasses import replace

from league.formats.name_limit import NameLimit
from league.formats.notation.bookings import TypedSide
from league.formats.reading import Reading
from league.formats.results.rows import Entry, Vocabulary
from league.names import name_key

_FOOTNOTES = "*†‡"
_UNMASKED = re.compile(r"\?+ \((.+)\)")  # a mystery entrant, and who it turned out to be


class Names:
    """Gives each name in a file its spelling in the league. A second namesake is `Name (id)`."""

    def __init__(self, vocabulary: Vocabulary, limit: NameLimit, reading: Reading) -> None:
        self._vocabulary, self._limit, self._reading = vocabulary, limit, reading
        self._first_ids: dict[str, str] = {}

    def sides(self, entry: Entry, sides: Sequence[TypedSide]) -> tuple[TypedSide, ...]:
        ids = list(entry.ids)
        return tuple(self._side(entry.line, side, ids) for side in sides)

    def _side(self, line: int, side: TypedSide, ids: list[tuple[str, str]]) -> TypedSide:
        spelling, count = self._vocabulary.words.spelling, self._limit.count
        team = spelling(side.team) if side.team else None
        names = count(line, (self._person(line, name, ids) for name in side.names))
        managers = count(line, filter(None, map(spelling, side.managers)))
        team = count(line, [team])[0] if team else None
        return replace(side, names=names, team=team, managers=managers)

    def _person(self, line: int, name: str, ids: list[tuple[str, str]]) -> str:
        if name.startswith("?") and (unmasked := _UNMASKED.fullmatch(name)):
            name = unmasked[1]
        if name[-1] in _FOOTNOTES and name not in self._vocabulary.names:
            name = name.strip(f"{_FOOTNOTES} ") or name
        if linked := next((pair for pair in ids if pair[0] == name), None):
            ids.remove(linked)
            name = self._by_id(line, *linked)
        return self._vocabulary.words.spelling(name) or name

    def _by_id(self, line: int, name: str, mark: str) -> str:
        other = f"{name} ({mark})"
        if other in self._vocabulary.names:
            return other
        if self._first_ids.setdefault(name_key(name), mark) == mark:
            return name
        hint = "if they are one person, merge them afterwards."
        message = f"The file has a second {name}, who is called {other}."
        self._reading.notes.once(line, message, hint)
        self._reading.namesakes.add(other)
        return other
