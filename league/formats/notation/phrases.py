"""A typed line in which the known names are hidden, so that notation is sought only around them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from league.errors import LeagueError
from league.formats.limits import BRACKETS, NOTATION
from league.names import name_key

HIDDEN = "\ue000"

_BRACKETED = "\ue001"
_BRACKET = re.compile(r"[()\[\]]")
_TOKEN = re.compile(r"\w+|\S")
_INVISIBLE = re.compile("[\u200b\u2060\ufeff]")
# The notation's own words: a name may begin after one, or end before one.
_JOINTS = frozenset(
    {"and", "v", "vs", "versus", "with", "w", "formerly", "to", "by", "via", "in", "at", "for"}
    | {"def", "d", "defeat", "defeats", "defeated", "beat", "beats", "over", "lost", "loses"}
    | {"pins", "pinned", "submits", "submitted", "drew", "draw", "draws"}
    | {"went", "fought", "wrestled", "battled", "ended", "ends", "won", "wins", "against"}
)


@dataclass(frozen=True, slots=True)
class Phrase:
    """Part of a typed line. `mask` is `text` with each known name blotted out."""

    text: str
    mask: str

    def __getitem__(self, part: slice) -> "Phrase":
        return Phrase(self.text[part], self.mask[part])

    def strip(self) -> "Phrase":
        if self.mask == self.mask.strip():
            return self
        return self[len(self.mask) - len(self.mask.lstrip()) : len(self.mask.rstrip())]

    def outside_brackets(self) -> str:
        """The mask, with whatever is in brackets blotted out as well."""
        pieces, depth, done = [], 0, 0
        for bracket in _BRACKET.finditer(self.mask):
            opens, place = bracket[0] in "([", bracket.start()
            depth += 1 if opens else -1
            if not 0 <= depth <= BRACKETS.most:
                break
            if opens and depth == 1:
                pieces.append(self.mask[done : place + 1])
                done = place + 1
            elif depth == 0:
                pieces.append(_BRACKETED * (place - done))
                done = place
        if depth > BRACKETS.most:
            raise LeagueError(
                f'"{self.text[:200]}" has more than {BRACKETS}.', BRACKETS.hint, value=self.text
            )
        if depth:
            raise LeagueError(
                f'The brackets in "{self.text[:200]}" do not pair up.',
                "add or remove a bracket.",
                value=self.text,
            )
        return "".join(pieces) + self.mask[done:]

    def split(self, joint: re.Pattern[str]) -> list["Phrase"]:
        if not joint.search(self.mask):
            return [self.strip()]
        parts, start = [], 0
        for found in joint.finditer(self.outside_brackets()):
            parts.append(self[start : found.start()].strip())
            start = found.end()
        return [*parts, self[start:].strip()]


class KnownNames:
    """The league's wrestlers, aliases and teams. Build it once, and read many lines with it.

    `team_sizes` lets a bare team name count as its members when `and` is weighed.
    """

    def __init__(self, names: Iterable[str], team_sizes: Mapping[str, int] | None = None) -> None:
        self._sizes = {name_key(team): size for team, size in (team_sizes or {}).items()}
        self._names: set[tuple[str, ...]] = set()
        # Hashes take far less room than the words, and a chance match only costs one more look.
        self._openings: set[int] = set()
        self.add((*names, *self._sizes))

    def add(self, names: Iterable[str]) -> None:
        for words in map(_words, names):
            self._names.add(words)
            self._openings.update(hash(words[:n]) for n in range(1, len(words) + 1))

    def __contains__(self, name: str) -> bool:
        return _words(name) in self._names

    def size(self, name: str) -> int:
        return self._sizes.get(name_key(name), 1) if self._sizes else 1

    def phrase(self, text: str, keep_breaks: bool = False) -> Phrase:
        """A line with its known names masked.

        `keep_breaks` keeps the invisible characters that tell a name from markup.
        """
        if len(text) > NOTATION.most:
            raise LeagueError(f"The line has more than {NOTATION}.", NOTATION.hint, value=text)
        text = text if keep_breaks else _tidy(text)
        tokens = list(_TOKEN.finditer(text))
        mask = text
        for first, last in self._spans(_keys(text)):
            start, end = tokens[first].start(), tokens[last].end()
            mask = mask[:start] + HIDDEN * (end - start) + mask[end:]
        return Phrase(text, mask)

    def _spans(self, words: tuple[str, ...]) -> Iterator[tuple[int, int]]:
        """The first and last word of each known name: the longest that stands by itself."""
        start = 0
        while start < len(words):
            end, longest = start + 1, None
            if start == 0 or (words[start - 1] != ")" and _is_joint(words[start - 1])):
                while end <= len(words) and hash(words[start:end]) in self._openings:
                    if words[start:end] in self._names and (
                        end == len(words) or _is_joint(words[end])
                    ):
                        longest = end
                    end += 1
            if longest:
                yield start, longest - 1
            # What follows a name is notation, even if somebody is called that.
            start = (longest or start) + 1


def _tidy(text: str) -> str:
    if not text.isascii():
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    return " ".join(text.split())


def _words(name: str) -> tuple[str, ...]:
    return _keys(_tidy(name))


def _keys(text: str) -> tuple[str, ...]:
    if text.isascii():
        return tuple(_TOKEN.findall(text.lower()))
    return tuple(map(name_key, _TOKEN.findall(text)))


def _is_joint(word: str) -> bool:
    return word in _JOINTS or not word.isalnum()
