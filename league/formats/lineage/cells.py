"""The cells of a published title history, with the encyclopedia's marks taken off."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from league.errors import LeagueError
from league.formats.fields import is_blank, whole_number
from league.formats.limits import CHAMPION_CELL
from league.formats.notation.bookings import read_side
from league.formats.notation.phrases import KnownNames
from league.names import clean_name

_LINE_BREAK = re.compile(r"\\++n|<br ?/?>|&nbsp;|&#160;", re.I)
_BOLD = re.compile(r"\*\*([^*]+)\*\*")
_FOOTNOTE = re.compile(
    r"\[(?:\d+|[a-z]{1,2}|(?:note|nb|n|ref|lower-alpha) ?\w+|[^\[\]]*(?:needed|\?))\]"
    r"|[†‡§¤♦¹²³⁴⁵⁶⁷⁸⁹⁰]|[*^]++(?= |$|\))",
    re.I,
)
# The hidden keys by which a page sorts its dates, numbers and names come along with a copy.
_SORT_KEY = re.compile(
    r"^(?:0+\d{4}-\d\d-\d\d(?:-0000)?(?=.)|\d{4}-\d\d-\d\d(?= ?[A-Z][a-z])|\d{19}♠?"
    r"|&\d{16}\.?\d{6}|[^!♠]*(?: !|♠)(?=.))"
)
_SORT_NAME = re.compile(r"\b([^,()]{1,40}), ([^,()]{1,40}?) ?(?=\2 \1)")
_REIGN_COUNT = re.compile(r" ?\(\d+(?:st|nd|rd|th|x)?(?: ?[,/] ?\d+)*(?: reigns?| times?)?\)", re.I)
_INTERIM = re.compile(r" ?\(interim(?: champions?)?\)|^interim:? ", re.I)
_FORMERLY = re.compile(
    r" ?\((?:formerly|previously|f\.?k\.?a\.?|f/k/a|a\.?k\.?a\.?|also)(?: known as)?:? ([^()]+)\)",
    re.I,
)
_TEAM_AFTER = re.compile(r" ?\((?![IVX]+\))(?:as )?([^()]+)\)$")


@dataclass(frozen=True, slots=True)
class Holder:
    """A champion. `formerly` are the same person's other names, from `X (formerly Y)`."""

    name: str
    formerly: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Champions:
    holders: tuple[Holder, ...]
    team: str | None
    interim: bool


def plain(cell: str) -> str:
    """A cell without footnotes and sort keys. One that only says it is empty is empty."""
    text = _FOOTNOTE.sub("", _SORT_KEY.sub("", _one_line(cell))).strip()
    return "" if is_blank(text) else text


def count_in(cell: str, what: str) -> int | None:
    """The count in a cell such as `1,238`, `431+` or `12 days`. `<1` is 0."""
    text = re.sub(r"\([^()]*\)|\+|days?$", "", plain(cell).lower()).strip()
    if text in ("", "unknown"):
        return None
    if re.fullmatch(r"(?:<|&lt;|less than) ?1", text):
        return 0
    if (count := whole_number(text, what)) < 0:
        raise LeagueError(f"The {what} is {count}.", "give 0 or more.")
    return count


def read_champions(cell: str, known: KnownNames) -> Champions:
    """Who a cell says holds the title.

    It reads `Team (A (2) and B)`, `A and B (Team)`, `Team: A & B` and `X (formerly Y) (interim)`.
    """
    if len(cell) > CHAMPION_CELL.most:
        raise LeagueError(f"This row has more than {CHAMPION_CELL}.", CHAMPION_CELL.hint)
    text = _SORT_NAME.sub("", _SORT_KEY.sub("", _one_line(cell)))
    for marks in (_FOOTNOTE, _REIGN_COUNT):
        text, _ = _cut(marks, text, known)
    text, interim = _cut(_INTERIM, text, known)
    text, former = _cut(_FORMERLY, text, known)
    if text.count("(") == text.count(")") + 1:
        text += ")"
    names, team = _names_and_team(text, known)
    holders = (
        Holder(
            clean_name(name),
            tuple(
                clean_name(other)
                for before, others in former
                if before.endswith(name)
                for other in read_side(others, known).names
            ),
        )
        for name in names
    )
    return Champions(tuple(holders), team and clean_name(team, "team's name"), bool(interim))


def _one_line(cell: str) -> str:
    text = _BOLD.sub(r"\1", _LINE_BREAK.sub(" ", cell[: CHAMPION_CELL.most]))
    return " ".join(text.replace("&amp;", "&").split())


def _cut(
    pattern: re.Pattern[str], text: str, known: KnownNames
) -> tuple[str, list[tuple[str, str]]]:
    """The text without the pattern, and for each cut what stood before it and what it held."""
    phrase = known.phrase(text)
    kept, done, cuts = "", 0, []
    for found in pattern.finditer(phrase.mask):
        kept += phrase.text[done : found.start()]
        cuts.append((kept, phrase.text[slice(*found.span(found.lastindex or 0))]))
        done = found.end()
    return (kept + phrase.text[done:]).strip(), cuts


def _people_come_first(outside: Sequence[str], inside: Sequence[str], known: KnownNames) -> bool:
    """Whether the team is in the brackets: `Big Tom and Kid Comet (Loud, Proud and Rowdy)`."""
    if any(name in known for name in inside):
        return False
    full_names = all(" " in name for name in outside) and not any(" " in name for name in inside)
    return full_names or all(name in known for name in outside)


def _names_and_team(text: str, known: KnownNames) -> tuple[tuple[str, ...], str | None]:
    side = read_side(text, known)
    if side.team or len(side.names) == 1:
        return side.names, side.team
    # A team's own name may hold `and`: `Edge and Christian (Edge and Christian)`.
    members, after = _cut(_TEAM_AFTER, text, known)
    if after:
        outside, inside = read_side(members, known), read_side(after[0][1], known)
        if len(inside.names) == 1 or _people_come_first(outside.names, inside.names, known):
            return outside.names, after[0][1]
        if len(outside.names) == 2 and "(" not in members:
            return inside.names, members
    phrase = known.phrase(text)
    if (colon := phrase.mask.find(": ")) > 0:
        return read_side(phrase.text[colon + 2 :], known).names, phrase.text[:colon]
    return side.names, None
