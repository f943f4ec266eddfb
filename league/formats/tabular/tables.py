"""The one table reader: CSV with any usual separator, and workbooks."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice, zip_longest

from league.errors import LeagueError, Problem
from league.formats.input_file import InputFile
from league.formats.limits import CELLS, COLUMNS, ROWS
from league.formats.problems import Problems
from league.formats.tabular.delimited import separators_of, split_rows
from league.formats.tabular.workbooks import is_workbook, read_sheets
from league.names import word_key

MAX_TITLE_ROWS = 30

Cells = tuple[int, list[str]]
ColumnNamer = Callable[[str], str | None]

_RULE = re.compile(r"[-=:+ ]*+|```\w*")
_TOTALS = re.compile(r"(?:grand )?totals?:?(?: [-\d.,]++)*+", re.IGNORECASE)
_HEADER_LENGTH = 100


@dataclass(frozen=True, slots=True)
class Row:
    """The filled cells of one row, by our name for their column."""

    line: int
    cells: Mapping[str, str]

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")


@dataclass(frozen=True, slots=True)
class Spreadsheet:
    """A table that has been read. `others` are the headers of filled columns that aren't ours."""

    line: int
    columns: tuple[str, ...]
    others: tuple[str, ...]
    rows: tuple[Row, ...]
    problems: tuple[Problem, ...]


@dataclass(frozen=True, slots=True)
class _Header:
    """A table's header. `last_line` differs from `line` where it takes two rows."""

    line: int
    last_line: int
    labels: Sequence[str]
    columns: Sequence[str | None]

    @property
    def found(self) -> set[str]:
        return {column for column in self.columns if column}


def synonyms(columns: Mapping[str, str]) -> ColumnNamer:
    """Names a column by its header, given each column's other headers, separated by commas."""
    names = {
        word_key(header): column
        for column, others in columns.items()
        for header in (column, *others.split(","))
        if word_key(header)
    }
    return lambda header: names.get(word_key(header))


def read_cells(source: InputFile) -> list[list[str]]:
    """A row for each line, so that its place is its number. Of a workbook, the first with any."""
    layouts = list(_layouts(source).values())
    if not is_workbook(source):
        layouts = [max(layouts, key=lambda rows: _regularity(rows()))]
    sheets = (dict(_rectangle(source, rows())) for rows in layouts)
    filled: dict[int, list[str]] = next(filter(None, sheets), {})
    return [filled.get(line, []) for line in range(1, max(filled, default=0) + 1)]


def read_table(source: InputFile, namer: ColumnNamer, required: Collection[str]) -> Spreadsheet:
    """The table whose header has the required columns. Raises BadFile if there is none."""
    if table := find_table(source, namer, required):
        return table
    if not source.data.strip():
        raise source.refusal(None, "The file is empty.", "check that it was saved.")
    wanted = " and ".join(f'"{column}"' for column in required)
    raise source.refusal(
        None,
        f"No header row with {wanted} was found in the first {MAX_TITLE_ROWS} rows.",
        f"put a row above the table that names its columns, {wanted} among them.",
    )


def find_table(
    source: InputFile, namer: ColumnNamer, required: Collection[str], least: int = 1
) -> Spreadsheet | None:
    """As `read_table`, but None unless the header also has `least` of our columns."""
    layouts = _layouts(source)
    headers = {
        name: header
        for name, rows in layouts.items()
        if (header := _best_header(rows(), namer, required))
    }
    most = max((len(header.found) for header in headers.values()), default=0)
    if most < least:
        return None
    best = [name for name, header in headers.items() if len(header.found) == most]
    if len(best) > 1 and is_workbook(source):
        raise source.refusal(
            None,
            f"The sheets {' and '.join(best)} each hold such a table.",
            "hide all but one, or save each as a file of its own.",
        )
    name = max(best, key=lambda name: len(headers[name].labels))
    return _table(source, headers[name], _filled(source, layouts[name]()))


def _layouts(source: InputFile) -> dict[str, Callable[[], Iterable[Cells]]]:
    """Where a table may be: in each sheet of a workbook, or under each separator of a text."""
    if is_workbook(source):
        return {name: partial(enumerate, rows, 1) for name, rows in read_sheets(source).items()}
    text, separators = separators_of(source.text_in_lines())
    return {mark: partial(split_rows, text, mark, COLUMNS.most) for mark in separators}


def _opening(rows: Iterable[Cells]) -> list[Cells]:
    return list(islice((row for row in rows if any(row[1])), MAX_TITLE_ROWS))


def _regularity(rows: Iterable[Cells]) -> tuple[int, int]:
    """How many rows share a width of two or more cells, and that width."""
    # The wrong separator cuts through quoted cells.
    whole = (cells for _, cells in _opening(rows) if not any(map(_is_unclosed, cells)))
    widths = Counter(len(cells) for cells in whole if len(cells) > 1)
    return max(((count, width) for width, count in widths.items()), default=(0, 0))


def _filled(source: InputFile, rows: Iterable[Cells]) -> Iterator[Cells]:
    count = filled = 0
    for line, cells in rows:
        if any(cell.strip(",;|\t") for cell in cells[COLUMNS.most :]):
            source.check(COLUMNS, len(cells), line)
        if not _RULE.fullmatch("".join(cells)):
            count, filled = count + 1, filled + len(cells) - cells.count("")
            source.check(ROWS, count, line)
            source.check(CELLS, filled, line)
            yield line, cells


def _rectangle(source: InputFile, rows: Iterable[Cells]) -> Iterator[Cells]:
    """The rows with their blank cells kept, which then count against the limit."""
    area = 0
    for line, cells in _filled(source, rows):
        source.check(CELLS, area := area + len(cells), line)
        yield line, cells


def _best_header(
    rows: Iterable[Cells], namer: ColumnNamer, required: Collection[str]
) -> _Header | None:
    def named(labels: Sequence[str]) -> list[str | None]:
        return [namer(label) if len(label) < _HEADER_LENGTH else None for label in labels]

    headers: list[_Header] = []
    for line, labels in _opening(rows):
        header = _Header(line, line, labels, named(labels[: COLUMNS.most]))
        if headers and len(header.found) > 1 and (joined := _stacked(headers[-1], header)):
            headers.append(joined)
        headers.append(header)
    fitting = (header for header in headers if header.found.issuperset(required))
    return max(fitting, key=lambda header: len(header.found), default=None)


def _stacked(upper: _Header, lower: _Header) -> _Header | None:
    """Two rows as one header, where the upper names columns that the lower does not."""
    if not upper.found - lower.found:
        return None
    above = list(zip(upper.labels, upper.columns, strict=False))
    below = list(zip(lower.labels, lower.columns, strict=False))
    first = next(place for place, (_, column) in enumerate(above) if column)
    if first < len(below) and below[first][0] not in ("", above[first][0]):
        # Copied from a page, the lower row has lost its blanks. It starts under the first group.
        group = next((p for p in range(first, len(above)) if not above[p][1]), len(above))
        pairs = [*above[:group], *below, *((label, None) for label, _ in above[group:])]
    else:
        stacks = zip_longest(above, below, fillvalue=("", None))
        pairs = [under if under[0] else over for over, under in stacks]
    return _Header(upper.line, lower.line, [p[0] for p in pairs], [p[1] for p in pairs])


def _table(source: InputFile, header: _Header, rows: Iterable[Cells]) -> Spreadsheet:
    found: list[Row] = []
    problems = Problems(source.name)
    used: set[int] = set()
    labels = _folded(header.labels)
    for line, cells in rows:
        if line <= header.last_line or (
            cells[0].casefold() == labels[0] and _folded(cells) == labels
        ):
            continue
        if found and _TOTALS.fullmatch(" ".join(filter(None, cells))):
            continue
        if fault := _fault(header, cells):
            problems.add(line, LeagueError(*fault))
            continue
        used.update(place for place, cell in enumerate(cells) if cell)
        found.append(
            Row(line, {c: v for c, v in zip(header.columns, cells, strict=False) if c and v})
        )
    others = (
        header.labels[place]
        for place, column in enumerate(header.columns)
        if column is None and place in used
    )
    columns = tuple(dict.fromkeys(filter(None, header.columns)))
    return Spreadsheet(header.line, columns, tuple(others), tuple(found), tuple(problems.found))


def _folded(cells: Iterable[str]) -> list[str]:
    return [cell.casefold() for cell in cells]


def _is_unclosed(cell: str) -> bool:
    return cell.startswith('"') and cell.count('"') == 1


def _fault(header: _Header, cells: Sequence[str]) -> tuple[str, str] | None:
    if any(cells[len(header.labels) :]):
        return (
            f"This row has {len(cells)} cells, but the header has {len(header.labels)}.",
            "put double quotes around a cell that holds the separator.",
        )
    seen: dict[str, str] = {}
    for column, cell in zip(header.columns, cells, strict=False):
        if column and cell:
            if _is_unclosed(cell):
                return f"The quote before {cell[1:41]} is never closed.", "close it or remove it."
            if seen.setdefault(column, cell) != cell:
                return f"Two columns give the {column}, and they differ.", "rename one of them."
    return None
