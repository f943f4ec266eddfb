"""A workbook's error cells and formulas with no value, which its reader gives as blanks."""

import io
import re
import zipfile
from collections.abc import Callable
from xml.parsers import expat

from league.formats.input_file import InputFile
from league.formats.tabular.workbook_size import REFERENCE, column_number, repeats

NO_VALUE = "#FORMULA!"
ERROR = re.compile(
    r"#(?:N/A|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|ERROR|FORMULA)!|NAME\?)|Err:\d{3}"
)

BrokenCell = tuple[int, int, str]
"""A row and a column, counted from 0, and the error."""

_Attributes = dict[str, str]


def is_ods(source: InputFile) -> bool:
    with zipfile.ZipFile(io.BytesIO(source.data)) as archive:
        return "content.xml" in archive.namelist()


def broken_cells(source: InputFile) -> dict[str, list[BrokenCell]]:
    """The broken cells of each sheet, by its name. The workbook has been measured already."""
    with zipfile.ZipFile(io.BytesIO(source.data)) as archive:
        if is_ods(source):
            _parse(archive, "content.xml", (ods := _OpenDocument()).start)
            return ods.found
        return {name: _in_part(archive, part) for name, part in _sheet_parts(archive).items()}


def _parse(
    archive: zipfile.ZipFile,
    part: str,
    start: Callable[[str, _Attributes], None],
    end: Callable[[str], None] | None = None,
    text: Callable[[str], None] | None = None,
) -> None:
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = lambda tag, attributes: start(tag.rpartition(":")[2], attributes)
    parser.EndElementHandler, parser.CharacterDataHandler = end, text
    for name in archive.namelist():
        if name.lower().replace("\\", "/") == part.lower():
            with archive.open(name) as file:
                parser.ParseFile(file)
            return


def _sheet_parts(archive: zipfile.ZipFile) -> dict[str, str]:
    links: dict[str, str] = {}
    targets: dict[str, str] = {}

    def note(tag: str, attributes: _Attributes) -> None:
        if tag == "sheet":
            link = next((value for key, value in attributes.items() if key.endswith(":id")), "")
            links[link] = attributes.get("name", "")
        elif tag == "Relationship":
            target = attributes.get("Target", "").removeprefix("/").removeprefix("xl/")
            targets[attributes.get("Id", "")] = f"xl/{target}"

    _parse(archive, "xl/workbook.xml", note)
    _parse(archive, "xl/_rels/workbook.xml.rels", note)
    parts = {targets[link]: name for link, name in links.items() if link in targets}
    return {name: part for part, name in parts.items()}


def _in_part(archive: zipfile.ZipFile, part: str) -> list[BrokenCell]:
    sheet = _OfficeSheet()
    _parse(archive, part, sheet.start, sheet.end, sheet.text)
    return sheet.found


class _OfficeSheet:
    def __init__(self) -> None:
        self.found: list[BrokenCell] = []
        self._row = self._column = 0
        self._kind = self._inside = self._value = ""
        self._formula = False

    def start(self, tag: str, attributes: _Attributes) -> None:
        self._inside = tag
        self._formula |= tag == "f"
        if tag == "row":
            self._row, self._column = int(attributes.get("r", self._row + 1)), 0
        elif tag == "c":
            self._column += 1
            if place := REFERENCE.fullmatch(attributes.get("r", "")):
                self._row, self._column = int(place[2]), column_number(place[1])
            self._kind, self._value, self._formula = attributes.get("t", ""), "", False

    def text(self, text: str) -> None:
        if self._inside == "v":
            self._value = self._value or text.strip()

    def end(self, tag: str) -> None:
        if tag.rpartition(":")[2] != "c":
            return
        place = self._row - 1, self._column - 1
        if self._kind == "e" and self._value:
            self.found.append((*place, self._value if ERROR.fullmatch(self._value) else "#ERROR!"))
        elif self._formula and not self._value and self._kind not in ("str", "inlineStr"):
            self.found.append((*place, NO_VALUE))


class _OpenDocument:
    def __init__(self) -> None:
        self.found: dict[str, list[BrokenCell]] = {}
        self._sheet: list[BrokenCell] = []
        self._rows = self._columns = range(0)
        self._unfilled = 0

    def start(self, tag: str, attributes: _Attributes) -> None:
        if tag == "table":
            self._sheet = self.found.setdefault(attributes.get("table:name", ""), [])
            self._rows = range(0)
        elif tag == "table-row":
            self._rows = _next(self._rows, repeats(attributes, "table:number-rows-repeated"))
            self._columns = range(0)
        elif tag in ("table-cell", "covered-table-cell"):
            count = repeats(attributes, "table:number-columns-repeated")
            self._columns, self._unfilled = _next(self._columns, count), 0
            if attributes.get("calcext:value-type") == "error":
                self._mark("#ERROR!")
            elif "table:formula" in attributes and "office:value-type" not in attributes:
                self._unfilled = self._mark(NO_VALUE)
        elif tag == "p" and self._unfilled:  # a formula that gave empty text
            del self._sheet[-self._unfilled :]
            self._unfilled = 0

    def _mark(self, error: str) -> int:
        self._sheet += ((row, column, error) for row in self._rows for column in self._columns)
        return len(self._rows) * len(self._columns)


def _next(span: range, count: int) -> range:
    return range(span.stop, span.stop + count)
