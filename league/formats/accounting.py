"""What became of a file's columns and of each of its rows. Every import's report has this."""

from dataclasses import dataclass, field

from league.errors import BadFile


@dataclass(frozen=True, slots=True)
class Columns:
    """The header that each field was taken from, and the filled columns that weren't read."""

    used: dict[str, str] = field(default_factory=dict)
    ignored: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Layout:
    """What there is to steer: a file's headers and sheets, and the fields on offer."""

    headers: tuple[str, ...] = ()
    fields: tuple[str, ...] = ()
    sheets: tuple[str, ...] = ()
    sheet: str | None = None


@dataclass(frozen=True, slots=True)
class RowCounts:
    """How many rows were `read`, which is the sum of the rest."""

    read: int = 0
    added: int = 0
    already_in: int = 0
    passed_over: int = 0
    set_aside: int = 0


@dataclass(frozen=True, slots=True)
class RowNote:
    """A row by its line: why it was left out, or how it was understood."""

    line: int
    text: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Accounting:
    rows: RowCounts = field(default_factory=RowCounts)
    columns: Columns = field(default_factory=Columns)
    passed_over: tuple[RowNote, ...] = ()
    set_aside: tuple[RowNote, ...] = ()


@dataclass(frozen=True, slots=True)
class FilePreview:
    """How a file was read, for a screen that steers the next try. It is in no report."""

    columns: Columns = field(default_factory=Columns)
    layout: Layout = field(default_factory=Layout)
    first_rows: tuple[RowNote, ...] = ()


class ImportRefused(BadFile):
    """A refused import, with as much of its file's `preview` as was known."""

    preview = FilePreview()
