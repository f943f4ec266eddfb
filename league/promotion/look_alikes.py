"""Names that may be one person's. Names meet by shared keys, so thousands take no time."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from league.names import name_key

_ORNAMENT = re.compile(r'"[^"]*"|\([^()]*\)|^(?:the|el|la) ')
_LONG_VOWEL = re.compile(r"(?<=o)(?:u|h\b)")  # Mutoh, Mutou and Muto
_DOUBLED = re.compile(r"(\w)\1")
_GENERATION = re.compile(r"\d+|\b(?:[js]r|[ivx]+)$")
_SHORTEST_WITH_A_SLIP = 6


def look_alikes(new: Iterable[str], people: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """Each new name with another person's that is like it. `people` gives every name's owner."""
    whole: dict[str, list[str]] = defaultdict(list)
    partial: dict[str, list[str]] = defaultdict(list)
    fresh = dict.fromkeys(new)
    seen: set[frozenset[str]] = set()
    for name in (*(name for name in people if name not in fresh), *fresh):
        spellings, parts = _keys(name)
        if name in fresh:
            alike = [other for key in spellings for other in whole.get(key, ())]
            alike += partial.get(spellings[0], ())
            alike += (other for key in parts for other in whole.get(key, ()))
            for other in alike:
                if len(pair := frozenset((people[name], people[other]))) > 1 and pair not in seen:
                    seen.add(pair)
                    yield name, other
        for index, keys in ((whole, spellings), (partial, parts)):
            for key in keys:
                index[key].append(name)


def _keys(name: str) -> tuple[list[str], list[str]]:
    """The name as it may be misspelled, and its first or last words alone."""
    key = name_key(name)
    key = _ORNAMENT.sub("", key).strip(" .") or key
    # Villano III and Villano IV are two people, and so are a Jr. and his father.
    generation = " ".join(_GENERATION.findall(key))
    key = _DOUBLED.sub(r"\1", _LONG_VOWEL.sub("", _GENERATION.sub("", key)))
    words = re.findall(r"\w+", key) or [key]
    letters = "".join(words)
    slips = range(len(letters) if len(letters) >= _SHORTEST_WITH_A_SLIP else 0)
    spellings = [letters, "".join(sorted(words)), *(letters[:i] + letters[i + 1 :] for i in slips)]
    parts = ["".join(part) for i in range(1, len(words)) for part in (words[:i], words[i:])]
    return (
        [f"{spelling}/{generation}" for spelling in dict.fromkeys(spellings)],
        [f"{part}/{generation}" for part in parts if len(part) > 3],
    )
