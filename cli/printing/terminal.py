"""Laying a document out for the terminal. Text is never read as markup."""

import math
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import islice, zip_longest

from rich.cells import cell_len
from rich.console import Console
from rich.rule import Rule
from rich.segment import Segment, SegmentLines, Segments
from rich.style import Style
from rich.table import Table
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
_GAP = 2
_BAR = 20
_NARROWEST = 8
_LONG_TABLE = 100
_ROWS_AT_ONCE = 500

Row = Sequence[Segment]
"""One line of the screen."""


def show(document: Document) -> None:
    console = Console()
    # A file or a pipe has no edge, and unbroken lines are easier to search.
    if not console.is_terminal and "COLUMNS" not in os.environ:
        console.width = sys.maxsize
    rows = _rows(console, document.blocks)
    while batch := list(islice(rows, _ROWS_AT_ONCE)):
        _print(console, batch)


def _print(console: Console, rows: Sequence[Row]) -> None:
    lines = ["".join(piece.text for piece in row).rstrip() for row in rows]
    if not console.is_terminal:
        print("\n".join(lines))
        return
    trimmed = map(Segment.adjust_line_length, map(list, rows), map(cell_len, lines))
    console.print(SegmentLines(trimmed, new_lines=True), crop=False)


def _rows(console: Console, blocks: Sequence[Block]) -> Iterator[Row]:
    flat = list(_flattened(blocks))
    margin = max((len(block.tag) for block in flat if isinstance(block, Line)), default=0)
    tagged = False
    for previous, block in zip([None, *flat], flat, strict=False):
        if _needs_space(previous, block):
            yield ()
        tagged = isinstance(block, Line) and bool(block.tag or (tagged and block.indent))
        if isinstance(block, Line):
            yield from _line(console, block, margin + _GAP if tagged else 0)
        elif isinstance(block, Heading):
            yield from _line(
                console, Line(block.text), 0, "heading" if block.level == 1 else "strong"
            )
        elif isinstance(block, Drawing):
            yield from ([Segment(harmless(line))] for line in block.lines)
        else:
            table = _grid(console, block) if isinstance(block, Grid) else _bars(console, block)
            yield from Segment.split_lines(console.render(table))


def _line(console: Console, line: Line, margin: int, style: str | None = None) -> Iterator[Row]:
    margin += _GAP * line.indent
    width = max(console.width - margin, _NARROWEST)
    if line.spans:
        runs = ((_plain(s.text), Style(bold=s.bold, italic=s.italic)) for s in line.spans)
        for row in Text.assemble(*runs).wrap(console, width):
            row.rstrip()
            pieces = Segment.apply_style(row.render(console), _STYLES[line.tone])
            yield [Segment(" " * margin), *pieces]
        return
    for index, text in enumerate(_wrapped(console, _plain(line.text), width)):
        tag = Segment(("" if index else line.tag).ljust(margin), _STYLES["quiet"])
        yield [tag, Segment(text, _STYLES[style or line.tone])]


def _grid(console: Console, grid: Grid) -> Table:
    table, columns = Table.grid(padding=(0, _GAP, 0, 0)), []
    for index, name in enumerate(grid.columns):
        values = [row[index] for row in grid.rows]
        if values and all(value == "" for value in values):
            continue  # it would only take up room
        figures = name in grid.figures or all(isinstance(value, int) for value in values)
        table.add_column(_plain(name), justify="right" if figures else "left", overflow="fold")
        columns.append([_plain(str(value)) for value in values])
    table.add_row(*(Text(str(column.header), _STYLES["strong"]) for column in table.columns))
    rule = Rule(characters="-" if console.options.ascii_only else "─", style=_STYLES["quiet"])
    table.add_row(*[rule] * len(columns))
    if len(grid.rows) > _LONG_TABLE and console.width >= len(columns) * (_GAP + 2):
        _add_as_one_row(console, table, columns)
    else:
        for row in zip(*columns, strict=True):
            table.add_row(*map(Text, row))
    return table


def _add_as_one_row(console: Console, table: Table, columns: list[list[str]]) -> None:
    """Add each column as one tall cell. Rich's time goes by the cell, so this is far quicker."""
    # The rules over a sample of the widest cells show how rich shares out the screen.
    sample = Table.grid(padding=table.padding)
    sample.add_row(*[Rule()] * len(columns))
    headed = zip(table.columns, columns, strict=True)
    sample.add_row(*(Text(max(str(top.header), *cells, key=_width)) for top, cells in headed))
    rules = "".join(piece.text for piece in console.render_lines(sample, pad=False)[0]).split()
    widths = [len(rule) for rule in rules]
    lines = [
        line
        for row in zip(*columns, strict=True)
        for line in zip_longest(*map(partial(_wrapped, console), row, widths), fillvalue="")
    ]
    tall = []
    for column, cells, width in zip(table.columns, zip(*lines, strict=True), widths, strict=True):
        if column.justify == "right":
            cells = tuple(" " * (width - cell_len(cell)) + cell for cell in cells)
        column.width = width
        tall.append(Segments(map(Segment, cells), new_lines=True))
    table.add_row(*tall)


def _wrapped(console: Console, text: str, width: int) -> list[str]:
    if _width(text) <= width:
        return text.split("\n")
    return [line.plain.rstrip() for line in Text(text).wrap(console, width)]


def _bars(console: Console, bars: Bars) -> Table:
    full, empty = "#." if console.options.ascii_only else "█░"
    table = Table.grid(padding=(0, 1, 0, 0))
    table.add_column(no_wrap=True, overflow="crop", max_width=console.width // 3)
    table.add_column(no_wrap=True, overflow="crop")
    table.add_column(overflow="fold")
    for bar in bars.bars:
        share = min(max(bar.left / max(bar.full, 1), 0), 1)
        filled = math.ceil(share * _BAR)
        colour = "good" if share > 1 / 2 else "warning" if share > 1 / 4 else "bad"
        gauge = Text.assemble(
            " ",
            (full * filled, _STYLES[colour]),
            (empty * (_BAR - filled), _STYLES["quiet"]),
            f" {bar.left:>3}/{bar.full:<3}",
        )
        table.add_row(Text(_plain(bar.label)), gauge, Text(_plain(bar.note), _STYLES["quiet"]))
    return table


def _flattened(blocks: Iterable[Block]) -> Iterator[Heading | Line | Grid | Bars | Drawing]:
    for block in blocks:
        if isinstance(block, Group):
            yield from _flattened(block.blocks)
        else:
            yield block


def _needs_space(previous: Block | None, block: Block) -> bool:
    if previous is None or (isinstance(previous, Heading) and not isinstance(block, Heading)):
        return False
    if isinstance(previous, Line) and isinstance(block, Line):
        return previous.apart or block.apart
    return True


def _plain(text: str) -> str:
    return text if text.isprintable() else harmless(text).replace("\t", " ")


def _width(text: str) -> int:
    """The columns that its longest line takes up."""
    return max(map(cell_len, text.split("\n"))) if "\n" in text else cell_len(text)
