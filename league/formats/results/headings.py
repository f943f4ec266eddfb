"""The lines that say which card the results below them are on."""

import re

from league.errors import LeagueError
from league.formats.dates import looks_like_date
from league.formats.notation.phrases import KnownNames
from league.formats.notation.result_lines import read_result

_GAP = re.compile(r"[,;\t:|(]| [-–—] ")
_CARD_NAMED = re.compile(r"(?:name of the )?(?:event|show|card)(?: name)?: *(.+)", re.I)
_VENUE = re.compile(
    r"(?: - (?:pay per view|premium live event|tv-show|house show|online stream|event))? @ .*", re.I
)
_LONGEST_DATE = 40
_LONGEST_HEADING = 300


class Headings:
    """The card that a file has reached. `dates` gains the text of each date, by its line."""

    def __init__(self, known: KnownNames) -> None:
        self.dates: dict[int, str] = {}
        self.dated, self.card = 0, ""
        self._known, self._named = known, ""

    def start(self, line: int, card: str, date: str) -> None:
        self.dated, self.card, self.dates[line] = line, card, date

    def take(self, line: int, text: str) -> bool:
        """Follow `NAME, DATE`, or `Event: NAME` and `Date: DATE`, and say if it was one of them."""
        if heading := card_heading(text, self._known):
            name, date = heading
            if name.lower() == "date":
                name = self._named
            self.start(line, named[1] if (named := _CARD_NAMED.fullmatch(name)) else name, date)
            self._named = ""
        elif (named := _CARD_NAMED.fullmatch(text)) and not is_result(text, self._known, True):
            self._named = named[1]
            self.card = self.card or (self._named if line - self.dated <= 2 else "")
        else:
            return False
        return True


def card_heading(text: str, known: KnownNames) -> tuple[str, str] | None:
    """The name and date of `NAME, DATE`, or of `NAME (DATE)`, `DATE - NAME` and the like."""
    if len(text) > _LONGEST_HEADING or not re.search(r"\d{4}|\d[-/.]\w+[-/.]\d", text):
        return None
    text = text.rstrip(":")
    gaps = list(_GAP.finditer(text))
    cuts = [
        ("", text),
        *((text[: gap.start()], text[gap.end() :].removesuffix(")")) for gap in gaps),
        *((text[gap.end() :], text[: gap.start()]) for gap in gaps if gap[0] != "("),
    ]
    for name, day in cuts:
        if len(day) <= _LONGEST_DATE and looks_like_date(day.strip()):
            return None if is_result(name, known, surely=True) else (name.strip(), day.strip())
    return None


def without_venue(card: str, surely: bool = True) -> str:
    """`Bash` for a database's `Bash - Pay Per View @ The Docks`. Unless `surely`, `@` is enough."""
    venue = _VENUE.search(card)
    return card[: venue.start()] if venue and not (surely and venue[0].startswith(" @")) else card


def is_result(text: str, known: KnownNames, surely: bool = False) -> bool:
    """Whether a line reads as a result. `surely` rules out a card like `Bash over Broadway`."""
    if surely and not re.search(r" (?:def|defeat(?:s|ed)?|d|beats?|by|via|vs)\b", text, re.I):
        return False
    try:
        read_result(text, known)
    except LeagueError:
        return False
    return True
