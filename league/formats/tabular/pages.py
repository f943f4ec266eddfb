"""The tables and the text of an HTML page.

The page is read as a stream, as a tree of it takes dozens of times its size in memory.
"""

import re
from dataclasses import dataclass, field
from html import escape
from html.parser import HTMLParser

from league.formats.input_file import InputFile
from league.formats.limits import CELL_TEXT, CELLS, COLUMNS, TAGS
from league.formats.markup import BLOCKS, unlinked

Cells = tuple[int, list[str]]
"""A row's line, and its cells."""

_PAGE = re.compile(
    r"\s*+(?:<\?xml[^>]*+>\s*+|<!--.{0,2000}?-->\s*+)*+"
    r"<(?:!doctype html|(?:html|head|meta|body|table|div|section|h[1-4]|p|[ou]l)[\s>])",
    re.I | re.S,
)
_UNSEEN = frozenset({"script", "style", "title", "nav", "footer", "select", "template", "summary"})
_HIDDEN = re.compile(r"display: ?none")
_DATED = re.compile(r"(?<!\d)[12]\d{3}(?!\d)")
_LONGEST_CAPTION = 150
_MOST_CAPTIONS = 8


@dataclass(slots=True)
class Page:
    """A page's tables, each under the headings and dates before it, and all of its text."""

    tables: dict[str, list[Cells]] = field(default_factory=dict)
    lines: list[tuple[int, str]] = field(default_factory=list)


def is_page(text: str) -> bool:
    return bool(_PAGE.match(text))


def read_page(source: InputFile, text: str) -> Page:
    """Tables with the same header are one. A cell that has links keeps them, as HTML."""
    source.check(TAGS, text.count("<"))
    parser = _Parser(source)
    parser.feed(text)
    parser.close()
    return parser.page


@dataclass(slots=True)
class _Table:
    rows: list[Cells] = field(default_factory=list)
    row: list[str] | None = None
    cell: list[tuple[str, str]] | None = None
    """The open cell's pieces, each as text and as HTML."""
    span: tuple[int, int] = (1, 1)
    hanging: dict[int, tuple[int, str]] = field(default_factory=dict)
    """The cells that reach down from above, by column, with how many rows each has left."""


class _Parser(HTMLParser):
    def __init__(self, source: InputFile) -> None:
        super().__init__()
        self.page, self._source = Page(), source
        self._open: list[_Table] = []
        self._names: dict[tuple[str, ...], str] = {}
        self._captions: list[Cells] = []
        self._heading: list[Cells] = []
        self._text: list[str] = []
        self._unseen: list[str] = []
        self._line = self._cells = self._letters = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {key: value or "" for key, value in attrs}
        hidden = tag == "span" and _HIDDEN.search(given.get("style", ""))
        footnote = tag == "sup" and "reference" in given.get("class", "")
        if tag in self._unseen or (not self._unseen and (tag in _UNSEEN or hidden or footnote)):
            self._unseen.append(tag)
        if self._unseen:
            return
        table = self._open[-1] if self._open else None
        if tag == "table":
            self._break()
            self._open.append(_Table())
        elif table and tag in ("tr", "td", "th"):
            self._end_cell(table)
            if tag == "tr" or table.row is None:
                self._end_row(table)
                table.row = []
                table.rows.append((self._next_line(), table.row))
            if tag != "tr":
                table.cell, table.span = [], (_span(given, "rowspan"), _span(given, "colspan"))
        elif tag in BLOCKS:
            self._break()
        elif tag == "a" and table and table.cell is not None and given.get("href"):
            table.cell.append(("", f'<a href="{escape(given["href"])}">'))

    def handle_endtag(self, tag: str) -> None:
        table = self._open[-1] if self._open else None
        if self._unseen:
            self._unseen = self._unseen[:-1] if tag in self._unseen else self._unseen
        elif table and tag == "table":
            self._end_table()
        elif table and tag in ("td", "th"):
            self._end_cell(table)
        elif tag in BLOCKS:
            self._break(heading=tag in ("h1", "h2", "h3", "caption"), main=tag == "h1")
        elif tag == "a" and table and table.cell:
            table.cell.append(("", "</a>"))

    def handle_data(self, data: str) -> None:
        if self._unseen:
            return
        data = re.sub(r"\s+", " ", data)
        if self._open and (cell := self._open[-1].cell) is not None:
            cell.append((data, escape(data, quote=False)))
        else:
            self._text.append(data)

    def parse_marked_section(self, i: int, report: bool = True) -> int:
        return self.parse_bogus_comment(i)  # older Pythons assert that `<![` is well formed

    def close(self) -> None:
        super().close()
        while self._open:
            self._end_table()
        self._break()

    def _next_line(self) -> int:
        """The line in the file, but never one twice, as many rows may be on one."""
        self._line = max(self._line + 1, self.getpos()[0])
        return self._line

    def _break(self, heading: bool = False, main: bool = False) -> None:
        if self._open and (cell := self._open[-1].cell) is not None:
            cell.append(("\n", "\n"))
        elif text := " ".join("".join(self._text).split()):
            line = self._next_line()
            self.page.lines.append((line, f"# {text}" if heading else text))
            if main:
                self._heading = [(line, [f"Event: {text}"])]
            self._caption(line, text)
        self._text = []

    def _caption(self, line: int, text: str) -> None:
        if len(text) <= _LONGEST_CAPTION and _DATED.search(text):
            self._captions = [*self._captions, (line, [text])][-_MOST_CAPTIONS:]

    def _end_cell(self, table: _Table) -> None:
        if table.cell is None or table.row is None:
            return
        text, html = ("".join(piece[part] for piece in table.cell) for part in (0, 1))
        cell = html if text.strip() and "<a " in html else text
        cell = "\n".join(filter(None, (" ".join(line.split()) for line in cell.split("\n"))))
        rows, columns = table.span
        self._take_hanging(table, table.row)
        for _ in range(columns):
            if rows > 1:
                table.hanging[len(table.row)] = rows - 1, cell
            self._append(table.row, cell)
        table.cell = None

    def _take_hanging(self, table: _Table, row: list[str]) -> None:
        while len(row) in table.hanging:
            left, cell = table.hanging.pop(len(row))
            if left > 1:
                table.hanging[len(row)] = left - 1, cell
            self._append(row, cell)

    def _append(self, row: list[str], cell: str) -> None:
        row.append(cell)
        self._cells, self._letters = self._cells + 1, self._letters + len(cell)
        self._source.check(CELLS, self._cells, self._line)
        self._source.check(CELL_TEXT, self._letters, self._line)

    def _end_row(self, table: _Table) -> None:
        if table.row is not None:
            self._take_hanging(table, table.row)

    def _end_table(self) -> None:
        self._end_cell(table := self._open[-1])
        self._end_row(table)
        self._open.pop()
        if not (rows := [row for row in table.rows if any(row[1])]):
            return
        header = tuple(map(unlinked, rows[0][1][: COLUMNS.most]))
        name = self._names.setdefault(header, f"Table {len(self._names) + 1}")
        earlier = self.page.tables.setdefault(name, [])
        since = earlier[-1][0] if earlier else 0
        above = sorted([*self._heading, *self._captions], key=lambda caption: caption[0])
        earlier += [*(row for row in above if since < row[0] < rows[0][0]), *rows]
        for line, cells in rows:
            if len(cells) == 2 and cells[0].lower().startswith("date"):  # a box of facts
                self._caption(line, f"Date: {unlinked(cells[1])}")


def _span(attributes: dict[str, str], name: str) -> int:
    given = attributes.get(name, "")[:4]
    return max(1, int(given)) if given.isdecimal() else 1
