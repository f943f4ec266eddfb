"""Reading a deadline: a day, a time and a time zone. It never guesses the zone."""

import re
from datetime import UTC, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from league.errors import Code, LeagueError
from league.formats.dates import read_date
from league.names import not_found, word_key
from league.promotion.promos import Deadline

_WHEN = re.compile(
    r"(?P<day>.+?)(?:T|,? (?:at )?)(?P<hour>\d\d?)"
    r"(?=:| ?[ap]m\b)(?::(?P<minute>\d\d)(?::(?P<second>\d\d)(?:\.\d+)?)?)?(?: ?(?P<half>[ap])m\b)?"
    r" ?(?P<zone>.*)",
    re.IGNORECASE,
)
_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-])([01]?\d)(?::?([0-5]\d))?", re.IGNORECASE)
_EXAMPLE = '"2027-01-07 20:00 Europe/London"'
_ZONES = "give a city's zone, such as America/New_York, or UTC, or an offset such as +01:00."
_LONGEST = 100


def read_deadline(text: str) -> Deadline:
    typed = " ".join(text[:_LONGEST].split())
    if not (found := _WHEN.fullmatch(typed)):
        hint = f"give a day, a time and a time zone, such as {_EXAMPLE}."
        raise LeagueError(f'The deadline "{typed}" has no time of day.', hint)
    if not found["zone"]:
        raise LeagueError(
            f'The deadline "{typed}" has no time zone.', f"add one, as in {_EXAMPLE}."
        )
    day, (zone, name) = read_date(found["day"]), _zone(found["zone"])
    if not 1970 < day.year < 9999:
        raise LeagueError(f"A deadline can't be in the year {day.year}.", "check the year.")
    local = datetime.combine(day, _time(found), zone)
    offset = local.utcoffset() or timedelta()
    if offset != local.replace(fold=1).utcoffset():
        raise LeagueError(
            f"The clocks change in {name} on {day}, so {local:%H:%M} comes twice or not at all.",
            "choose another hour.",
            Code.AMBIGUOUS,
        )
    return Deadline(local.replace(tzinfo=timezone(offset)), name)


@cache
def zone_names() -> list[str]:
    """The zones of places. CST is several zones, and people say EST in July."""
    return sorted(name for name in available_timezones() if "/" in name and "Etc/" not in name)


def _time(found: re.Match[str]) -> time:
    hour, minute, second = (int(found[part] or 0) for part in ("hour", "minute", "second"))
    half = (found["half"] or "").lower()
    if minute > 59 or second > 59 or hour not in (range(1, 13) if half else range(24)):
        raise LeagueError("There is no such time of day.", "write it as 20:00, or as 8pm.")
    return time(hour % 12 + 12 * (half == "p") if half else hour, minute, second)


def _zone(typed: str) -> tuple[tzinfo, str]:
    if typed.lower() in ("z", "utc", "gmt"):
        return UTC, "UTC"
    if found := _OFFSET.fullmatch(typed):
        offset = timedelta(hours=int(found[2]), minutes=int(found[3] or 0))
        fixed = timezone(-offset if found[1] == "-" else offset)
        return fixed, str(fixed)
    names = zone_names()
    for part in (str, lambda name: name.rpartition("/")[2]):
        if name := next((n for n in names if word_key(part(n)) == word_key(typed)), None):
            return ZoneInfo(name), name
    raise not_found("time zone", typed, names if "/" in typed else (), _ZONES)
