"""The sheets of an xlsx or ods workbook, as text."""

import io
import re
from datetime import datetime, time, timedelta

from league.errors import BadFile
from league.formats.input_file import InputFile
from league.formats.limits import AREA, CELL_TEXT
from league.formats.tabular.workbook_errors import broken_cells, is_ods
from league.formats.tabular.workbook_size import check_size, damaged

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_LONG_TIME = re.compile(r"PT(\d{1,4})H(\d\d?)M(\d\d?)(?:\.\d+)?S")
_DAY_ZERO = datetime(1899, 12, 31)  # noqa: DTZ001


def is_workbook(source: InputFile) -> bool:
    return source.data.startswith((_ZIP, _OLD_OFFICE))


def read_sheets(source: InputFile) -> dict[str, list[list[str]]]:
    """Each visible sheet by name, from its first row and column."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    if source.data.startswith(_OLD_OFFICE):
        raise source.refusal(
            None,
            "This is an old .xls workbook, or one with a password.",
            "save it as .xlsx or CSV, with no password.",
        )
    check_size(source)
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(source.data))
        sheets, cells, letters, merged = {}, 0, 0, 0
        broken, ods = broken_cells(source), is_ods(source)
        for about in book.sheets_metadata:
            if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
                sheet = book.get_sheet_by_name(about.name)
                rows = [list(map(_shown, row)) for row in sheet.to_python(skip_empty_area=False)]
                for row, column, error in broken.get(about.name, ()):
                    _put(rows, row, column, error)
                # Asked for the merged cells of an .ods, calamine raises.
                for (top, left), (bottom, _) in () if ods else sheet.merged_cell_ranges or ():
                    _fill_down(spanned := rows[top : bottom + 1], left)
                    source.check(AREA, merged := merged + len(spanned))
                # Merging copies text, and several sheets may be one part, measured only once.
                source.check(AREA, cells := cells + sum(map(len, rows)))
                letters += sum(len(cell) for row in rows for cell in row)
                source.check(CELL_TEXT, letters)
                sheets[about.name] = rows
    except (BadFile, KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # a panic in calamine's Rust is not an Exception
        raise damaged(source) from None
    return sheets


def _put(rows: list[list[str]], row: int, column: int, text: str) -> None:
    rows.extend([] for _ in range(row + 1 - len(rows)))
    rows[row].extend([""] * (column + 1 - len(rows[row])))
    rows[row][column] = text


def _fill_down(rows: list[list[str]], column: int) -> None:
    """Copy a cell that is merged down several rows, such as a card's date, into each."""
    for row in rows[1:]:
        if column < len(row):
            row[column] = rows[0][column]


def _shown(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    # A time of a day or more comes as a date in 1900, or from .ods as its text.
    if isinstance(value, datetime) and timedelta() < value - _DAY_ZERO < timedelta(10):
        value = value - _DAY_ZERO
    if isinstance(value, str) and (long := _LONG_TIME.fullmatch(value)):
        value = timedelta(hours=int(long[1]), minutes=int(long[2]), seconds=int(long[3]))
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
    return str(value).strip()
