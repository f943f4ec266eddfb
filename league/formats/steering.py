"""What the GM says about a file, so that it need not be edited."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from league.errors import BadUsage
from league.formats.notation.endings import read_ending
from league.formats.output_file import OutputFile
from league.games.engine.verdict import Finish
from league.names import name_key


class FileOrder(StrEnum):
    OLDEST_FIRST = "oldest-first"
    NEWEST_FIRST = "newest-first"


@dataclass(frozen=True, slots=True)
class Steering:
    """How to read a file. `column` is `FIELD=HEADER`, and `word` is `WORD=MEANING`."""

    column: Sequence[str] = ()
    word: Sequence[str] = ()
    sheet: str | None = None
    order: FileOrder | None = None
    set_aside: OutputFile | None = None

    def columns(self) -> Iterator[tuple[str, str]]:
        """Each field with its header, which is empty if no column holds that field."""
        for given in self.column:
            field, sign, header = given.partition("=")
            if not sign or not field.strip():
                hint = 'write it as "FIELD=HEADER", such as "finish=How it ended".'
                raise BadUsage(f'"{given[:100]}" does not pair two names.', hint, field="column")
            yield field.strip(), header.strip()


class Words:
    """The GM's meanings for a file's words: a finish, or else the right spelling of a name."""

    def __init__(self, given: Sequence[str]) -> None:
        self._meanings: dict[str, tuple[str, str]] = {}
        self._met: set[str] = set()
        self.learned: dict[str, str] = {}
        """The names whose meaning the GM didn't give, but the file or the league showed."""
        for pair in given:
            half = len(pair) // 2  # a name that is kept as it is may hold the sign itself
            kept = pair[half : half + 1] == "=" and pair[:half] == pair[half + 1 :]
            parts = (pair[:half], "=", pair[:half]) if kept else pair.rpartition("=")
            word, sign, meaning = (part.strip() for part in parts)
            if not sign or not word:
                hint = 'write it as "WORD=MEANING", such as "curfew=draw".'
                raise BadUsage(f'"{pair[:100]}" does not pair two words.', hint, field="word")
            listed = [name.strip() for name in word.split(",")]
            if len(listed) > 1 and name_key(" & ".join(listed)) == name_key(meaning):
                # `A, B=A & B` says that each is a name, where any other meaning is one name.
                self._meanings |= {name_key(name): (name, name) for name in listed}
            else:
                self._meanings[name_key(word)] = word, meaning
        finishes = "|".join(re.escape(w) for w, m in self._meanings.values() if is_finish(m))
        self._in_ending = finishes and re.compile(
            rf"(?: (?:by|via|with|to|in)(?: an?| the)? +|[-–—(,] *)({finishes})"
            r"(?=\s*(?:$|[-–—()\[.,]|(?:in|at|to) ))",
            re.I,
        )

    def __contains__(self, word: str) -> bool:
        return bool(self._meanings) and name_key(word) in self._meanings

    def given(self) -> list[tuple[str, str]]:
        return [pair for pair in self._meanings.values() if pair[0] not in self.learned]

    def learn(self, name: str, meaning: str) -> None:
        self._meanings[name_key(name)], self.learned[name] = (name, meaning), meaning
        self._met.add(name_key(name))

    def meaning(self, word: str) -> str:
        """What a whole cell means, which is itself unless the GM has said."""
        if word not in self:
            return word
        self._met.add(key := name_key(word))
        return self._meanings[key][1]

    def spelling(self, name: str) -> str:
        """The name of a wrestler, a team or a belt. A word for a finish renames nobody."""
        if name in self and is_finish(self._meanings[name_key(name)][1]):
            return name
        return self.meaning(name)

    def in_result(self, line: str) -> str:
        """A result line with the GM's finishes in place of the file's."""
        if not self._in_ending:
            return line
        return self._in_ending.sub(
            lambda found: found[0].removesuffix(found[1]) + self.meaning(found[1]), line
        )

    def names(self) -> list[str]:
        """The words and meanings that are names, each of which is to be read whole."""
        pairs = (pair for pair in self._meanings.values() if not is_finish(pair[1]))
        return [name for pair in pairs for name in pair if name]

    def unmet(self) -> list[tuple[str, str]]:
        return [pair for key, pair in self._meanings.items() if key not in self._met]


def is_finish(word: str) -> bool:
    ending = read_ending(word)
    return bool(ending and ending.finish)


FINISHES = ", ".join(finish.label for finish in Finish)
