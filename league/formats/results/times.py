"""A column of match lengths, whose bare numbers are read in one unit throughout."""

import re
from collections.abc import Iterable
from statistics import median

from league.errors import LeagueError
from league.formats.notation.endings import take_time
from league.games.engine.verdict import Finish

_NUMBER = re.compile(r"\d{1,6}(?:\.\d{1,20})?")
# A spreadsheet takes a typed 12:34 for hours and minutes.
_AS_HOURS = re.compile(r"(\d{1,3}):([0-5]\d):00")
_SECONDS = re.compile(r"sec|\(s\)|_s$", re.I)
_LONGEST_IN_MINUTES = 240
_USUAL_MINUTES = 90
_SECONDS_A_DAY = 86_400


class Times:
    def __init__(self, header: str, cells: Iterable[str]) -> None:
        cells = list(cells)
        numbers = [float(cell) for cell in cells if _NUMBER.fullmatch(cell)]
        self._in_minutes = "min" in header.lower()
        self._headed_seconds = bool(_SECONDS.search(header)) and not self._in_minutes
        long = bool(numbers) and median(numbers) > _USUAL_MINUTES and not self._in_minutes
        self._in_seconds = self._headed_seconds or long
        hours = (_AS_HOURS.fullmatch(cell) for cell in cells)
        self._typed_as_minutes = any(found and int(found[1]) > 1 for found in hours)

    def seconds(self, cell: str, finish: Finish | None = None) -> int:
        if _NUMBER.fullmatch(cell):
            return self._of_number(cell)
        if found := _AS_HOURS.fullmatch(cell):
            first, second = int(found[1]), int(found[2])
            went_long = finish is Finish.TIME_LIMIT or (first, second) == (1, 0)
            if first > 1 or (self._typed_as_minutes and not went_long):
                return first * 60 + second
        seconds, rest = take_time(cell)
        if seconds is None or re.sub(r"\[\w{1,3}\]|[\s().]|min\w*", "", rest):
            raise _no_time(cell)
        return seconds

    def guess(self) -> str | None:
        """What is taken for granted about the column, if anything."""
        if self._in_seconds and not self._headed_seconds:
            return "The times are too long for minutes, so a bare number is taken for seconds."
        return None

    def _of_number(self, cell: str) -> int:
        number = float(cell)
        if self._in_seconds:
            return round(number)
        if self._in_minutes or (number.is_integer() and number <= _LONGEST_IN_MINUTES):
            return round(number * 60)
        if number < 0.1 and len(cell) > 5:  # a spreadsheet's time that has lost its format
            return round(number * _SECONDS_A_DAY)
        raise _no_time(cell)


def _no_time(cell: str) -> LeagueError:
    return LeagueError(f'"{cell[:60]}" is not a time.', "write minutes and seconds, as in 12:34.")
