"""Measures a workbook before it is loaded: a few kilobytes can unpack to gigabytes of cells."""

import io
import lzma
import re
import zipfile
import zlib
from xml.parsers import expat

from league.errors import BadFile
from league.formats.source import MEGABYTE, Source

MAX_UNPACKED = 100 * MEGABYTE
MAX_CELLS = 2_000_000
MAX_PARTS = 1_000

_REFERENCE = re.compile(r"\$?([A-Z]+)\$?([0-9]+)", re.IGNORECASE)
_UNREADABLE = (
    *(zipfile.BadZipFile, zlib.error, lzma.LZMAError, expat.ExpatError),
    *(EOFError, OSError, RuntimeError, ValueError, LookupError),
)


def damaged(source: Source) -> BadFile:
    return source.refusal(
        None,
        "This is not a workbook, or it is damaged.",
        "open it in a spreadsheet program and save it again as .xlsx or CSV.",
    )


def check_size(source: Source) -> None:
    try:
        with zipfile.ZipFile(io.BytesIO(source.data)) as archive:
            parts = archive.infolist()
            if len(parts) > MAX_PARTS or sum(part.file_size for part in parts) > MAX_UNPACKED:
                raise _too_large(source)
            if any(part.filename.lower().endswith("workbook.bin") for part in parts):
                raise damaged(source)
            measure = _Measure(source)
            # The shared strings come first, since cells are weighed by the strings they use.
            for part in sorted(parts, key=lambda part: "sharedstr" not in part.filename.lower()):
                with archive.open(part) as file:
                    if file.read(4096).lstrip(b"\xef\xbb\xbf \t\r\n")[:1] == b"<":
                        file.seek(0)
                        measure.parser().ParseFile(file)
    except _UNREADABLE:
        raise damaged(source) from None


def _too_large(source: Source) -> BadFile:
    return source.refusal(
        None,
        f"The workbook unpacks to more than {MAX_UNPACKED // MEGABYTE} MB or {MAX_CELLS:,} cells.",
        "delete stray cells far from the table, or save the one sheet as CSV.",
    )


class _Measure:
    """Adds up the rectangle that each sheet's filled cells span, and the text in them."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.shared: list[int] = []
        self.cells = self.letters = 0
        self.height = self.width = self.row = self.column = 0
        self.rows_repeated = self.columns_repeated = 1
        self.inside = ""

    def parser(self) -> expat.XMLParserType:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._element
        parser.CharacterDataHandler = self._text
        parser.EntityDeclHandler = self._entity
        self.inside = ""
        return parser

    def _entity(self, *_: object) -> None:
        raise damaged(self.source)

    def _element(self, tag: str, attributes: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "c":
                self.column += 1
                if place := _REFERENCE.fullmatch(attributes.get("r", "")):
                    self.row, self.column = int(place[2]), _column_number(place[1])
                self.inside = "index" if attributes.get("t") == "s" else "cell"
            case "row":
                self.row, self.column = int(attributes.get("r", self.row + 1)), 0
            case "si":
                self.shared.append(0)
                self.inside = "shared"
            case "table-row":
                self.rows_repeated = _count(attributes, "table:number-rows-repeated")
                self.row, self.column = self.row + self.rows_repeated, 0
            case "table-cell" | "covered-table-cell":
                self.columns_repeated = _count(attributes, "table:number-columns-repeated")
                self.column += self.columns_repeated
                self.inside = "cell"
                if any(name.startswith("office:") for name in attributes):
                    self._fill(len(attributes.get("office:string-value", "")))
            case "s" if "text:c" in attributes:
                self._fill(_count(attributes, "text:c"))
            case "v" | "is":
                self._fill(0)
            case "sheetData" | "table":
                self.cells += self.height * self.width
                self.height = self.width = self.row = self.column = 0

    def _text(self, text: str) -> None:
        if self.inside == "shared":
            self.shared[-1] += len(text)
        elif self.inside == "index" and text.strip().isdecimal():
            self._fill(sum(self.shared[int(text) : int(text) + 1]))
        elif self.inside == "cell" and not text.isspace():
            self._fill(len(text))

    def _fill(self, letters: int) -> None:
        self.height, self.width = max(self.height, self.row), max(self.width, self.column)
        self.letters += letters * self.rows_repeated * self.columns_repeated
        if self.cells + self.height * self.width > MAX_CELLS or self.letters > MAX_UNPACKED:
            raise _too_large(self.source)


def _count(attributes: dict[str, str], name: str) -> int:
    return max(1, int(attributes.get(name, 1)))


def _column_number(letters: str) -> int:
    number = 0
    for letter in letters[:8].upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number
