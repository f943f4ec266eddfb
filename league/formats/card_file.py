"""A card written as TOML: its matches and segments, in running order."""

import datetime
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from league.errors import BadFile, LeagueError
from league.formats.dates import read_date
from league.formats.deadlines import read_deadline
from league.formats.fields import Fields, name_of, text_of, unknown_key, whole_number
from league.formats.input_file import InputFile
from league.formats.limits import ON_A_CARD
from league.formats.outline import table_lines
from league.formats.problems import Problems
from league.formats.tabular.headers import synonyms
from league.names import clean_text

_CARD = {"name": "card", "date": "", "deadline": "", "match": "matches", "segment": "segments"}
_MATCH = {
    "sides": "",
    "title": "titles",
    "type": "match type",
    "time_limit": "",
    "rules": "",
    "result": "",
    "shot": "title shot",
}
_SEGMENT = {"title": "name", "with": "wrestler, wrestlers", "text": ""}


@dataclass(frozen=True, slots=True)
class CardMatch:
    """A match as the file books it. `time_limit` is in minutes."""

    line: int
    sides: str
    titles: tuple[str, ...] = ()
    match_type: str | None = None
    time_limit: int | None = None
    rules: str | None = None
    result: str | None = None
    shot: str | None = None


@dataclass(frozen=True, slots=True)
class CardSegment:
    line: int
    title: str
    wrestlers: tuple[str, ...] = ()
    text: str | None = None


@dataclass(frozen=True, slots=True)
class CardFile:
    name: str
    date: datetime.date
    items: tuple[CardMatch | CardSegment, ...]
    deadline: str | None = None


def read_card(source: InputFile) -> CardFile:
    problems = Problems(source.name)
    document = source.toml()
    card = _fields(Fields(None, problems), document, _CARD)
    name = card.need("name", name_of, 'put name = "Week 1" at the top.')
    day = card.need("date", _date, "put date = 2027-01-08 at the top.")
    deadline = card.get("deadline", _deadline)
    items: list[CardMatch | CardSegment] = []
    for kind, line, entry in _entries(source, document, problems):
        source.check(ON_A_CARD, len(items) + 1, line)
        fields = Fields(line, problems)
        if kind == "match":
            items.append(_match(line, _fields(fields, entry, _MATCH)))
        else:
            items.append(_segment(line, _fields(fields, entry, _SEGMENT)))
    if problems.found or name is None or day is None:
        raise BadFile(problems.found)
    return CardFile(name, day, tuple(sorted(items, key=lambda item: item.line)), deadline)


def _fields(fields: Fields, entry: Mapping[str, Any], keys: Mapping[str, str]) -> Fields:
    for key in fields.take(entry, synonyms(keys)):
        fields.refuse(unknown_key(key, keys))
    return fields


def _entries(
    source: InputFile, document: Mapping[str, Any], problems: Problems
) -> Iterator[tuple[str, int, Mapping[str, Any]]]:
    """Each match and segment with its line, which is all that keeps the two kinds in order."""
    text, kind_of = source.text(), synonyms(_CARD)
    headers = table_lines(text)
    for key, value in document.items():
        if (kind := kind_of(key)) not in ("match", "segment"):
            continue
        entries = value if isinstance(value, list) else [value]
        lines = [line for name, line in headers if name == key]
        if len(lines) != len(entries):
            found = re.search(rf"^[ \t\[]*+{re.escape(key)}\b", text, re.MULTILINE)
            lines = [text.count("\n", 0, found.start() if found else 0) + 1] * len(entries)
        for line, entry in zip(lines, entries, strict=True):
            if isinstance(entry, dict):
                yield kind, line, entry
            else:
                hint = f"start each one with a line that says [[{kind}]]."
                problems.add(line, LeagueError(f"This {kind} has no keys.", hint))


def _deadline(value: object, what: str) -> str:
    """As it would be typed. TOML has moments of its own, with an offset or without."""
    typed = value.isoformat() if isinstance(value, datetime.date) else text_of(value, what)
    read_deadline(typed)
    return typed


def _match(line: int, fields: Fields) -> CardMatch:
    return CardMatch(
        line,
        fields.need("sides", _sides, 'add sides = "A vs B".') or "",
        fields.each("title", name_of),
        fields.get("type", name_of),
        fields.get("time_limit", _minutes),
        fields.get("rules", name_of),
        fields.get("result", _prose),
        fields.get("shot", name_of),
    )


def _segment(line: int, fields: Fields) -> CardSegment:
    return CardSegment(
        line,
        fields.need("title", name_of, 'add title = "The challenge".') or "",
        fields.each("with", name_of),
        fields.get("text", _prose),
    )


def _prose(value: object, what: str) -> str:
    return clean_text(text_of(value, what), what)


def _sides(value: object, _: str) -> str:
    sides = value if isinstance(value, list) else [value]
    partners = (side if isinstance(side, list) else [side] for side in sides)
    return " vs ".join(" & ".join(_prose(name, "side") for name in side) for side in partners)


def _minutes(value: object, _: str) -> int:
    minutes = whole_number(re.sub(r" ?min(?:ute)?s?$", "", str(value)), "time limit")
    if minutes < 1:
        raise LeagueError(f"The time limit is {minutes}.", "give it in minutes, or leave it out.")
    return minutes


def _date(value: object, _: str) -> datetime.date:
    return read_date(str(value))
