"""Rows of separated text, and the guard that keeps a cell from running as a formula.

The csv module drops the quotes of `"Stone Cold" Steve`, and lets an unclosed quote swallow
the rest of the file, so rows are split here.
"""

import re
from collections.abc import Iterator
from functools import cache

SEPARATORS = (",", "\t", ";", "|")

_FORMULA = re.compile(r"'*+\s*+[=+\-@＝＋－＠]")
_FIGURE = re.compile(r"[-+][0-9]+(?:\.[0-9]+)?%?|-")
# In Markdown, a bar that is escaped or inside a wiki link divides nothing.
_PIPED_CELL = re.compile(r"((?:\[\[[^\[\]]*+\]\]|\\\|(?!$)|[^|])*+)\|")
_DECLARED = re.compile(r'\s*+"?sep=(.)"?[,;\t ]*+\n', re.IGNORECASE)


def guarded(cell: str) -> str:
    """A cell that a spreadsheet will show as text. `unguarded` undoes it exactly."""
    return f"'{cell}" if _FORMULA.match(cell) and not _FIGURE.fullmatch(cell) else cell


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def separators_of(text: str) -> tuple[str, tuple[str, ...]]:
    """The text without Excel's `sep=;` line, and the separators that it may be using."""
    if declared := _DECLARED.match(text):
        return "\n" * declared[0].count("\n") + text[declared.end() :], (declared[1],)
    return text, SEPARATORS


def split_rows(text: str, separator: str, most_cells: int) -> Iterator[tuple[int, list[str]]]:
    """Each row with the line that it starts on. A row is cut short after `most_cells`."""
    line, start = 1, 0
    while start < len(text):
        end = text.find("\n", start)
        end = len(text) if end < 0 else end
        row = text[start:end]
        if separator == "|" and ("\\|" in row or "[[" in row):
            cells = [cell.replace("\\|", "|") for cell in _PIPED_CELL.findall(f"{row}|")]
        elif '"' in row:
            cells, end = _quoted_row(text, start, separator, most_cells)
        else:
            cells = row.split(separator, most_cells)
        if row.strip(separator):
            yield line, [unguarded(cell.strip()) for cell in cells]
        line += text.count("\n", start, end) + 1
        start = end + 1


def _quoted_row(text: str, start: int, separator: str, most_cells: int) -> tuple[list[str], int]:
    cells: list[str] = []
    for cell in _cell_pattern(separator).finditer(text, start):
        if cell["doubled"] is not None:
            cells.append(cell["doubled"].replace('""', '"'))
        elif cell["escaped"] is not None:
            cells.append(cell["escaped"].replace('\\"', '"'))
        else:
            cells.append(cell["bare"])
        if cell["end"] != separator or len(cells) > most_cells:
            break
    return cells, cell.start("end")


@cache
def _cell_pattern(separator: str) -> re.Pattern[str]:
    mark = re.escape(separator)
    return re.compile(
        r'(?: *+"(?P<doubled>(?:[^"]++|"")*+)" *+'
        r'| *+"(?P<escaped>(?:[^"\\\n]++|\\.)*+)" *+'
        rf"|(?P<bare>[^{mark}\n]*+))(?P<end>{mark}|\n|\Z)"
    )
