"""The belts in a title's cell or in a match type, without the marks that files put beside them."""

import re
from dataclasses import dataclass

from league.formats.notation.endings import titles_in
from league.formats.notation.groupings import KIND, shape_in
from league.formats.results.rows import Vocabulary
from league.names import word_key

_BELT = r"(?:Titles?|Championships?|Belts?)"
_LISTED = re.compile(r"[;,\n]| / ")
# A scraper that drops a line break runs two belts together.
_RUN_TOGETHER = re.compile(
    rf"(?<=\w )({_BELT}(?: \([^()]*\))?) ?(?:& |and )?"
    rf"(?=(?!Wrestling|Match|Of|{_BELT})[A-Z][^()]*{_BELT})"
    rf"|(?<=[a-z]{{3}})(?=[A-Z]{{3}}[^()]*{_BELT})"
)
_CHANGED = r"title change[sd]?|new champ(?:ion)?s?|changed hands"
_MARK = re.compile(
    rf" ?[(\[](?:(?P<change>{_CHANGED}|new)|c|va[ck]ant|retain(?:ed|s)?|defen[cs]e|defended)[)\]]"
    r"| ?\[\d\d?\]"
    rf"|(?: [-–—])? (?P<also>{_CHANGED})[ !]*$|[*†‡]+$|(?<=title) match$|(?<=ship) match$",
    re.I,
)
_TRAILING = re.compile(r"(?<!\b[js]r)(?<!\.\w)\.$|:$", re.I)
_NO_TITLE = re.compile(r"(?:no|non|nota?)(?:title|championship|belt)?(?:match)?|none|false|0|n")
_NON_TITLE = re.compile(r"\bnon[- ]?title\b", re.I)
_FOR_THE = re.compile(r"(?:(?:^| )for the|(?<=match) for) (?:vacant |inaugural )?", re.I)
_KIND_THEN_BELT = re.compile(r"(.+?)(?: [-–—/] |[,:] | \()(.+ (?:title|championship))\)?", re.I)
_NOT_FOR = re.compile(
    r"contender|\bqualif|eliminator|\bto (?:determine|earn)|\bshot\b"
    r"|\bfor an? .*(?:title|championship)",
    re.I,
)
# An encyclopedia's remark under the stipulation may speak of a belt that is not at stake.
_REMARK = re.compile(
    r"(?<=\w)[.;]?(?:\[\w+\])*\s(?:Had|If|Since|Should|This was|The winner) .*", re.S
)
_NAMED_BELT = re.compile(rf".*\b(?:{_BELT}|TITLES?)\b|.+ (?:title|championship)s?(?= match|$)")
_ASIDE = re.compile(r" ?\([^()]*\)|\[\w{1,3}\]")


@dataclass(frozen=True, slots=True)
class Stakes:
    """Belts, and whether they changed hands. `kind` is what is left of a match type."""

    titles: tuple[str, ...] = ()
    changed: bool = False
    kind: str = ""
    contenders: bool = False
    """Whether the match is only for a shot at a belt."""


def stakes_in_title(cell: str, vocabulary: Vocabulary) -> Stakes:
    if vocabulary.is_title(cell) or cell in vocabulary.words:
        return Stakes(_listed(cell, vocabulary))
    if _NON_TITLE.search(cell):
        return Stakes()
    changed = any(mark["change"] or mark["also"] for mark in _MARK.finditer(cell))
    parts = _LISTED.split(_RUN_TOGETHER.sub(r"\1;", cell[:1000]))
    titles = (title for part in parts for title in _listed(part.strip(), vocabulary))
    return Stakes(tuple(titles), changed)


def stakes_in_type(cell: str, vocabulary: Vocabulary) -> Stakes:
    """It reads `World Title Ladder:` and `Ladder match for the World Championship`."""
    text = " ".join(_REMARK.sub("", cell[:1000]).split()).rstrip(": ")
    if _NON_TITLE.search(text):
        return Stakes(kind=_NON_TITLE.sub("", text).strip(" ,-"))
    if _NOT_FOR.search(text):
        return Stakes(kind=text, contenders=True)
    *before, belts = _FOR_THE.split(text, 1)
    parts = None if before else _KIND_THEN_BELT.fullmatch(text)
    if parts and (KIND.search(parts[1]) or shape_in(parts[1])) and not titles_in(parts[1]):
        before, belts = [parts[1]], parts[2]
    named = _NAMED_BELT.match(belts)
    if not named or " vs" in named[0] or not (titles := titles_in(belts)):
        return Stakes(kind=text)
    kind = before[0] if before else belts[named.end() :]
    kind = _ASIDE.sub("", kind).strip(" ,-")
    spelled = (vocabulary.words.spelling(title) for title in titles)
    return Stakes(tuple(filter(None, spelled)), kind="" if kind.lower() == "match" else kind)


def _listed(name: str, vocabulary: Vocabulary) -> tuple[str, ...]:
    """The belt that one entry of a list names, if any."""
    if not vocabulary.is_title(name) and name not in vocabulary.words:
        name = _TRAILING.sub("", _MARK.sub("", name).strip())
    name = vocabulary.words.spelling(name)
    return (name,) if name and not _NO_TITLE.fullmatch(word_key(name)) else ()
