"""Where a file may hold a table: a workbook's sheets, a page's tables, or under a separator."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice

from league.errors import LeagueError
from league.formats.input_file import InputFile
from league.formats.limits import CELLS, COLUMNS, ROWS
from league.formats.tabular.delimited import separators_of, split_rows
from league.formats.tabular.pages import Cells, is_page, read_page
from league.formats.tabular.workbooks import is_workbook, read_sheets
from league.names import name_key, not_found

MAX_TITLE_ROWS = 30

Rows = Callable[[], Iterable[Cells]]
"""Gives a table's rows from the top, as often as it is called."""

_RULE = re.compile(r"[-=:+ ]*+|```\w*")


@dataclass(frozen=True, slots=True)
class Layouts:
    """Each place's rows. `sheets` is empty where the places are ways to split one text."""

    places: dict[str, Rows]
    sheets: tuple[str, ...] = ()

    def likeliest(self) -> str | None:
        """The place that looks most like a table, whatever its header says."""
        return max(self.places, key=lambda name: _regularity(self.places[name]()), default=None)


def layouts_of(source: InputFile, sheet: str | None = None) -> Layouts:
    places: dict[str, Rows]
    if is_workbook(source):
        places = {name: partial(enumerate, rows, 1) for name, rows in read_sheets(source).items()}
    elif is_page(text := source.text()):
        places = {name: rows.copy for name, rows in read_page(source, text).tables.items()}
    elif sheet is None:
        del text
        text, separators = separators_of(source.text_in_lines())
        return Layouts({mark: partial(split_rows, text, mark, COLUMNS.most) for mark in separators})
    else:
        raise no_sheets(source)
    names = tuple(places)
    if sheet is None:
        return Layouts(places, names)
    if not (chosen := [name for name in names if name_key(name) == name_key(sheet)]):
        raise not_found("sheet", sheet, names, f"choose from {', '.join(names)}.")
    return Layouts({chosen[0]: places[chosen[0]]}, names)


def no_sheets(source: InputFile) -> LeagueError:
    hint = "leave it out: only a workbook or a page has them."
    return LeagueError(f"{source.name} has no sheets.", hint, field="sheet")


def read_cells(source: InputFile) -> list[list[str]]:
    """A row for each line, so that its place is its number. Of a workbook, the first with any."""
    layouts = layouts_of(source)
    names = layouts.sheets or filter(None, [layouts.likeliest()])
    sheets = (dict(_rectangle(source, layouts.places[name]())) for name in names)
    found: dict[int, list[str]] = next(filter(None, sheets), {})
    return [found.get(line, []) for line in range(1, max(found, default=0) + 1)]


def opening(rows: Iterable[Cells]) -> list[Cells]:
    """The rows among which a header is sought."""
    return list(islice((row for row in rows if any(row[1])), MAX_TITLE_ROWS))


def filled(source: InputFile, rows: Iterable[Cells]) -> Iterator[Cells]:
    """The rows that hold more than a rule, within the limits."""
    count = cells_so_far = 0
    for line, cells in rows:
        if any(cell.strip(",;|\t") for cell in cells[COLUMNS.most :]):
            source.check(COLUMNS, len(cells), line)
        if not _RULE.fullmatch("".join(cells)):
            count, cells_so_far = count + 1, cells_so_far + len(cells) - cells.count("")
            source.check(ROWS, count, line)
            source.check(CELLS, cells_so_far, line)
            yield line, cells


def is_unclosed(cell: str) -> bool:
    return cell.startswith('"') and cell.count('"') == 1


def _regularity(rows: Iterable[Cells]) -> tuple[int, int]:
    """How many rows share a width of two or more cells, and that width."""
    # The wrong separator cuts through quoted cells.
    whole = (cells for _, cells in opening(rows) if not any(map(is_unclosed, cells)))
    widths = Counter(len(cells) for cells in whole if len(cells) > 1)
    return max(((count, width) for width, count in widths.items()), default=(0, 0))


def _rectangle(source: InputFile, rows: Iterable[Cells]) -> Iterator[Cells]:
    """The rows with their blank cells kept, which then count against the limit."""
    area = 0
    for line, cells in filled(source, rows):
        source.check(CELLS, area := area + len(cells), line)
        yield line, cells
