"""Deciding whether `Slate, Juno` is two wrestlers, or one with the surname first."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from league.errors import Code, LeagueError
from league.formats.notation.phrases import KnownNames
from league.formats.reading import R, Reading
from league.names import name_key
from league.remedies import do

_PARTICLE = r"(?:v[ao]n|de[lnr]?|d[aiu]|dos|l[ae]|st\.?) "
_SURNAME_FIRST = re.compile(rf"(?:{_PARTICLE})*[^\s,]+, ?[^\s,]+(?: \w\.?)?", re.I)


class _Pair(NamedTuple):
    """Two names with only a comma between them, as `typed`."""

    line: int
    typed: str
    first: str
    second: str

    @property
    def turned(self) -> str:
        return f"{self.second} {self.first}"


def surname_last(name: str) -> str | None:
    """`Juno Slate` for `Slate, Juno`."""
    surname, *given = name.split(",")
    return f"{given[0].strip()} {surname}" if len(given) == 1 else None


class Commas:
    """The pairs of names in one reading of a file, and the evidence about them."""

    def __init__(self, reading: Reading, known: KnownNames) -> None:
        self._reading, self._known = reading, known
        self._pairs: list[_Pair] = []
        self._in_teams: set[_Pair] = set()
        self._apart: set[str] = set()
        """The names that the file has outside any pair."""
        self._lists = 0
        self.in_notation: set[int] = set()
        """The lines that are written as results, where a comma is known to join partners."""

    def see(self, line: int, text: str, names: Sequence[str], several: bool = False) -> None:
        """Take a row's names as they were read. `several` if its kind of match needs a list."""
        pairs = []
        for run in _runs(text, names):
            if len(run) == 2 and any(" " not in name for name in run):
                spaced = ", ".join(run)
                pairs.append(_Pair(line, spaced if spaced in text else ",".join(run), *run))
            else:
                self._apart.update(map(name_key, run))
                self._lists += len(run) > 1
        self._pairs += pairs
        if several and len(names) <= 2 * len(pairs) + 2 and len(pairs) <= 2:
            self._in_teams.update(pairs)

    def learn(self) -> bool:
        """Give the file's words each pair that is one person, and say whether there was any."""
        words, found = self._reading.words, False
        surnames_first = not self._lists_prevail() and any(
            name_key(surname_last(word) or "") == name_key(meaning) != ""
            for word, meaning in words.given()
        )
        for pair in (pair for pair in self._pairs if pair.typed not in words):
            if self._is_named(pair.first) and self._is_named(pair.second):
                continue
            if self._is_named(pair.turned) or (surnames_first and self._is_open(pair)):
                words.learn(pair.typed, pair.turned)
            elif self._is_named(pair.typed):
                words.learn(pair.typed, pair.typed)
            found |= pair.typed in words
        return found

    def faulty(self) -> set[int]:
        """Say what was decided, and give the lines on which nothing decides."""
        reading, said, lines = self._reading, set(), set[int]()
        for typed, name in reading.words.learned.items():
            if typed != name:
                hint = do("if they are two, undo this and say so", word=_as_two(typed))
                reading.notes.add(None, f'"{typed}" is taken for {name}.', hint + ".")
        as_lists, noted = self._lists_prevail() or self._told_of_lists(), False
        for pair in filter(self._is_open, self._pairs):
            one = f"{pair.typed}={pair.turned}"
            joins = as_lists or pair.line in self.in_notation
            if _SURNAME_FIRST.fullmatch(pair.typed) and not joins:
                if pair.line not in lines and (reading.sets_aside or pair.typed not in said):
                    reading.problems.add(pair.line, _either(pair))
                said.add(pair.typed)
                lines.add(pair.line)
            elif not noted:
                message = f'"{pair.typed}" and the like are taken for two wrestlers.'
                remedy = do("if it is one, undo this and give the name", word=one)
                reading.notes.add(pair.line, message, remedy + ".")
                noted = True
        return lines

    def _is_named(self, name: str) -> bool:
        return name_key(name) in self._apart or name in self._known

    def _is_open(self, pair: _Pair) -> bool:
        return not (pair in self._in_teams or any(map(self._is_named, (pair.first, pair.second))))

    def _lists_prevail(self) -> bool:
        """Whether the file's commas more often part full names than leave a doubt."""
        doubts = (p for p in self._pairs if _SURNAME_FIRST.fullmatch(p.typed) and self._is_open(p))
        return self._lists >= max(1, sum(1 for _ in doubts))

    def _told_of_lists(self) -> bool:
        words = self._reading.words
        return any(pair.first in words or pair.second in words for pair in self._pairs)


def with_commas_settled(
    reading: Reading, known: KnownNames, read: Callable[[Commas], list[R]]
) -> list[R]:
    """The rows that `read` gives. It runs again if the whole file shows a pair to be one."""
    rows = read(commas := Commas(reading, known))
    if commas.learn():
        rows.clear()
        reading.start()
        rows = read(commas := Commas(reading, known))
    faulty = commas.faulty()
    return [row for row in rows if row.line not in faulty]


def _runs(text: str, names: Sequence[str]) -> Iterator[list[str]]:
    """The names, grouped where the text has a comma between them. `A, B & C` is one group."""
    if "," not in text:
        yield from ([name] for name in names)
        return
    commas = [f"{a}, {b}" in text or f"{a},{b}" in text for a, b in pairwise(names)] + [False]
    run: list[str] = []
    for place, name in enumerate(names):
        run.append(name)
        last = len(run) > 1 and place + 1 < len(names) and not commas[place + 1]
        closes = last and any(f"{name} {j} {names[place + 1]}" in text for j in ("&", "and"))
        if not (commas[place] or closes):
            yield run
            run = []


def _as_two(typed: str) -> str:
    return f"{typed}={' & '.join(map(str.strip, typed.split(',')))}"


def _either(pair: _Pair) -> LeagueError:
    return LeagueError(
        f'"{pair.typed}" could be one wrestler, surname first, or two.',
        do("say that such names are one", word=f"{pair.typed}={pair.turned}")
        + ", or "
        + do("that they are two", word=_as_two(pair.typed))
        + ".",
        Code.AMBIGUOUS,
    )
