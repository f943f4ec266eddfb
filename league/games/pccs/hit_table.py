"""Reading a GM's own odds of hitting, in place of our formula."""

import re
from collections.abc import Iterator

from league.errors import BadFile, Code, LeagueError, Problem
from league.events import Json
from league.games.pccs.setup import HIT_TABLE
from league.names import word_key

MAX_ROWS = 1000
MAX_LEVEL = 99

_COLUMNS = {
    "level": ("level", "attacklevel"),
    "parry 0": ("parry0", "pp0", "noparry", "0"),
    "parry 4": ("parry4", "pp4", "partialparry", "4"),
}
_SHAPE = f"give a CSV table with the columns {', '.join(_COLUMNS)}."
_WHOLE = re.compile(r"([+-]?[0-9]{1,6})(?:[.,]0{1,2})? ?%?")
_DASHES = str.maketrans("−–", "--")

Row = tuple[int, list[str]]


def read_hit_table(document: Json | list[list[str]]) -> Json:
    if not isinstance(document, list):
        raise LeagueError(
            "PCCS loads only a hit table, and this is not a table.", _SHAPE, Code.BAD_FILE
        )
    rows = [(line, row) for line, row in enumerate(document, 1) if any(map(str.strip, row))]
    if len(rows) > MAX_ROWS:
        raise LeagueError(
            f"The hit table has {len(rows):,} rows.", f"keep it to {MAX_ROWS:,}.", Code.BAD_FILE
        )
    by_level: dict[int, list[int]] = {}
    lines: dict[int, int] = {}
    problems: list[Problem] = []
    for line, cells in _body(rows):
        numbers = [_whole(cell) for cell in cells]
        problems += _faults(line, cells, numbers)
        if (level := numbers[0]) is None:
            continue
        if lines.setdefault(level, line) != line:
            message = f"Level {level} is already on line {lines[level]}."
            problems.append(_problem(line, message, "keep one row for each level."))
        by_level[level] = [number for number in numbers if number is not None]
    if problems:
        raise BadFile(problems)
    return {HIT_TABLE: sorted(by_level.values())}


def _body(rows: list[Row]) -> list[Row]:
    """The level and chance cells of each row under the header. Rows above it are skipped."""
    for at, (line, row) in enumerate(rows):
        keys = [word_key(cell) for cell in row]
        if any(key in _COLUMNS["level"] for key in keys):
            places = _places(line, keys)
            if not (body := rows[at + 1 :]):
                raise BadFile([_problem(line, "No rows follow the header.", "add the levels.")])
            return [(n, [r[p].strip() if p < len(r) else "" for p in places]) for n, r in body]
    raise BadFile([_problem(None, "No row is a header with a level column.", _SHAPE)])


def _places(line: int, keys: list[str]) -> list[int]:
    found = {
        column: [place for place, key in enumerate(keys) if key in spellings]
        for column, spellings in _COLUMNS.items()
    }
    problems = [
        _problem(line, f'The header has {"more than one" if at else "no"} "{column}".', _SHAPE)
        for column, at in found.items()
        if len(at) != 1
    ]
    if problems:
        raise BadFile(problems)
    return [at[0] for at in found.values()]


def _whole(cell: str) -> int | None:
    found = _WHOLE.fullmatch(" ".join(cell.translate(_DASHES).split()))
    return int(found[1]) if found else None


def _faults(line: int, cells: list[str], numbers: list[int | None]) -> Iterator[Problem]:
    for column, cell, number in zip(_COLUMNS, cells, numbers, strict=True):
        low, high = (-MAX_LEVEL, MAX_LEVEL) if column == "level" else (0, 100)
        if number is None or not low <= number <= high:
            shown = f'"{cell[:40]}"' if cell else "empty"
            hint = f"give a whole number from {low} to {high}."
            yield _problem(line, f'The "{column}" cell is {shown}.', hint)


def _problem(line: int | None, message: str, hint: str) -> Problem:
    return Problem("hit table", line, message, hint)
