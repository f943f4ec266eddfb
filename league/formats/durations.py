"""Lengths of real time, as people type and read them."""

import re

from league.errors import LeagueError

LONGEST = 14 * 86_400

_UNITS = {"day": 86_400, "hour": 3_600, "minute": 60, "second": 1}
_PART = re.compile(
    r"([0-9]{1,7}) ?(d(?:ays?)?|h(?:ours?|rs?)?|m(?:in(?:ute)?s?)?|s(?:ec(?:ond)?s?)?) ?"
)


def read_duration(text: str, field: str) -> int:
    """The seconds in `45s`, `2 minutes` or `1h30m`. A bare number could mean any of them."""
    typed, by_letter = text.strip().lower(), {name[0]: size for name, size in _UNITS.items()}
    seconds = sum(int(count) * by_letter[unit[0]] for count, unit in _PART.findall(typed))
    if _PART.sub("", typed) or not 1 <= seconds <= LONGEST:
        raise LeagueError(
            f'"{text[:40]}" is not a length of time from a second to {in_words(LONGEST)}.',
            "give a number and its unit, such as 45s, 2m or 24h.",
            field=field,
        )
    return seconds


def in_words(seconds: int) -> str:
    """To its two largest units, such as `23 hours 59 minutes`."""
    parts: list[str] = []
    for name, size in _UNITS.items():
        count, seconds = divmod(seconds, size)
        if count or parts:
            parts.append(f"{count} {name}{'s' * (count != 1)}" if count else "")
    return " ".join(parts[:2]).strip() or "no time"
