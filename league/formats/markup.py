"""A cell or a line without its HTML, wiki and Markdown links, and whom those links identify."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from html.parser import HTMLParser

from league.formats.limits import NOTATION
from league.formats.notation.phrases import HIDDEN, KnownNames

BLOCKS = frozenset(
    {"br", "div", "p", "li", "tr", "td", "th", "dt", "dd", "caption", "h1", "h2", "h3", "h4", "h5"}
)

_ANCHOR = r"<a\s[^<>]*?href=[\"']?(?:[?/#.]|https?:|[\w-]++[./?])"
_HTML = re.compile(
    rf"{_ANCHOR}|<br ?/?>|</(?:a|b|i|u|em|strong|span|div|p|sup|small|font|td)>"
    r"|&(?:[a-z]{2,8}|#\d{2,5}|#x[\da-f]{2,4});",
    re.I,
)
_LINK = re.compile(
    r"\[\[(?:(?P<page>[^\[\]|]++)\|)?(?P<title>[^\[\]|]++)\]\]"
    r"|(?<!\\)\[(?P<text>[^\[\]]++)\]\((?P<address>(?:https?:|[?/.])[^\s()]*+)\)"
)
_EMPHASIS = re.compile(r"(?<!\\)(\*\*|''')(?=\S)(.{1,1000}?)(?<!\\)\1")
_ANY_LINK = re.compile(f"{_ANCHOR}|{_LINK.pattern}", re.I)
_ANY = re.compile(f"{_HTML.pattern}|{_LINK.pattern}|\\*\\*|'''", re.I)
_NUMBER = re.compile(r"(?:[?&](?:nr?|id)=|[-/])(\d+)(?:\.html?)?(?=$|[&/#])")
_QUALIFIER = re.compile(r"\(([^()]+)\)$")


@dataclass(frozen=True, slots=True)
class Plain:
    """Plain text. `ids` are its linked names in order, each with what tells it from a namesake."""

    text: str
    ids: tuple[tuple[str, str], ...] = ()


def unmarked(text: str, known: KnownNames) -> Plain:
    """The text that a reader would see. Markup that is part of a known name is no markup."""
    if not _ANY.search(text):
        return Plain(text)
    if "href=" not in text and len(text) <= NOTATION.most:
        mask = known.phrase(text, keep_breaks=True).mask
        if all(mask[found.start()] == HIDDEN for found in _ANY.finditer(text)):
            return Plain(text)
    return _stripped(text)


def unlinked(text: str) -> str:
    """As `unmarked`, where only a link is taken for markup: a roster may hold any new name."""
    return _stripped(text).text if _ANY_LINK.search(text) else text


def _stripped(text: str) -> Plain:
    ids: list[tuple[str, str]] = []
    if _HTML.search(text):
        parser = _Cell()
        parser.feed(text)
        parser.close()
        text, ids = "".join(parser.pieces), list(_identified(parser.links))

    def shown(link: re.Match[str]) -> str:
        name = link["text"] or link["title"]
        ids.extend(_identified([(name, link["address"] or link["page"] or "")]))
        return name

    lines = _EMPHASIS.sub(r"\2", _LINK.sub(shown, text)).split("\n")
    return Plain("\n".join(filter(None, (" ".join(line.split()) for line in lines))), tuple(ids))


def _identified(links: list[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    for name, address in links:
        if marks := _QUALIFIER.findall(address) or _NUMBER.findall(address):
            yield " ".join(name.split()), marks[-1].replace("_", " ")


class _Cell(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self.links: list[tuple[str, str]] = []
        self._link: tuple[int, str] | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "a":
            self._link = len(self.pieces), dict(attrs).get("href") or ""
        elif tag in BLOCKS:
            self.pieces.append("\n")

    def handle_endtag(self, tag: str) -> None:
        if tag == "a" and self._link:
            start, address = self._link
            self.links.append(("".join(self.pieces[start:]), address))
            self._link = None
        elif tag in BLOCKS:
            self.pieces.append("\n")

    def handle_data(self, data: str) -> None:
        self.pieces.append(data)

    def parse_marked_section(self, i: int, report: bool = True) -> int:
        return self.parse_bogus_comment(i)  # older Pythons assert that `<![` is well formed
