"""Noticing that a `time` column tells when the matches began, and not how long they lasted."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise

from league.errors import Code, LeagueError
from league.formats.reading import Reading
from league.formats.results.rows import Entry
from league.remedies import do

_SAYS_LENGTH = re.compile(r"length|dura|dauer|min|sec|mm:ss", re.I)
_CLOCK = re.compile(r"([01]?\d|2[0-3]):([0-5]\d)(?::00)?")
# `8 PM`, `19:30 EST`, a date with its time, or more hours than any match lasts.
_NO_LENGTH = re.compile(
    r"\d ?[ap]\.?m\b|\d ?(?:[ecmp][sd]?t|gmt|utc|bst|ces?t|jst|uhr)\b|\d{4}\b.*\d:\d\d"
    r"|^(?:0?[6-9]|1\d|2[0-3])(?: ?h|:\d\d:(?!00))",
    re.I,
)
_BY_THE_CLOCK = re.compile(r"draw|limit|broadway|iron ?man", re.I)
_AFTERNOON = 13 * 60
_LONGEST_SHOW = 6 * 60
_TOO_MANY_FOR_CHANCE = 4


def check_for_times_of_day(reading: Reading, entries: Sequence[Entry]) -> None:
    """Refuse a column that looks like them, unless its header or the GM says what it is."""
    header = reading.columns.used.get("time", "")
    timed = [entry for entry in entries if entry["time"]]
    plain = [entry for entry in timed if _NO_LENGTH.search(entry["time"][:60])]
    leave_out = do("leave it out", column="time=")
    if len(plain) * 2 > len(timed):
        hint = leave_out + ", or " + do("name the column of lengths", column="time=HEADER")
        raise reading.refusal(plain[0].line, _error(header, "holds", plain[0], hint))
    chosen = any(field.lower() == "time" for field, _ in reading.steering.columns())
    # A time limit makes a round length likely.
    timed = [e for e in timed if not (e["drawn"] or _BY_THE_CLOCK.search(_how_it_went(e)))]
    if chosen or _SAYS_LENGTH.search(header) or not timed or not (cards := _on_the_clock(timed)):
        return
    times = [time for card in cards for time in card]
    late, rounded = min(times) >= _AFTERNOON, all(time % 5 == 0 for time in times)
    steps = len(times) - len(cards)
    if (rounded and len(times) >= _TOO_MANY_FOR_CHANCE) or (late and steps >= _TOO_MANY_FOR_CHANCE):
        hint = leave_out + ", or " + do("read it as lengths", column=f"time={header}")
        raise reading.refusal(timed[0].line, _error(header, "may hold", timed[0], hint))
    if rounded and (late or all(time % 15 == 0 for time in times)):
        message = f'"{timed[0]["time"]}" and the like are taken for minutes and seconds.'
        hint = do("if they are times of day, undo this and leave them out", column="time=")
        reading.notes.add(None, message, hint + ".")


def _how_it_went(entry: Entry) -> str:
    return " ".join(entry[field] for field in ("result", "finish", "winner", "type"))


def _on_the_clock(entries: Sequence[Entry]) -> list[list[int]]:
    """Each card's times in minutes from midnight, if they all run one way within an evening."""
    cards = []
    for _, card in groupby(entries, lambda entry: (entry.dated, entry.card)):
        clocks = [_CLOCK.fullmatch(entry["time"]) for entry in card]
        if not all(clocks):
            return []
        cards.append([int(clock[1]) * 60 + int(clock[2]) for clock in clocks if clock])
    ways = {a < b for card in cards for a, b in pairwise(card) if a != b}
    brief = all(max(card) - min(card) <= _LONGEST_SHOW for card in cards)
    return cards if len(ways) < 2 and brief else []


def _error(header: str, holds: str, entry: Entry, hint: str) -> LeagueError:
    return LeagueError(
        f'The column "{header}" {holds} times of day, such as "{entry["time"][:60]}", '
        "where League reads the length of a match.",
        hint + ".",
        Code.AMBIGUOUS,
    )
