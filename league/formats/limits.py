"""How much of a file League takes. Together, these keep any command under 200 MB of memory."""

from typing import NamedTuple

MEGABYTE = 1024 * 1024


class Limit(NamedTuple):
    most: int
    what: str
    hint: str = "split it into parts."

    def __str__(self) -> str:
        if self.what.startswith("MB"):
            return f"{self.most // MEGABYTE} {self.what}"
        return f"{self.most:,} {self.what}"


_TIDY_THE_WORKBOOK = "delete stray cells and spare sheets, or save the one sheet as CSV."

BYTES = Limit(10 * MEGABYTE, "MB")
FAULTS = Limit(1_000, "faults", "check that it is the right file, and correct these first.")

LINES = Limit(250_000, "lines")
LINE_LENGTH = Limit(100_000, "characters on one line", "check that it is the right file.")
ROWS = Limit(60_000, "rows")
COLUMNS = Limit(200, "columns", "delete the spare ones.")
CELLS = Limit(500_000, "filled cells", "delete the spare columns, or split it into parts.")

TAGS = Limit(300_000, "tags", "copy out the table that you want.")

UNPACKED = Limit(40 * MEGABYTE, "MB when unpacked", _TIDY_THE_WORKBOOK)
PARTS = Limit(1_000, "parts", _TIDY_THE_WORKBOOK)
AREA = Limit(500_000, "cells in its sheets", _TIDY_THE_WORKBOOK)
CELL_TEXT = Limit(5_000_000, "characters in its cells", _TIDY_THE_WORKBOOK)
XML_DEPTH = Limit(100, "levels of XML", _TIDY_THE_WORKBOOK)

NESTING = Limit(32, "levels of nesting", "flatten it out.")
TOML_BYTES = Limit(1 * MEGABYTE, "MB of TOML")
TOML_VALUES = Limit(80_000, "keys and values")
JSON_BYTES = Limit(5 * MEGABYTE, "MB of JSON")
JSON_VALUES = Limit(250_000, "values")
EXPORT_LINE = Limit(8 * MEGABYTE, "MB on one line")

NAMES = Limit(10_000, "different names")
NAME_LETTERS = Limit(200_000, "characters of different names")
MENTIONS = Limit(200_000, "names in all")
ON_A_CARD = Limit(200, "entries on one card", "divide them among several cards.")
TITLE_MATCHES = Limit(12_000, "title matches")
NEW_TITLES = Limit(500, "new titles", "check that its title column holds belts.")
WRESTLERS = Limit(2_000, "wrestlers")
REIGNS = Limit(5_000, "reigns and vacancies")
CHAMPION_CELL = Limit(600, "characters in a champion's cell", "leave only the names.")
LIST = Limit(100, "entries in one list", "shorten the list.")

NOTATION = Limit(10_000, "characters", "put one match on each line.")
BRACKETS = Limit(4, "levels of brackets", "remove a pair.")
