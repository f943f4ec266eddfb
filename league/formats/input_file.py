"""A file's bytes, and the one way they become text, TOML or JSON."""

import json
import re
import sys
import tomllib
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE, BOM_UTF32_BE, BOM_UTF32_LE
from dataclasses import dataclass
from pathlib import Path, PurePath
from typing import Any, Self

from league.errors import BadFile, Code, LeagueError, Problem
from league.formats import limits
from league.formats.limits import Limit
from league.formats.outline import first_excess, with_plain_spaces
from league.remedies import do

_USUAL_ENCODINGS = ("utf-8", "windows-1252")
# Beautiful Soup takes a file with no text for one that it failed to read.
_EMPTY = (b"", BOM_UTF8, BOM_UTF16_LE, BOM_UTF16_BE, BOM_UTF32_LE, BOM_UTF32_BE)
_TOML_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")
_ENDLESS_LINE = re.compile(rf"^.{{{limits.LINE_LENGTH.most + 1}}}", re.MULTILINE)
_FENCED = re.compile(
    r"(\s*+)(?:```++\w*+|~~~++\w*+|\[code\])(.*)(?:^ *```++|^ *~~~++|\[/code\])\s*+",
    re.S | re.M | re.I,
)
_NAME_THE_ENCODING = "save it as UTF-8, or " + do("name its encoding", encoding=True) + "."


@dataclass(frozen=True, slots=True)
class InputFile:
    """A file that has been read into memory. `name` is what messages call it."""

    name: str
    data: bytes
    encoding: str | None = None

    def __post_init__(self) -> None:
        self.check(limits.BYTES, len(self.data))

    @classmethod
    def open(cls, path: str | Path, encoding: str | None = None) -> Self:
        """Read all of the file at `path`, or of standard input for `-`."""
        if str(path) == "-":
            return cls("stdin", sys.stdin.buffer.read(limits.BYTES.most + 1), encoding)
        try:
            if Path(path).is_dir():
                raise _unreadable(f"{path} is a folder.", "name a file inside it.")
            with Path(path).open("rb") as file:
                return cls(str(path), file.read(limits.BYTES.most + 1), encoding)
        except (FileNotFoundError, NotADirectoryError, ValueError):
            raise _unreadable(f"There is no file {path}.", "check its name and folder.") from None
        except OSError as error:
            raise _unreadable(
                f"{path} cannot be read: {error.strerror}.",
                "check that you may read it, and close any program that has it open.",
            ) from None

    @property
    def suffix(self) -> str:
        return PurePath(self.name).suffix.lower()

    def refusal(self, line: int | None, message: str, hint: str) -> BadFile:
        return BadFile([Problem(self.name, line, message, hint)])

    def check(self, limit: Limit, count: int, line: int | None = None) -> None:
        if count > limit.most:
            raise self._too_much(limit, line)

    def text(self) -> str:
        """The text, with every line ending as `\\n`."""
        text = self._decoded(self.encoding) if self.encoding else self._detected()
        if "\0" in text:
            raise self.refusal(None, "This is not a text file.", _NAME_THE_ENCODING)
        # Files that were joined together keep their marks; DOS programs end with a Ctrl-Z.
        text = text.replace("\ufeff", "").rstrip("\x1a")
        return text.replace("\r\n", "\n").replace("\r", "\n")

    def text_in_lines(self) -> str:
        """The text, refused if it has too many lines or one that is too long."""
        text = self.text()
        self.check(limits.LINES, text.count("\n"))
        if endless := _ENDLESS_LINE.search(text):
            raise self._too_much(limits.LINE_LENGTH, text.count("\n", 0, endless.start()) + 1)
        return text

    def toml(self) -> dict[str, Any]:
        text = self._structured_text(limits.TOML_BYTES, limits.TOML_VALUES)
        try:
            return tomllib.loads(with_plain_spaces(text))
        except tomllib.TOMLDecodeError as error:
            place = _TOML_PLACE.search(str(error))
            line = int(place[1]) if place and place[1] else text.rstrip().count("\n") + 1
            raise self.refusal(
                line,
                f"This is not valid TOML: {_TOML_PLACE.sub('', str(error))}.",
                'write each line as key = "text", with straight quotes, and each key once.',
            ) from None
        except ValueError:
            raise self._endless_number() from None

    def json(self) -> Any:
        text = self._structured_text(limits.JSON_BYTES, limits.JSON_VALUES)
        try:
            return json.loads(text, object_pairs_hook=self._each_key_once)
        except json.JSONDecodeError as error:
            raise self.refusal(
                error.lineno,
                f"This is not valid JSON: {error.msg}.",
                f"check the commas, quotes and brackets near column {error.colno}.",
            ) from None
        except ValueError:
            raise self._endless_number() from None

    def _detected(self) -> str:
        """The text in the encoding of its byte-order mark, or else in a usual one."""
        from bs4 import UnicodeDammit

        if self.data in _EMPTY:
            return ""
        # Latin-1 reads any bytes, so the search never goes on to a declaration or to chardet.
        read = UnicodeDammit(self.data, user_encodings=[*_USUAL_ENCODINGS, "latin-1"])
        marked = read.detector.sniffed_encoding
        expected = [marked] if marked else _USUAL_ENCODINGS
        if read.unicode_markup is None or read.original_encoding not in expected:
            raise self._not_text(" or ".join(expected))
        return read.unicode_markup

    def _decoded(self, encoding: str) -> str:
        try:
            return self.data.decode(encoding)
        except UnicodeError:
            raise self._not_text(encoding) from None
        except (LookupError, ValueError):
            raise LeagueError(
                f'There is no text encoding called "{encoding}".',
                "try utf-8, utf-16, cp1252, mac-roman or shift-jis.",
                field="encoding",
            ) from None

    def _not_text(self, encoding: str) -> BadFile:
        return self.refusal(None, f"This is not {encoding} text.", _NAME_THE_ENCODING)

    def _structured_text(self, size: Limit, values: Limit) -> str:
        self.check(size, len(self.data))
        text = unfenced(self.text())
        if excess := first_excess(text, values):
            raise self._too_much(*excess)
        return text

    def _each_key_once(self, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for key, value in pairs:
            if key in found:
                raise self.refusal(
                    None, f'One object has the key "{key[:100]}" twice.', "keep one."
                )
            found[key] = value
        return found

    def _endless_number(self) -> BadFile:
        return self.refusal(None, "A number has thousands of digits.", "correct it.")

    def _too_much(self, limit: Limit, line: int | None) -> BadFile:
        return self.refusal(line, f"The file has more than {limit}.", limit.hint)


def unfenced(text: str) -> str:
    """Text without the code fence that a chat puts around it. Its lines keep their numbers."""
    fenced = _FENCED.fullmatch(text)
    return fenced[1] + fenced[2] if fenced else text


def _unreadable(message: str, hint: str) -> LeagueError:
    return LeagueError(message, hint, Code.BAD_FILE, field="file")
