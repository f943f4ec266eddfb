"""The one table reader: separated text, Markdown, HTML and workbooks."""

import re
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from league.errors import LeagueError
from league.formats.accounting import Columns, Layout
from league.formats.reading import Reading, Reasons
from league.formats.set_aside import REASON, as_table
from league.formats.tabular.headers import (
    Header,
    Schema,
    best_header,
    chosen_columns,
    is_headed,
    merit,
)
from league.formats.tabular.layouts import (
    MAX_TITLE_ROWS,
    Layouts,
    Rows,
    filled,
    is_unclosed,
    layouts_of,
    opening,
)
from league.formats.tabular.pages import Cells
from league.formats.tabular.workbook_errors import ERROR, NO_VALUE
from league.remedies import do

_TOTALS = re.compile(r"(?:grand )?totals?:?(?: [-\d.,]++)*+", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Row:
    """The filled cells of one row by field, and `whole` all of them. Its fault has been noted."""

    line: int
    cells: Mapping[str, str]
    whole: Sequence[str] = ()
    faulty: bool = False

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")


class Spreadsheet:
    """A table whose header has been found. Going through its `rows` counts them."""

    def __init__(self, reading: Reading, header: Header, rows: Rows) -> None:
        self.header, self._reading = header, reading
        self._rows: Rows = lambda: _in_one_order(rows(), header.labels)
        self.filled_in: Callable[[int], Mapping[str, str]] = lambda _: {}
        """The fields that a row leaves to those around it, which it needs when set aside."""
        self._note_columns(set(range(len(header.labels))))
        if reading.sets_aside:
            reading.copy_out = self._copy_out

    def above(self) -> list[Row]:
        """The titles above the header."""
        rows = opening(self._rows())
        return [Row(line, {}, cells) for line, cells in rows if line < self.header.line]

    def rows(self, is_heading: Callable[[Row], bool] = lambda _: False) -> Iterator[Row]:
        """The rows below the header. A heading is no row, and is not counted."""
        header, reading = self.header, self._reading
        labels, used = _folded(header.labels), set[int]()
        for line, cells in filled(reading.source, self._rows()):
            if line <= header.last_line:
                continue
            named = zip(header.columns, cells, strict=False)
            row = Row(line, {column: cell for column, cell in named if column and cell}, cells)
            if is_heading(row):
                continue
            reading.count(line)
            if cells[0].casefold() == labels[0] and _folded(cells) == labels:
                reading.pass_over(line, "the header again")
            elif used and _TOTALS.fullmatch(" ".join(filter(None, cells))):
                reading.pass_over(line, "a row of totals")
            elif fault := self._fault(line, cells):
                reading.problems.add(line, fault)
                yield replace(row, faulty=True)
            else:
                used.update(place for place, cell in enumerate(cells) if cell)
                yield row
        self._note_columns(used)

    def _note_columns(self, filled_places: set[int]) -> None:
        header, used, ignored = self.header, dict[str, str](), []
        for place, column in enumerate(header.columns):
            if column:
                used.setdefault(column, header.label(place))
            elif place in filled_places and header.labels[place] != REASON:
                ignored.append(header.label(place))
        self._reading.columns = Columns(used, tuple(ignored))

    def _fault(self, line: int, cells: Sequence[str]) -> LeagueError | None:
        header = self.header
        if any(cells[len(header.labels) :]):
            return LeagueError(
                f"This row has {len(cells)} cells, but the header has {len(header.labels)}.",
                "put double quotes around a cell that holds the separator.",
            )
        seen: dict[str, str] = {}
        broken = []
        for place, (column, cell) in enumerate(zip(header.columns, cells, strict=False)):
            if not (column and cell):
                continue
            if is_unclosed(cell):
                message = f"The quote before {cell[1:41]} is never closed."
                return LeagueError(message, "close it or remove it.")
            if seen.setdefault(column, cell) != cell:
                choice = do("say which to read", column=f"{column}={header.label(place)}")
                return LeagueError(f"Two columns give the {column}, and they differ.", choice + ".")
            if cell[0] in "#E" and ERROR.fullmatch(cell):
                what = "a formula with no stored value" if cell == NO_VALUE else cell
                broken.append(f"{_letters(place)}{line} ({header.label(place)}) holds {what}")
        if broken:
            hint = "type in the value, or correct the formula and save the workbook again."
            return LeagueError(f"Cell {', and cell '.join(broken)}.", hint)
        return None

    def _copy_out(self, reasons: Reasons) -> str:
        header = self.header
        skip = int(header.labels[0] == REASON)
        given = {field for line in reasons for field in self.filled_in(line)}
        added = sorted(given - header.found)

        def completed(line: int, cells: Sequence[str]) -> list[str]:
            fields, whole = (
                self.filled_in(line),
                [*cells, *[""] * len(header.columns[len(cells) :])],
            )
            for place, column in enumerate(header.columns):
                whole[place] = fields.get(column or "", whole[place])
            return [*(fields.get(field, "") for field in added), *whole[skip:]]

        rows = (row for row in self._rows() if row[0] in reasons)
        return as_table(
            [*added, *map(header.label, range(skip, len(header.labels)))],
            ((reasons[line], completed(line, cells)) for line, cells in rows),
        )


def read_table(reading: Reading, schema: Schema, wanted: str) -> Spreadsheet:
    """The table whose header has the `wanted` field. Raises BadFile if there is none."""
    if table := find_table(reading, schema):
        return table
    if not reading.source.data.strip():
        raise reading.source.refusal(None, "The file is empty.", "check that it was saved.")
    raise reading.source.refusal(
        None,
        f'No header row with "{wanted}" was found in the first {MAX_TITLE_ROWS} rows.',
        "put a row above the table that names its columns, or "
        + do("say which is which", column=f"{wanted}=HEADER")
        + ".",
    )


def find_table(reading: Reading, schema: Schema, given: Sequence[str] = ()) -> Spreadsheet | None:
    """The table of this kind in the file, if it has one. The GM has `given` some fields whole."""
    layouts = layouts_of(reading.source, reading.steering.sheet)
    chosen = chosen_columns(schema, reading.steering) | dict.fromkeys(given, "")
    headers = {
        name: header
        for name, rows in layouts.places.items()
        if (header := best_header(rows(), schema, chosen))
    }
    most = max((merit(header, schema) for header in headers.values()), default=None)
    best = [name for name, header in headers.items() if merit(header, schema) == most]
    name = max(best, key=lambda name: len(headers[name].labels), default=layouts.likeliest())
    header = headers.get(name or "") or _first_full_row(layouts, name)
    labels = tuple(map(header.label, range(len(header.labels))))
    sheet = name if layouts.sheets else None
    reading.layout = Layout(labels, tuple(schema.fields), layouts.sheets, sheet)
    if len(best) > 1 and layouts.sheets:
        hint = do("choose one", sheet=best[0]) + ", and import each in turn."
        message = f"The sheets {' and '.join(best)} each hold such a table."
        raise reading.refusal(None, LeagueError(message, hint))
    check_chosen(reading, chosen, header.found if best else chosen)
    if not (best and name):
        return None
    for other in headers if layouts.sheets else ():
        if other != name:
            hint = do("import it too", sheet=other) + "."
            reading.notes.add(None, f"{other} looks like such a table too, and isn't read.", hint)
    return Spreadsheet(reading, header, layouts.places[name])


def _first_full_row(layouts: Layouts, name: str | None) -> Header:
    rows = opening(layouts.places[name]()) if name else []
    line, cells = max(rows, key=lambda row: len(row[1]), default=(1, []))
    return Header(line, line, cells, ())


def check_chosen(reading: Reading, chosen: Mapping[str, str], found: Container[str]) -> None:
    """Refuse a header that the GM named, if the file lacks it or its field was not `found`."""
    labels = reading.layout.headers
    for field, wanted in chosen.items():
        if wanted and not any(is_headed(label, wanted) for label in labels):
            hint = f"choose from {', '.join(label[:40] for label in labels[:40])}."
            raise LeagueError(f'No column is headed "{wanted[:100]}".', hint, field="column")
        if wanted and field not in found:
            message = f'The column "{wanted[:100]}" can\'t be read as the {field}.'
            raise LeagueError(
                message, "give it for one field, with any that go with it.", field="column"
            )


def _in_one_order(rows: Iterable[Cells], labels: Sequence[str]) -> Iterator[Cells]:
    """The rows, in the header's order even below a repeat of it that has another."""
    wanted, places = _folded(labels), list[int]()
    spots = sorted(range(len(wanted)), key=wanted.__getitem__)
    for line, cells in rows:
        may_head = len(cells) == len(wanted) and cells[0].casefold() in wanted
        if may_head and sorted(repeat := _folded(cells)) == sorted(wanted):
            moved = zip(spots, sorted(range(len(repeat)), key=repeat.__getitem__), strict=True)
            places = [] if repeat == wanted else [place for _, place in sorted(moved)]
        if places and len(cells) > 1:
            whole = [*cells, *[""] * (len(places) - len(cells))]
            cells = [*(whole[place] for place in places), *whole[len(places) :]]
        yield line, cells


def _folded(cells: Sequence[str]) -> list[str]:
    return [cell.casefold() for cell in cells]


def _letters(place: int) -> str:
    """A column's name in a spreadsheet: A, B … AA."""
    return (_letters(place // 26 - 1) if place >= 26 else "") + chr(ord("A") + place % 26)
