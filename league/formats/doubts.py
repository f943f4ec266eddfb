"""New names that are more likely a misreading than a newcomer."""

import re
from collections.abc import Iterable, Iterator, Sequence

from league.errors import Code, LeagueError
from league.formats.commas import surname_last
from league.formats.notation.endings import finishes_in
from league.formats.notation.result_lines import LABEL
from league.formats.reading import Reading
from league.names import name_key, word_key
from league.remedies import do

_UNDECIDED = r"tb[adc]|t\.b\.[adc]\.?|to be (?:announced|decided|determined)|n/a|[?\-–— ]+"
_PLACEHOLDER = re.compile(
    rf"{_UNDECIDED}|unknown(?: (?:wrestlers?|opponents?|team))?|none|null|nan|true|false|yes|no"
    r"|vacant|bye|def\.?|vs\.?|draw|no contest|(?:\d+ )?(?:others?|more)(?: \w+s)?"
    r"|#\w+[!?]|[-+][\d.]+|[0.:]+"
    r"|(?:mystery|surprise) (?:opponent|partner|entrant)|(?:winner|loser)s?(?: of .*)?",
)
_LEFTOVER = re.compile(
    r"(?<!\d)\d+:\d\d\b|\b\d+ ?(?:min|sec)(?:ute|ond)?s?\b(?! [a-z]{4})|\bhref="
    r"|https?://|\[\[.*|&\w+;|\btitle change|. match$|. match for |\w \w+ t?ko$"
    r"| (?:def\.|defeat(?:s|ed)?|vs\.?) "
    r"| (?:by|with an?|after an?|in an?|to an?) (?:\w+ ){0,4}"
    r"(?:pin\w*|sub\w*|dq|disq\w+|count\w*|ko)\b"
    r"|\((?:c|w/.*|pin\w*|sub\w*|dq|ko|co|nc|draw|count\W?out|winner|new .*)\)|[,:;(]$"
)
_PROSE = re.compile(
    r"(?: [a-z][\w'’,]*){7}|[a-z]{4}[.!?] \w+ [a-z]| (?:is|was|were|had|this|that|it) [a-z]"
    r"| (?:beats?|via|against) | clean(?:ly)?$"
)
# Real names have these too, as `911` and `Doink: The Clown` do, so the rest of the file decides.
_NUMBER = re.compile(r"[\d.]+")
_JOINT = re.compile(r": | [-–—] |(?<=\w\w)[/|](?=\w\w)")
_BRACKETED = re.compile(r" [(\[].*[a-z] [a-z].*[)\]]$")
_QUALIFIER = re.compile(r"(?<=\S) ?[(\[][^()\[\]]*[)\]]$")
_MOST_NUMBERS = 2
_BELT_WORDS = frozenset(
    {"the", "title", "titles", "championship", "championships", "champion", "champions", "belt"}
)
_SHORTEST_WITH_A_SLIP = 5


class Doubts:
    """Weighs new names of one kind against those that the league has, and those `in_file`."""

    def __init__(
        self, what: str, known: Sequence[str], reading: Reading, in_file: Iterable[str] = ()
    ) -> None:
        self._what = what
        self._vouched = set(map(name_key, (*reading.words.names(), *reading.namesakes)))
        self._notes, named = reading.notes, set(map(name_key, set(in_file)))
        numbers = sum(bool(_NUMBER.fullmatch(name)) for name in named)
        self._numbers_are_names = 0 < numbers <= min(_MOST_NUMBERS, len(named) / 2)
        self._names = named | set(map(name_key, known))
        self._alike: dict[str, str] = {}
        self._stems: dict[str, str] = {}
        for name in known:
            self._learn(name)

    def about(self, name: str) -> LeagueError | None:
        """What is wrong with a name that the league doesn't have, if anything."""
        if (key := name_key(name)) in self._vouched:
            return None
        number = _NUMBER.fullmatch(key)
        if _PLACEHOLDER.fullmatch(key) or (number and not self._numbers_are_names):
            return self._error(name, "a placeholder")
        if error := self.as_leftover(name) or self.as_a_variant(name) or self.as_a_namesake(name):
            return error
        if number or _JOINT.search(key) or _BRACKETED.search(key):
            hint = do("if that is wrong, undo this and give the right one", word=f"{name}=NAME")
            message = f'"{name[:200]}" is taken whole, as the name of one {self._what}.'
            self._notes.once(None, message, hint + ".")
        self._learn(name)
        return None

    def as_leftover(self, name: str) -> LeagueError | None:
        odd = _LEFTOVER.search(key := name_key(name)) or _PROSE.search(name)
        parts = _JOINT.split(key)
        joined = len(parts) > 1 and any(map(self._stands_alone, parts))
        leftover = (odd or joined) and key not in self._vouched
        return self._error(name, "a name with other text left in it") if leftover else None

    def as_undecided(self, name: str) -> LeagueError | None:
        """The one doubt about a name that stands alone in its cell, as on a roster."""
        undecided = re.fullmatch(_UNDECIDED, key := name_key(name)) and key not in self._vouched
        return self._error(name, "a placeholder") if undecided else None

    def as_a_variant(self, name: str) -> LeagueError | None:
        other = next(filter(None, map(self._alike.get, self._keys(name))), None)
        if other is None or name_key(name) in self._vouched | {name_key(other)}:
            return None
        return self._error(name, f'another spelling of "{other}"', other)

    def as_a_namesake(self, name: str) -> LeagueError | None:
        """The doubt about `Ed Fay (Raw)` beside `Ed Fay`, `Ed Fay (NXT)` or `Fay, Ed`."""
        other = self._stems.get(stem_of(name))
        if other is None or name_key(name) in self._vouched | {name_key(other)}:
            return None
        return self._error(name, f'the same person as "{other}"', other)

    def _stands_alone(self, part: str) -> bool:
        """Whether part of a name is another name, a label or a finish."""
        return part in self._names or bool(LABEL.search(part) or finishes_in(part))

    def _keys(self, name: str) -> Iterator[str]:
        """What a name shares with its variants: its letters, whatever stands between them."""
        yield from filter(None, [word_key(name)])

    def _learn(self, name: str) -> None:
        self._stems.setdefault(stem_of(name), name)
        for key in self._keys(name):
            self._alike.setdefault(key, name)

    def _error(self, name: str, cause: str, right: str = "NAME") -> LeagueError:
        return LeagueError(
            f'The new {self._what} "{name[:200]}" looks like {cause}.',
            do("give the right name", word=f"{name}={right}")
            + ", or "
            + do("keep it as it is", word=f"{name}={name}")
            + ".",
            Code.AMBIGUOUS,
        )


class BeltDoubts(Doubts):
    """A league has few belts, so one letter's difference in a word is enough for a doubt."""

    def as_a_variant(self, name: str) -> LeagueError | None:
        same = self._alike.get("".join(words := belt_words(name)))
        return None if same and belt_words(same) == words else super().as_a_variant(name)

    def as_a_namesake(self, name: str) -> None:
        """Each brand may have its own `World`."""

    def _keys(self, name: str) -> Iterator[str]:
        words = belt_words(name)
        yield "".join(words)
        for place, word in enumerate(words):
            if len(word) >= _SHORTEST_WITH_A_SLIP and word.isalpha():
                for slip in range(len(word)):
                    yield "".join(
                        [*words[:place], word[:slip], word[slip + 1 :], *words[place + 1 :]]
                    )


def stem_of(name: str) -> str:
    """A name's letters, without a bracket after it and with its surname last."""
    bare = _QUALIFIER.sub("", name)
    return word_key(surname_last(bare) or bare) or name


def belt_words(name: str) -> list[str]:
    """The words that tell a belt from others, without their punctuation."""
    words = [key for word in name.split() if (key := word_key(word))]
    return [word for word in words if word not in _BELT_WORDS] or words or [name]
