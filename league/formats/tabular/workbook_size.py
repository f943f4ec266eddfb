"""Measures a workbook before it is loaded: a few kilobytes can unpack to gigabytes of cells."""

import io
import lzma
import re
import zipfile
import zlib
from typing import IO
from xml.parsers import expat

from league.errors import BadFile
from league.formats import limits
from league.formats.input_file import InputFile

_CHUNK = 64 * 1024
# No spreadsheet program comes near these: a tag's length, and the kinds of tag and attribute.
_LONGEST_TAG = 16 * _CHUNK
_MOST_WORDS = 5_000

REFERENCE = re.compile(r"\$?([A-Z]+)\$?([0-9]+)", re.IGNORECASE)
_UNREADABLE = (
    *(zipfile.BadZipFile, zlib.error, lzma.LZMAError, expat.ExpatError),
    *(EOFError, OSError, RuntimeError, ValueError, LookupError),
)


def damaged(source: InputFile) -> BadFile:
    return source.refusal(
        None,
        "This is not a workbook, or it is damaged.",
        "open it in a spreadsheet program and save it again as .xlsx or CSV.",
    )


def check_size(source: InputFile) -> None:
    try:
        with zipfile.ZipFile(io.BytesIO(source.data)) as archive:
            parts = archive.infolist()
            source.check(limits.PARTS, len(parts))
            source.check(limits.UNPACKED, sum(part.file_size for part in parts))
            if any(part.filename.lower().endswith("workbook.bin") for part in parts):
                raise damaged(source)
            measure = _Measure(source)
            # The shared strings come first, since cells are weighed by the strings they use.
            for part in sorted(parts, key=lambda part: "sharedstr" not in part.filename.lower()):
                with archive.open(part) as file:
                    start = file.read(4096).lstrip(b"\xef\xbb\xbf \t\r\n")
                    if start[:1] == b"<" or (part.file_size and part.filename.endswith(".xml")):
                        file.seek(0)
                        measure.read(file)
    except _UNREADABLE:
        raise damaged(source) from None


class _Measure:
    """Adds up the rectangle that each sheet's filled cells span, and the text in them."""

    def __init__(self, source: InputFile) -> None:
        self.source = source
        self.shared: list[int] = []
        self.shared_letters = 0
        self.cells = self.letters = self.depth = self.filled = self.others = 0
        self.height = self.width = self.row = self.column = 0
        self.rows_repeated = self.columns_repeated = 1
        self.inside = ""

    def read(self, file: IO[bytes]) -> None:
        words: dict[str, str] = {}
        parser = expat.ParserCreate(intern=words)
        parser.buffer_text = True
        parser.StartElementHandler = self._element
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._text
        parser.EntityDeclHandler = self._entity
        self.inside, self.depth = "", 0
        while chunk := file.read(_CHUNK):
            parser.Parse(chunk)
            if file.tell() - parser.CurrentByteIndex > _LONGEST_TAG or len(words) > _MOST_WORDS:
                raise damaged(self.source)
        parser.Parse(b"", True)

    def _end(self, _: str) -> None:
        self.depth -= 1

    def _entity(self, *_: object) -> None:
        raise damaged(self.source)

    def _element(self, tag: str, attributes: dict[str, str]) -> None:
        self.depth += 1
        if self.depth > limits.XML_DEPTH.most:
            self.source.check(limits.XML_DEPTH, self.depth)
        match tag.rpartition(":")[2]:
            case "c":
                self.column += 1
                if place := REFERENCE.fullmatch(attributes.get("r", "")):
                    self.row, self.column = int(place[2]), column_number(place[1])
                self.inside = "index" if attributes.get("t") == "s" else "cell"
            case "row":
                self.row, self.column = int(attributes.get("r", self.row + 1)), 0
            case "si":
                self.shared.append(0)
                self.inside = "shared"
                self.source.check(limits.AREA, len(self.shared))
            case "mergeCell" | "definedName" | "sheet" | "Relationship" | "numFmt" | "xf":
                self.others += 1  # each is held in memory, as a cell is
                self.source.check(limits.AREA, self.others)
            case "table-row":
                self.rows_repeated = repeats(attributes, "table:number-rows-repeated")
                self.row, self.column = self.row + self.rows_repeated, 0
            case "table-cell" | "covered-table-cell":
                self.columns_repeated = repeats(attributes, "table:number-columns-repeated")
                self.column += self.columns_repeated
                self.inside = "cell"
                if any(name.startswith(("office:", "table:formula")) for name in attributes):
                    self._fill(len(attributes.get("office:string-value", "")))
            case "s" if "text:c" in attributes:
                self._fill(repeats(attributes, "text:c"))
            case "f":
                self._fill(0)  # one with no value is marked in its place
            case "v" | "is":
                self.filled += 1  # one place may be given over and over
                self._fill(0)
            case "sheetData" | "table":
                self.cells += self.height * self.width
                self.height = self.width = self.row = self.column = 0

    def _text(self, text: str) -> None:
        if self.inside == "shared":
            self.shared[-1] += len(text)
            self.shared_letters += len(text)
            self.source.check(limits.CELL_TEXT, self.shared_letters)
        elif self.inside == "index" and text.strip().isdecimal():
            self._fill(sum(self.shared[int(text) : int(text) + 1]))
        elif self.inside == "cell" and not text.isspace():
            self._fill(len(text))

    def _fill(self, letters: int) -> None:
        self.height, self.width = max(self.height, self.row), max(self.width, self.column)
        self.letters += letters * self.rows_repeated * self.columns_repeated
        self.source.check(limits.AREA, max(self.filled, self.cells + self.height * self.width))
        self.source.check(limits.CELL_TEXT, self.letters)


def repeats(attributes: dict[str, str], name: str) -> int:
    return max(1, int(attributes.get(name, 1)))


def column_number(letters: str) -> int:
    number = 0
    for letter in letters[:8].upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number
