"""The one way names are cleaned, compared and looked up."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Annotated, TypeVar

from league.errors import LeagueError, NearMiss, NotFound

T = TypeVar("T")

NumberOrText = Annotated[str, "text, which a program may also give as a whole number"]
Seed = NumberOrText

MAX_NAME = 200
MAX_REASON = 2_000
MAX_TEXT = 20_000

# Letters that Unicode doesn't decompose, and the punctuation that word processors swap in.
PLAIN_LETTERS = {"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "ß": "ss", "ς": "σ"}
PLAIN_LETTERS |= {"’": "'", "‘": "'", "“": '"', "”": '"', "–": "-", "—": "-"}
_PLAIN = str.maketrans(PLAIN_LETTERS)
# What a slip in quoting leaves of a name; then curly quotes, invisible marks and bare accents.
_LEFTOVERS = frozenset("\"'`„‚＂,;\\ ")
_NO_SUBSTANCE = ("Pi", "Pf", "Cf", "Mn", "Me")
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
# Cyrillic and Greek letters that pass for Latin ones, and the Latin that pass for each other.
_TWINS = str.maketrans(
    "АВЕКМНОРСТХУІЈЅаеорсухіјѕ" + "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧον" + "I0",
    "ABEKMHOPCTXYlJSaeopcyxijs" + "ABEZHlKMNOPTYXov" + "lO",
)
_BLANK_LETTERS = frozenset("\u115f\u1160\u2800 ").union(map(chr, range(0xFE00, 0xFE10)))


@lru_cache(maxsize=8192)
def name_key(name: str) -> str:
    """What two spellings of one name share, whatever their case, accents and spacing."""
    letters = unicodedata.normalize("NFKD", name).casefold().translate(_PLAIN)
    # Only Latin-style accents go: a kana's voicing mark makes it another letter.
    return " ".join("".join(c for c in letters if not "\u0300" <= c <= "\u036f").split())


def word_key(word: str) -> str:
    """A key for the game's own words, where `Body Blow`, `body-blow` and `body_blow` agree."""
    return "".join(c for c in name_key(word) if c.isalnum())


def look_of(name: str) -> str:
    """What two names share that a reader could take for one. It knows only the usual tricks."""
    key = name_key(unicodedata.normalize("NFKD", name).translate(_TWINS))
    return "".join(c for c in key if c not in _BLANK_LETTERS and unicodedata.category(c) != "Cf")


def clean_text(text: str, what: str, limit: int = MAX_TEXT) -> str:
    """Free text as it will be stored. Line breaks and tabs are the only control characters."""
    given, text = text, unicodedata.normalize("NFC", text.replace("\r\n", "\n")).strip()
    if not text:
        raise LeagueError(f"The {what} is empty.", f"give a {what}.", value=given)
    if len(text) > limit:
        raise LeagueError(
            f"The {what} is {len(text):,} characters long.",
            f"shorten it to {limit:,} or fewer.",
            value=given,
        )
    for c in text:
        if _is_control(c):
            raise LeagueError(
                f"The {what} holds the control character U+{ord(c):04X}.",
                "type it again as plain text.",
                value=given,
            )
    return text


def storable(text: str) -> str:
    """Text that only mentions something, such as a file's name, with ? for what can't be kept."""
    return "".join("?" if _is_control(c) else c for c in text)


def _is_control(c: str) -> bool:
    return c in _DIRECTION_OVERRIDES or (
        unicodedata.category(c) in ("Cc", "Cs") and c not in "\n\t"
    )


def clean_name(name: str, what: str = "name") -> str:
    """A name as it will be stored: one line, single spaces."""
    name = " ".join(clean_text(name, what, MAX_NAME).split())
    if all(c in _LEFTOVERS or unicodedata.category(c) in _NO_SUBSTANCE for c in name):
        raise LeagueError(
            f"The {what} is only quotation marks, commas or characters that can't be seen.",
            "type it again, and check that its quotation marks pair up.",
            value=name,
        )
    return name


def near_names(name: str, known: Iterable[str], cutoff: int = 70) -> list[str]:
    """Up to three known names that look like this one, closest first."""
    from rapidfuzz import fuzz, process

    found = process.extract(
        name, list(known), scorer=fuzz.WRatio, processor=name_key, limit=3, score_cutoff=cutoff
    )
    return [match for match, score, _ in found if score >= found[0][1] - 5]


def not_found(what: str, name: str, known: Iterable[str], hint: str) -> NotFound:
    """The refusal for an unknown name. It suggests near misses, and never picks one."""
    message = f'There is no {what} called "{name[:MAX_NAME]}".'
    if near := near_names(name, known):
        return NearMiss(message, f"did you mean {' or '.join(near)}?", value=name)
    return NotFound(message, hint, value=name)


def picked(text: str, names: Sequence[str]) -> list[str]:
    """The names that some text may mean: by their whole, their number from 1, or their start."""
    key, numbered = word_key(text), {str(n): name for n, name in enumerate(names, start=1)}
    whole = [name for name in names if name_key(name) == name_key(text)]
    by_number = [numbered[key]] if key in numbered else []
    begun = [name for name in names if key and word_key(name).startswith(key)]
    return list(dict.fromkeys(whole or by_number or begun))


def look_up(what: str, word: str, table: Mapping[str, T]) -> T:
    """One of the game's own words, such as a style or an attribute, however it was typed."""
    for name, value in table.items():
        if word_key(name) == word_key(word):
            return value
    raise not_found(what, word, table, f"choose from {', '.join(table)}.")
