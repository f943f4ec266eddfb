"""Reading an export: JSON Lines, with the events between a header and a trailer."""

import json
from collections.abc import Iterator
from io import BufferedReader, TextIOWrapper
from typing import NoReturn

from league.errors import BadFile, Problem
from league.events import Json
from league.formats.limits import EXPORT_LINE, JSON_VALUES, NESTING
from league.formats.outline import first_excess
from league.remedies import do, mention

FORMAT, VERSION = "league-export", 1

AGAIN = "use the file just as " + mention("the export", "export") + " wrote it, or export again."


class ExportFile:
    """An export, read a line at a time. `line` is the number of the last one read."""

    def __init__(self, name: str, file: BufferedReader) -> None:
        from bs4.dammit import EncodingDetector

        self.name, self.line = name, 0
        start = file.peek(16)
        if start.startswith(b"SQLite format 3"):
            raise self.refusal(
                "This is a league or a backup, not an export.",
                "it is ready to use: copy it to league.db, or " + do("name it", db=True) + ".",
            )
        if start.startswith((b"\x1f\x8b", b"PK\x03\x04")):
            raise self.refusal("This file is compressed.", "unpack it first.")
        # An export is streamed, so only its first bytes are seen. A pipe may give fewer than four.
        _, encoding = EncodingDetector.strip_byte_order_mark(start.ljust(4))
        errors = "surrogateescape" if encoding in (None, "utf-8") else "surrogatepass"
        self._text = TextIOWrapper(file, encoding or "utf-8", errors)
        self.trailer: Json = {}

    def events(self) -> Iterator[Json]:
        """Each event's line. When they run out, `trailer` is set."""
        records = self._records()
        self._check_header(next(records, {}))
        for record in records:
            if "position" in record or "head" not in record:
                yield record
                continue
            self.trailer = record
            if next(records, None) is not None:
                raise self.refusal("There is more after the export's last line.")
            return
        raise self.refusal("The export is cut off here: its closing line is missing.")

    def refusal(self, message: str, hint: str = AGAIN) -> BadFile:
        return BadFile([Problem(self.name, self.line or None, message, hint)])

    def _check_header(self, header: Json) -> None:
        if header.get("format") != FORMAT:
            raise self.refusal("This doesn't begin as an export of a league does.")
        if header.get("version") != VERSION:
            raise self.refusal(
                f"This export's format is version {header.get('version')!r:.20}, not {VERSION}.",
                "upgrade League to restore it.",
            )

    def _records(self) -> Iterator[Json]:
        try:
            while text := self._text.readline(EXPORT_LINE.most + 1):
                self.line += 1
                if len(text) > EXPORT_LINE.most:
                    raise self.refusal(f"The file has more than {EXPORT_LINE}.")
                whole = text.endswith("\n")
                if text := text.strip(" \t\n\x1a\ufeff"):
                    yield self._record(text, whole)
        except UnicodeError:
            raise self.refusal("This is not UTF-8 text, as an export is.") from None

    def _record(self, text: str, whole: bool) -> Json:
        text.encode()  # bytes that aren't UTF-8 were let through, to fail here on their own line
        small = len(text) <= JSON_VALUES.most and text.count("{") + text.count("[") <= NESTING.most
        if not small and (excess := first_excess(text, JSON_VALUES)):
            raise self.refusal(f"This line has more than {excess[0]}.")
        try:
            record = _decode(text)
        except (ValueError, RecursionError):
            record = None
        if isinstance(record, dict):
            return record
        if whole or self.line == 1:
            raise self.refusal("This is not a line of an export, which is one JSON object.")
        raise self.refusal("The export is cut off in the middle of this line.")


def _no_fractions(text: str) -> NoReturn:
    raise ValueError(text)


_decode = json.JSONDecoder(parse_float=_no_fractions, parse_constant=_no_fractions).decode
