"""Fitting what a player wrote into the middle of a sentence."""

import re
from collections.abc import Iterable
from functools import cache

from league.promotion.storytelling.phrase_book import stock_lines

_QUOTED = re.compile(r'["“”]([^"“”]*)["“”]|\'([^\']*)\'|\u2018(.*)\u2019')
_WORD = re.compile(r"[^\W\d]+")
_OPENERS = ("A", "An", "The", "He", "She", "They", "His", "Her", "Their")


def quotable(title: str | None) -> str | None:
    """A title for a line that puts it in quotation marks: with none round it, and single inside."""
    if title and (whole := _QUOTED.fullmatch(title)):
        title = "".join(whole.groups(""))
    return title and re.sub('["“”]', "'", title)


def mid_sentence(text: str, names: Iterable[str]) -> str:
    """Without its capital, if it opens with an everyday word that is no part of a name."""
    first, second, *_ = *_WORD.findall(text), "", ""
    in_a_name = second[:1].isupper() or any(first in _WORD.findall(name) for name in names)
    is_everyday = first.istitle() and first.lower() in _everyday_words() and not in_a_name
    is_opener = first in _OPENERS and not text.startswith((f"{first}.", f"{first}-"))
    if not (is_opener or is_everyday):
        return text
    return text[0].lower() + text[1:]


@cache
def _everyday_words() -> frozenset[str]:
    """Those that the stock lines spell with no capital. Any other may be a name, as German is."""
    lines = (line for some in stock_lines().values() for line in some)
    return frozenset(word for line in lines for word in _WORD.findall(line) if word.islower())
