"""Laying a document out for the terminal. Text is never read as markup."""

import math
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, zip_longest

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.segment import Segment, Segments
from rich.style import Style
from rich.text import Text

from league.formats.document import Bars, Block, Document, Drawing, Grid, Group, Heading, Line

from .messages import harmless

_STYLES = {
    "plain": Style(),
    "strong": Style(bold=True),
    "quiet": Style(dim=True),
    "good": Style(color="green"),
    "bad": Style(color="red"),
    "warning": Style(color="yellow"),
    "heading": Style(bold=True, color="yellow"),
}
_GAP = "  "
_BAR = 20
_NARROWEST = 8
_ROWS_AT_ONCE = 500

Row = Sequence[tuple[str, str]]
"""One line of the screen, as pieces of text and their styles."""


def show(document: Document) -> None:
    console = Console()
    # A file or a pipe has no edge, and unbroken lines are easier to search.
    bounded = console.is_terminal or "COLUMNS" in os.environ
    layout = _Layout(console, console.width if bounded else sys.maxsize)
    rows = layout.rows(document.blocks)
    while batch := list(islice(rows, _ROWS_AT_ONCE)):
        _print(console, batch)


def _print(console: Console, rows: Sequence[Row]) -> None:
    if not console.is_terminal:
        print("".join("".join(text for text, _ in row).rstrip() + "\n" for row in rows), end="")
        return
    pieces = (piece for row in rows for piece in (*row, ("\n", "plain")))
    console.print(Segments(Segment(text, _STYLES[style]) for text, style in pieces), crop=False)


class _Layout:
    def __init__(self, console: Console, width: int) -> None:
        self.console, self.width = console, width
        self.rule, self.full, self.empty = "-#." if console.options.ascii_only else "─█░"

    def rows(self, blocks: Sequence[Block]) -> Iterator[Row]:
        flat = list(_flattened(blocks))
        margin = max((len(block.tag) for block in flat if isinstance(block, Line)), default=0)
        tagged = False
        for previous, block in zip([None, *flat], flat, strict=False):
            if _needs_space(previous, block):
                yield ()
            tagged = isinstance(block, Line) and bool(block.tag or (tagged and block.indent))
            if isinstance(block, Line):
                yield from self._line(block, margin + len(_GAP) if tagged else 0)
            elif isinstance(block, Heading):
                yield from self._line(
                    Line(block.text), 0, "heading" if block.level == 1 else "strong"
                )
            elif isinstance(block, Grid):
                yield from self._grid(block)
            elif isinstance(block, Bars):
                yield from self._bars(block)
            else:
                yield from ([(harmless(line), "plain")] for line in block.lines)

    def _line(self, line: Line, margin: int, style: str | None = None) -> Iterator[Row]:
        margin += len(_GAP) * line.indent
        for index, text in enumerate(self._wrap(line.text, self.width - margin)):
            yield [(("" if index else line.tag).ljust(margin), "quiet"), (text, style or line.tone)]

    def _grid(self, grid: Grid) -> Iterator[Row]:
        # A column that has nothing in it would only take up room.
        shown = [
            i
            for i in range(len(grid.columns))
            if not grid.rows or any(row[i] != "" for row in grid.rows)
        ]
        table = [[_plain(str(row[i])) for i in shown] for row in (grid.columns, *grid.rows)]
        right = [
            grid.columns[i] in grid.figures or all(isinstance(row[i], int) for row in grid.rows)
            for i in shown
        ]
        widths = [max(map(_width, column)) for column in zip(*table, strict=True)]
        while sum(widths) + len(_GAP) * (len(widths) - 1) > self.width and max(widths) > _NARROWEST:
            widths[widths.index(max(widths))] -= 1
        for index, row in enumerate(table):
            cells = [self._wrap(cell, width) for cell, width in zip(row, widths, strict=True)]
            for lines in zip_longest(*cells, fillvalue=""):
                padded = map(_padded, lines, widths, right)
                yield [(_GAP.join(padded).rstrip(), "plain" if index else "strong")]
            if index == 0:
                yield [(_GAP.join(self.rule * width for width in widths), "quiet")]

    def _bars(self, bars: Bars) -> Iterator[Row]:
        names = min(max((cell_len(bar.label) for bar in bars.bars), default=0), self.width // 3)
        for bar in bars.bars:
            share = min(max(bar.left / max(bar.full, 1), 0), 1)
            filled = math.ceil(share * _BAR)
            colour = "good" if share > 1 / 2 else "warning" if share > 1 / 4 else "bad"
            figures = f" {bar.left:>3}/{bar.full:<3} "
            margin = names + len(_GAP) + _BAR + len(figures)
            first, *rest = self._wrap(bar.note, self.width - margin)
            yield [
                (set_cell_size(harmless(bar.label), names) + _GAP, "plain"),
                (self.full * filled, colour),
                (self.empty * (_BAR - filled), "quiet"),
                (figures, "plain"),
                (first, "quiet"),
            ]
            yield from ([(" " * margin + note, "quiet")] for note in rest)

    def _wrap(self, text: str, width: int) -> list[str]:
        if _width(text := _plain(text)) <= width:
            return text.split("\n")
        return [
            line.plain.rstrip() for line in Text(text).wrap(self.console, max(width, _NARROWEST))
        ]


def _flattened(blocks: Iterable[Block]) -> Iterator[Heading | Line | Grid | Bars | Drawing]:
    for block in blocks:
        if isinstance(block, Group):
            yield from _flattened(block.blocks)
        else:
            yield block


def _needs_space(previous: Block | None, block: Block) -> bool:
    if previous is None or (isinstance(previous, Heading) and not isinstance(block, Heading)):
        return False
    return not (isinstance(previous, Line) and isinstance(block, Line))


def _plain(text: str) -> str:
    return text if text.isprintable() else harmless(text).replace("\t", " ")


def _width(text: str) -> int:
    """The columns that its longest line takes up."""
    if text.isascii() and "\n" not in text:
        return len(text)
    return max(map(cell_len, text.split("\n")))


def _padded(text: str, width: int, right: bool) -> str:
    space = " " * (width - _width(text))
    return space + text if right else text + space
