"""The lines among a card's results that are none: facts about it, eliminations and prose."""

import re
from collections.abc import Sequence
from dataclasses import replace

from league.formats.notation.bookings import VERSUS
from league.formats.notation.phrases import KnownNames
from league.formats.pasted import PastedLine
from league.formats.results.headings import is_result

_FACTS = (
    r"promotion|type|location|arena|venue|city|attendance|broadcast \w+|tv [\w/]+"
    r"|commentary(?: by)?|commentators?|referee|theme|info|notes?|(?:\w+ )?rating"
)
_FACT = re.compile(rf"[: ]*(?:{_FACTS}):", re.I)
_BARE_LABEL = re.compile(rf"(?:{_FACTS}|date|name of the event):", re.I)
_WINNER = re.compile(r"winners?: ", re.I)
_ELIMINATION = re.compile(r" eliminate[sd]? ", re.I)
_OF_A_MATCH = re.compile(r" (?:def\.?|defeat\w*|beats?|vs\.?|versus) |\(\d+:\d\d\)", re.I)
_SENTENCES = re.compile(r'^(?:\[[\d.]+\] )?".{30,}"$|[a-z]{4}[.!?] \w+ [a-z]+ [a-z]')


def joined_lines(lines: Sequence[PastedLine]) -> list[PastedLine]:
    """The lines, with `Date:` joined to the value under it, and `A vs B` to its `Winner: A`."""
    whole: list[PastedLine] = []
    for line in lines:
        labelled = whole and _BARE_LABEL.fullmatch(whole[-1].text)
        if labelled and not (
            line.heading or line.text.endswith(":") or _OF_A_MATCH.search(line.text)
        ):
            whole[-1] = replace(whole[-1], text=f"{whole[-1].text} {line.text}")
        elif whole and _WINNER.match(line.text) and _is_billing(whole[-1].text, line.text):
            whole[-1] = replace(whole[-1], text=f"{whole[-1].text} - {line.text}")
        else:
            whole.append(line)
    return whole


def _is_billing(above: str, text: str) -> bool:
    return bool(VERSUS.search(above)) and not re.search(r" (?:def|beat|vs)", text, re.I)


def is_a_fact(text: str) -> bool:
    """Whether a line is like `Arena: The Docks`. Any date in it is not the card's."""
    return bool(_FACT.match(text)) and not _OF_A_MATCH.search(text)


def aside_in(text: str, known: KnownNames, on_a_page: bool) -> str | None:
    """Why a line is no result, if it surely isn't. A saved page has much besides its results."""
    if is_a_fact(text):
        return "a fact about the card"
    if text.startswith("- ") and _ELIMINATION.search(text) and not is_result(text, known):
        return "an elimination in the match above"
    if on_a_page and (
        _SENTENCES.search(text) or not (_OF_A_MATCH.search(text) or is_result(text, known))
    ):
        return "other text on the page"
    return None
