"""Text pasted from a chat, a forum or one of our own reports, with its markup taken off."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from league.formats.input_file import InputFile
from league.formats.limits import NOTATION, ROWS
from league.formats.notation.phrases import HIDDEN, KnownNames, Phrase
from league.formats.tabular.delimited import unguarded
from league.formats.tabular.workbooks import is_workbook, read_sheets

_CSV_CELL = re.compile(r'"((?:[^"]|"")*+)"')
_SKIPPED = re.compile(r">|//|#+$|\|(?!\|)|[-=*_~ ]+$|\[/?(?:quote|list|hr)\b[^\]]*+\]$", re.I)
_HEADING = re.compile(r"#++ (.+)|\[b\]\[u\](.+)\[/u\]\[/b\]$")
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_TABLE_RULE = re.compile(r"-++(?:  -++)++")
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


def pasted_lines(source: InputFile, known: KnownNames) -> list[PastedLine]:
    """The headings and plain lines. Comments, asides, rules and tables are left out."""
    lines = [_out_of_its_cell(line.strip()) for line in _lines_of(source)]
    found: list[PastedLine] = []
    for number, line, below in _outside_tables(lines):
        if heading := _HEADING.match(line):
            found.append(PastedLine(number, _plain(heading[1] or heading[2], known), True))
        elif line.startswith(">") and found and not found[-1].remark:
            found[-1] = replace(found[-1], remark=_plain(line.lstrip("> "), known))
        elif not _SKIPPED.match(line) and (text := _plain(line, known)):
            # A rule under a card's last result is not an underline: that is as long as its text.
            underlined = bool(_UNDERLINE.fullmatch(below)) and len(below) == max(3, len(text))
            found.append(PastedLine(number, text, underlined))
        source.check(ROWS, len(found), number)
    return found


def _lines_of(source: InputFile) -> list[str]:
    if is_workbook(source):
        sheets = [rows for rows in read_sheets(source).values() if any(map(any, rows))]
        if len(sheets) > 1:
            raise source.refusal(
                None, "Several sheets have something in them.", "hide all but the results."
            )
        return [", ".join(filter(None, row)) for rows in sheets for row in rows]
    return source.text_in_lines().split("\n")


def _out_of_its_cell(line: str) -> str:
    line = line.rstrip(",;\t ")
    if cell := _CSV_CELL.fullmatch(line):
        line = cell[1].replace('""', '"')
    return unguarded(line).strip()


def _outside_tables(lines: Sequence[str]) -> Iterator[tuple[int, str, str]]:
    """Each line with its number and the line below. A table runs to a blank line or a fence."""
    in_table = False
    for number, (line, below) in enumerate(zip(lines, [*lines[1:], ""], strict=True), 1):
        if not line or _FENCE.fullmatch(line):
            in_table = False
        elif in_table or _TABLE_RULE.fullmatch(below):
            in_table = True
        elif "█" not in line and "░" not in line:
            yield number, line, below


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
