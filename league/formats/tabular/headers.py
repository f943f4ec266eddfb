"""Finding a table's header, and which of its columns holds which field."""

from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from itertools import zip_longest

from league.errors import LeagueError
from league.formats.limits import COLUMNS
from league.formats.markup import unlinked
from league.formats.steering import Steering
from league.formats.tabular.layouts import opening
from league.formats.tabular.pages import Cells
from league.names import name_key, word_key

ColumnNamer = Callable[[str], str | None]

_HEADER_LENGTH = 100


@dataclass(frozen=True, slots=True)
class Header:
    """A table's header. `last_line` differs from `line` where it takes two rows."""

    line: int
    last_line: int
    labels: Sequence[str]
    columns: Sequence[str | None]

    @property
    def found(self) -> set[str]:
        return {column for column in self.columns if column}

    def label(self, place: int) -> str:
        """What a column is called. One with no header goes by its number."""
        return self.labels[place] or f"column {place + 1}"


@dataclass(frozen=True, slots=True)
class Schema:
    """A kind of table: its fields, and how their columns are headed."""

    fields: Sequence[str]
    namer: ColumnNamer
    rank: Callable[[Set[str]], int]
    """How surely a row that names these fields is the header. At 0 it isn't."""
    fallback: ColumnNamer = lambda _: None
    """Names a column only for a field that no other column holds."""
    refine: Callable[[Header, Sequence[Cells]], Header] = lambda header, _: header
    """Names columns by their neighbours, given the first rows."""
    fits: Callable[[str, str, Sequence[str]], bool] = lambda *_: True
    """Whether a fallback's field suits the column with this header and these first cells."""


def synonyms(columns: Mapping[str, str]) -> ColumnNamer:
    """Names a column by its header, given each column's other headers, separated by commas."""
    names = {
        word_key(header): column
        for column, others in columns.items()
        for header in (column, *others.split(","))
        if word_key(header)
    }
    return lambda header: names.get(word_key(header))


def chosen_columns(schema: Schema, steering: Steering) -> dict[str, str]:
    """The header that the GM gave each field."""
    chosen = {}
    for field, header in steering.columns():
        if (ours := schema.namer(field) or schema.fallback(field)) is None:
            hint = f"choose from {', '.join(schema.fields)}."
            raise LeagueError(f'There is no field called "{field[:100]}".', hint, field="column")
        chosen[ours] = header
    return chosen


def is_headed(label: str, header: str) -> bool:
    return (word_key(label) or name_key(label)) == (word_key(header) or name_key(header))


def best_header(rows: Iterable[Cells], schema: Schema, chosen: Mapping[str, str]) -> Header | None:
    headers: list[Header] = []
    first_rows = opening(rows)
    for line, cells in first_rows:
        header = Header(line, line, [unlinked(cell) for cell in cells], ())
        header = _named(header, schema, chosen)
        if headers and len(header.found) > 1 and (joined := _stacked(headers[-1], header)):
            headers.append(joined)
        headers.append(header)
    fitting = (header for header in headers if schema.rank(header.found))
    if best := max(fitting, key=lambda header: merit(header, schema), default=None):
        below = [row for row in first_rows if row[0] > best.last_line]
        best = schema.refine(_without_misfits(best, below, schema, chosen), below)
        # The GM's word stands over what a column's neighbours suggest.
        columns = (
            column
            if column not in chosen or _is_chosen(best, place, chosen[column or ""])
            else None
            for place, column in enumerate(best.columns)
        )
        return replace(best, columns=list(columns))
    return None


def merit(header: Header, schema: Schema) -> tuple[int, int]:
    return schema.rank(header.found), len(header.found)


def _without_misfits(
    header: Header, rows: Sequence[Cells], schema: Schema, chosen: Mapping[str, str]
) -> Header:
    """The header, without the guesses that a column's own cells belie."""
    columns = list(header.columns)
    for place, column in enumerate(columns):
        guessed = column not in chosen and not schema.namer(header.labels[place])
        cells = [cell for _, row in rows for cell in row[place : place + 1] if cell]
        if column and guessed and cells and not schema.fits(column, header.labels[place], cells):
            columns[place] = None
    return replace(header, columns=columns)


def _is_chosen(header: Header, place: int, wanted: str | None) -> bool:
    return bool(wanted) and is_headed(header.label(place), wanted or "")


def _named(header: Header, schema: Schema, chosen: Mapping[str, str]) -> Header:
    """The GM's columns first, then those with a usual header, then the fallbacks."""
    labels = [label if len(label) < _HEADER_LENGTH else "" for label in header.labels]
    columns: list[str | None] = []
    for place, label in enumerate(labels[: COLUMNS.most]):
        given = (field for field, wanted in chosen.items() if _is_chosen(header, place, wanted))
        usual = schema.namer(label)
        columns.append(next(given, None if usual in chosen else usual))
    for place, label in enumerate(labels[: COLUMNS.most]):
        spare = None if columns[place] else schema.fallback(label)
        if spare and spare not in chosen and spare not in columns:
            columns[place] = spare
    return replace(header, columns=columns)


def _stacked(upper: Header, lower: Header) -> Header | None:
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
    return Header(upper.line, lower.line, [p[0] for p in pairs], [p[1] for p in pairs])
