"""Counting the names in a file, which decide how much memory its import will take."""

from collections.abc import Iterable

from league.formats.input_file import InputFile
from league.formats.limits import MENTIONS, NAME_LETTERS, NAMES


class NameLimit:
    """A count of the names in a file, which refuses the file when there are too many."""

    def __init__(self, source: InputFile) -> None:
        self._source = source
        self._names: dict[str, str] = {}
        self._mentions = self._letters = 0

    def count(self, line: int, names: Iterable[str]) -> tuple[str, ...]:
        """The same names, as one shared copy of each however often the file spells it out."""
        shared = []
        for name in names:
            if name not in self._names:
                self._names[name] = name
                self._letters += len(name)
                self._source.check(NAMES, len(self._names), line)
                self._source.check(NAME_LETTERS, self._letters, line)
            shared.append(self._names[name])
        self._mentions += len(shared)
        self._source.check(MENTIONS, self._mentions, line)
        return tuple(shared)
