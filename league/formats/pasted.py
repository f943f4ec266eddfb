"""Text pasted from a chat, a forum or one of our own reports, with its markup taken off."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from league.formats.input_file import InputFile
from league.formats.limits import NOTATION, ROWS
from league.formats.markup import Plain, unmarked
from league.formats.notation.phrases import HIDDEN, KnownNames, Phrase
from league.formats.tabular.delimited import unguarded
from league.formats.tabular.layouts import layouts_of
from league.formats.tabular.pages import is_page, read_page
from league.formats.tabular.workbooks import is_workbook
from league.remedies import do

_CSV_CELL = re.compile(r'"((?:[^"]|"")*+)"')
_SKIPPED = re.compile(r">|//|#+$|[-=*_~|: ]+$|\[/?(?:quote|list|hr)\b[^\]]*+\]$", re.I)
_HEADING = re.compile(r"#++ (.+)|\[b\]\[u\](.+)\[/u\]\[/b\]$")
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_TABLE_RULE = re.compile(r"-++(?:  -++)++")
_TABLE_ROW = re.compile(r"\|(?!\|)")
_FENCE = re.compile(r"```++\w*+|~~~++|\[/?code\]", re.I)
_WRAPPED = re.compile(r"\[(?P<tag>b|i|spoiler)\](.+)\[/(?P=tag)\]", re.I)
_MARKUP = re.compile(
    r"\\(?P<escaped>[!-/:-@\[-`{-~])|\*\*|__|\|\||^\[\*\]"
    r"|\[(?P<tag>[biu]|spoiler|size|color|center)(?:=[^\]]{0,30})?\]|\[/(?P<end>[a-z]+)\]",
    re.I,
)


@dataclass(frozen=True, slots=True)
class PastedLine:
    number: int
    text: str
    heading: bool = False
    remark: str = ""
    """The aside that comes next, where our own reports give a match's terms."""
    tabular: bool = False
    """Whether it is a row of a table, such as the standings under a card."""
    ids: tuple[tuple[str, str], ...] = ()


def pasted_lines(
    source: InputFile, known: KnownNames, sheet: str | None = None
) -> list[PastedLine]:
    """The headings, plain lines and rows of tables. Comments, asides and rules are left out."""
    lines = [(number, _out_of_its_cell(line.strip())) for number, line in _lines_of(source, sheet)]
    found: list[PastedLine] = []
    for number, line, below, tabular in _with_neighbours(lines):
        if heading := _HEADING.match(line):
            text = unmarked(_plain(heading[1] or heading[2], known), known).text
            found.append(PastedLine(number, text, True))
        elif line.startswith(">") and found and not found[-1].remark:
            found[-1] = replace(found[-1], remark=_plain(line.lstrip("> "), known))
        elif not _SKIPPED.match(line):
            plain = Plain(line) if tabular else unmarked(_plain(line, known), known)
            text = plain.text.replace("\n", " ")
            # A rule under a card's last result is not an underline: that is as long as its text.
            underlined = bool(_UNDERLINE.fullmatch(below)) and len(below) == max(3, len(text))
            found += [PastedLine(number, text, underlined, "", tabular, plain.ids)] * bool(text)
        source.check(ROWS, len(found), number)
    return found


def _lines_of(source: InputFile, sheet: str | None) -> Iterable[tuple[int, str]]:
    if is_workbook(source) or sheet:
        places = layouts_of(source, sheet).places
        sheets = {name: rows for name, rows in places.items() if any(any(r[1]) for r in rows())}
        if len(sheets) > 1:
            hint = do("choose one", sheet=next(iter(sheets))) + "."
            raise source.refusal(None, "Several sheets have something in them.", hint)
        return [(n, ", ".join(filter(None, row))) for rows in sheets.values() for n, row in rows()]
    if is_page(text := source.text()):
        page = read_page(source, text)
        rows = ((n, f"| {' | '.join(row)}") for table in page.tables.values() for n, row in table)
        return sorted((dict(rows) | dict(page.lines)).items())
    return enumerate(source.text_in_lines().split("\n"), 1)


def _out_of_its_cell(line: str) -> str:
    line = line.rstrip(",;\t ")
    if cell := _CSV_CELL.fullmatch(line):
        line = cell[1].replace('""', '"')
    return unguarded(line).strip()


def _with_neighbours(lines: Sequence[tuple[int, str]]) -> Iterator[tuple[int, str, str, bool]]:
    """Each line with its number, the line below, and whether it is in a table.

    A table of columns that are set out with spaces runs to a blank line or a fence.
    """
    in_table = False
    for (number, line), (_, below) in zip(lines, [*lines[1:], (0, "")], strict=False):
        if not line or _FENCE.fullmatch(line):
            in_table = False
        elif "█" not in line and "░" not in line:
            in_table = in_table or bool(_TABLE_RULE.fullmatch(below))
            yield number, line, below, in_table or bool(_TABLE_ROW.match(line))


def _plain(line: str, known: KnownNames) -> str:
    if len(line) <= NOTATION.most and _MARKUP.search(line):
        while (wrapped := _WRAPPED.fullmatch(line)) and f"[/{wrapped[1]}]" not in wrapped[2]:
            line = wrapped[2]
        line = _without_marks(known.phrase(line, keep_breaks=True))
    return line.replace("\u200b", "").strip()


def _without_marks(phrase: Phrase) -> str:
    """The text without paired markup. Known names are spared, so a wrestler `[b]` survives."""
    marks = [m for m in _MARKUP.finditer(phrase.text) if phrase.mask[m.start()] != HIDDEN]
    opened = {mark["tag"].lower() for mark in marks if mark["tag"]}
    closed = {mark["end"].lower() for mark in marks if mark["end"]}
    counts = Counter(mark[0] for mark in marks)
    pieces, done = [], 0
    for mark in marks:
        tag = (mark["tag"] or mark["end"] or "").lower()
        paired = tag in opened & closed if tag else counts[mark[0]] > 1
        if mark["escaped"] or paired or mark[0] == "[*]":
            pieces += [phrase.text[done : mark.start()], mark["escaped"] or ""]
            done = mark.end()
    return "".join(pieces) + phrase.text[done:]
