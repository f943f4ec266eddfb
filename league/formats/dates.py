"""The one date reader. It never guesses whether the day or the month comes first."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from enum import StrEnum
from functools import lru_cache

from league.errors import Code, LeagueError
from league.formats.problems import Problems
from league.names import name_key
from league.remedies import mention


class DateOrder(StrEnum):
    DMY = "dmy"
    MDY = "mdy"


class AmbiguousDate(LeagueError):
    """The day and the month could be either way round."""

    code = Code.AMBIGUOUS


_MONTH_NAMES = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
_MONTHS = {"sept": 9} | {
    spelling: number for number, name in enumerate(_MONTH_NAMES, 1) for spelling in (name, name[:3])
}
_WEEKDAY = re.compile(r"^(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b[.,]* ?")
_TIME = re.compile(
    r"(?:t|,? (?:at )?)\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m)? ?(?:z|utc|gmt|[+-]\d\d:?\d\d)?$"
)
_YEAR_FIRST = re.compile(r"(\d{4})(?:[-/. 年] ?(\d\d?)[-/. 月] ?(\d\d?)[.日]?|(\d\d)(\d\d))")
_YEAR_LAST = re.compile(r"(\d\d?)([-/. ]) ?(\d\d?)\2 ?(\d{4}|\d\d)\.?")
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_MONTH = r"(?P<month>[a-z]{3,9})"
_GAP = r"[-/., ]"
_WORDED = (
    re.compile(rf"{_MONTH}{_GAP}*{_DAY}{_GAP}+'?(?P<year>\d{{4}}|\d\d)\.?"),
    re.compile(rf"{_DAY}{_GAP}*(?:of )?{_MONTH}{_GAP}*'?(?P<year>\d{{4}}|\d\d)\.?"),
    re.compile(rf"(?P<year>\d{{4}}){_GAP}+{_MONTH}{_GAP}+{_DAY}"),
)
_NO_DAY = re.compile(r"(?:[a-z]+[.,]? |\d\d?[-/.])?\d{4}(?:-\d\d)?")
_PERIOD = re.compile(
    r"(?:(?:ca?\.?|circa) ?)?(?:(?P<before>[a-z]+|\d\d?)[-/., ]+)?"
    r"(?P<year>[12]\d{3})(?:-(?P<after>\d\d))?"
)
_SERIAL = re.compile(r"[1-7]\d{4}(?:\.\d+)?")
_SERIAL_ZERO = date(1899, 12, 30)
_LONGEST = 60
_FIRST_SHORT_YEAR = 1950


def read_date(text: str, order: DateOrder | None = None) -> date:
    """A date as people write it. With dots it is day first, unless `order` says otherwise."""
    plain = _plain(text)
    if found := _YEAR_FIRST.fullmatch(plain):
        return _date(text, *(part for part in found.groups() if part))
    if found := _YEAR_LAST.fullmatch(plain):
        first, mark, second, year = found.groups()
        order = order or _order_shown(text) or (DateOrder.DMY if mark == "." else None)
        if order is None and int(first) != int(second):
            one, other = _date(text, year, second, first), _date(text, year, first, second)
            raise AmbiguousDate(
                f'The date "{text}" could be {_spelled(one)} or {_spelled(other)}.',
                f"write it as {one} or {other}.",
                value=text,
            )
        day, month = (second, first) if order is DateOrder.MDY else (first, second)
        return _date(text, year, month, day)
    for pattern in _WORDED:
        if (found := pattern.fullmatch(plain)) and found["month"] in _MONTHS:
            return _date(text, found["year"], str(_MONTHS[found["month"]]), found["day"])
    fault = "does not name a day" if _NO_DAY.fullmatch(plain) else "is not a date"
    raise LeagueError(
        f'"{text[:_LONGEST]}" {fault}.', "write a whole date, such as 2027-01-08.", value=text
    )


def period_of(text: str) -> tuple[date, date] | None:
    """The first and last day of `1987`, `June 1987` or `1987-06`."""
    if not (found := _PERIOD.fullmatch(_plain(text))):
        return None
    year, word = int(found["year"]), found["before"] or found["after"]
    if word is None:
        return date(year, 1, 1), date(year, 12, 31)
    month = int(word) if word.isdecimal() else _MONTHS.get(word, 0)
    if not 1 <= month <= 12:
        return None
    return date(year, month, 1), date(year + month // 12, month % 12 + 1, 1) - timedelta(1)


def looks_like_date(text: str) -> bool:
    """Whether this has a date's shape, even if it is ambiguous or there is no such day."""
    plain = _plain(text)
    worded = (pattern.fullmatch(plain) for pattern in _WORDED)
    return bool(_YEAR_FIRST.fullmatch(plain) or _YEAR_LAST.fullmatch(plain)) or any(
        found and found["month"] in _MONTHS for found in worded
    )


def read_dates(
    cells: Iterable[tuple[int, str]], problems: Problems, order: DateOrder | None = None
) -> dict[str, date]:
    """A column's dates, by their text. One such as 25/1/2027 settles the order of the rest."""
    cells = list(cells)
    shown = {} if order else _orders_shown(cells)
    if len(shown) > 1:
        (line, one), (later, other) = shown.values()
        message = f'"{other}" and "{one}" on line {line} put the day and month in opposite orders.'
        problems.add(later, LeagueError(message, "write all the dates one way."), fatal=True)
        return {}
    order = order or next(iter(shown), None)
    dates: dict[str, date] = {}
    asked = False
    for line, text in cells:
        try:
            dates[text] = dates.get(text) or _read_cell(text, order)
        except AmbiguousDate as error:
            if not asked:
                hint = (
                    "say which comes first with "
                    + mention("the date order dmy", date_order="dmy")
                    + " or mdy."
                )
                problems.add(line, error.reworded(hint=hint), fatal=True)
            asked = True
        except LeagueError as error:
            problems.add(line, error)
    return dates


def _read_cell(text: str, order: DateOrder | None) -> date:
    # A spreadsheet's date that has lost its format is a count of days.
    if _SERIAL.fullmatch(text):
        return _SERIAL_ZERO + timedelta(int(float(text)))
    return read_date(text, order)


def _orders_shown(cells: Iterable[tuple[int, str]]) -> dict[DateOrder, tuple[int, str]]:
    shown: dict[DateOrder, tuple[int, str]] = {}
    for line, text in cells:
        if order := _order_shown(text):
            shown.setdefault(order, (line, text))
    return shown


def _order_shown(text: str) -> DateOrder | None:
    if found := _YEAR_LAST.fullmatch(_plain(text)):
        first, second = int(found[1]), int(found[3])
        if min(first, second) <= 12 < max(first, second) <= 31:
            return DateOrder.DMY if first > 12 else DateOrder.MDY
    return None


@lru_cache(maxsize=256)
def _plain(text: str) -> str:
    return _TIME.sub("", _WEEKDAY.sub("", name_key(text))) if len(text) <= _LONGEST else ""


def _date(text: str, year: str, month: str, day: str) -> date:
    full_year = int(year)
    if len(year) == 2:
        full_year = _FIRST_SHORT_YEAR + (full_year - _FIRST_SHORT_YEAR) % 100
    try:
        return date(full_year, int(month), int(day))
    except ValueError:
        raise LeagueError(
            f'There is no such day as "{text}".',
            "check the day and the month; 2027-01-08 is the 8th of January.",
            value=text,
        ) from None


def _spelled(day: date) -> str:
    return f"{day.day} {_MONTH_NAMES[day.month - 1].title()} {day.year}"
