"""A roster, from a table, TOML or JSON. The limits on a sheet are checked elsewhere."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from league.errors import LeagueError, Problem
from league.formats.fields import Fields, is_blank, meant_for, name_of, text_of, whole_number
from league.formats.input_file import InputFile
from league.formats.limits import WRESTLERS
from league.formats.name_limit import NameLimit
from league.formats.outline import object_lines, table_lines
from league.formats.problems import Problems
from league.formats.tabular.tables import read_table, synonyms
from league.formats.tabular.workbooks import is_workbook
from league.games.wrestling.sheet import SHORT_NAMES, Attribute, NamedMove, Sheet, read_move
from league.games.wrestling.styles import style_called
from league.names import look_up, word_key

STATUSES = ("active", "injured", "suspended", "retired")

_LISTS = {
    "finisher": "finishers, finishing move",
    "style": "styles",
    "move": "moves, signature move, signature moves",
    "alias": "aliases, aka",
    "tactic": "tactics",
}
_KEYS = {
    "name": "wrestler, wrestler name, ring name, character",
    **{attribute.value: short for short, attribute in SHORT_NAMES.items()},
    "player": "player name, played by",
    "xp": "experience, xp balance",
    "bought endurance": "extra endurance",
    "status": "",
    "attributes": "",
    **_LISTS,
}
_SPELLINGS = (*_KEYS, *(others.split(",")[0] for others in _LISTS.values()))
_key_called = synonyms(_KEYS)
# Columns that people keep beside a sheet, and that are one letter from ours.
_NO_SLIPS = frozenset({"height", "stats", "fame", "game", "played"})


@dataclass(frozen=True, slots=True)
class RosterEntry:
    line: int
    name: str
    sheet: Sheet | None = None
    player: str | None = None
    xp: int | None = None
    status: str | None = None
    aliases: tuple[str, ...] = ()
    tactics: tuple[str, ...] = ()


def read_roster(source: InputFile) -> tuple[list[RosterEntry], list[Problem]]:
    """The sound entries, and the faults in the others. Raises BadFile if nothing can be read."""
    problems, name_limit = Problems(source.name), NameLimit(source)
    kind = _kind(source)
    found = _rows(source, problems) if kind == "table" else _objects(source, kind, problems)
    entries = []
    for count, (line, fields) in enumerate(found, 1):
        source.check(WRESTLERS, count, line)
        if entry := _entry(line, fields):
            moves = (*entry.sheet.finishers, *entry.sheet.moves) if entry.sheet else ()
            name_limit.count(line, (entry.name, *entry.aliases, *(move.name for move in moves)))
            entries.append(entry)
    if not entries and not problems.found:
        raise source.refusal(None, "There are no wrestlers in this file.", "add one for each row.")
    return entries, problems.found


def _kind(source: InputFile) -> str:
    if is_workbook(source) or source.suffix in (".csv", ".tsv"):
        return "table"
    if source.suffix in (".toml", ".json"):
        return source.suffix[1:]
    text = source.text()
    if re.search(r"^\[\[\w+\]\]", text, re.MULTILINE):
        return "toml"
    return "json" if text.lstrip().startswith(("[", "{")) else "table"


def _column_called(header: str) -> str | None:
    """Our name for a column. A list may have numbered columns: `Style 2`."""
    stem = word_key(header).rstrip("0123456789")
    if (key := _key_called(stem)) in _LISTS:
        return f"{key} {word_key(header)[len(stem) :]}".strip()
    return _key_called(header) or _key_called(re.sub(r"\(.*\)$", "", header))


def _rows(source: InputFile, problems: Problems) -> Iterator[tuple[int, Fields]]:
    table = read_table(source, _column_called, ["name"])
    problems.extend(table.problems)
    _refuse_slips(Fields(table.line, problems), table.others)
    missing = [a.value for a in Attribute if a not in table.columns]
    if 0 < len(missing) < len(Attribute):
        message = f"There is no column for {' or '.join(missing)}."
        hint = f"head all six scores with their names, or with {', '.join(SHORT_NAMES)}."
        problems.add(table.line, LeagueError(message, hint))
        return
    for row in table.rows:
        if row["name"].startswith("# ") or not row.cells:
            continue
        fields = Fields(row.line, problems)
        for column, cell in sorted(row.cells.items(), key=lambda c: (len(c[0]), c[0])):
            if is_blank(cell):
                continue
            if (key := column.split()[0]) in _LISTS:
                fields.values.setdefault(key, []).extend(_listed(key, column, cell))
            else:
                fields.values[column] = cell
        yield row.line, fields


def _listed(key: str, column: str, cell: str) -> list[str]:
    """A row's values for a list. A numbered column holds one; `styles` may hold several."""
    if column != key:
        return [cell]
    marks = "[;\n,]" if key in ("style", "tactic") or cell.count(":") > 1 else "[;\n]"
    return [part.strip() for part in re.split(marks, cell) if part.strip()]


def _objects(source: InputFile, kind: str, problems: Problems) -> Iterator[tuple[int, Fields]]:
    document = source.toml() if kind == "toml" else source.json()
    entries, depth = _wrestlers_in(source, document)
    lines = [line for _, line in table_lines(source.text()) if kind == "toml"]
    if len(lines) != len(entries):
        lines = object_lines(source.text(), depth - (kind == "toml"))
    if len(lines) != len(entries):
        lines = [1] * len(entries)
    for line, entry in zip(lines, entries, strict=True):
        fields = Fields(line, problems)
        others = fields.take(entry, _key_called)
        if isinstance(scores := fields.values.get("attributes", {}), dict):
            others += fields.take(scores, _key_called)
        else:
            fields.refuse(
                LeagueError("The attributes have no names.", "give strength = 9 and so on.")
            )
        if isinstance(orders := fields.values.get("tactic"), dict):
            fields.values["tactic"] = [f"{key}={value}" for key, value in orders.items()]
        for key in others:
            if (column := _column_called(key[:100])) and column.split()[0] in _LISTS:
                _add(fields, column.split()[0], entry.get(key))
        _refuse_slips(fields, [key for key in others if not _column_called(key[:100])])
        yield line, fields


def _add(fields: Fields, key: str, value: object) -> None:
    if value:
        values = fields.values.get(key, [])
        fields.values[key] = values if isinstance(values, list) else [values]
        fields.values[key].append(value)


def _wrestlers_in(source: InputFile, document: object) -> tuple[list[dict[str, Any]], int]:
    """The entries, and how many brackets deep each one is."""
    entries, depth = document, 2
    if isinstance(document, dict):
        lists = [key for key, value in document.items() if isinstance(value, list)]
        named = [key for key in lists if word_key(key) in ("wrestler", "wrestlers", "roster")]
        if not named and "name" in map(_key_called, document):
            entries, depth = [document], 1
        elif len(lists) > 1:
            raise source.refusal(
                None,
                f"The file has lists called {' and '.join(lists[:2])}, and a roster has one.",
                "call every entry [[wrestler]].",
            )
        elif named:
            entries, depth = document[named[0]], 3
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise source.refusal(
            None,
            "This is not a list of wrestlers.",
            'start each with [[wrestler]] in TOML; in JSON write [{"name": ...}, ...].',
        )
    return entries, depth


def _refuse_slips(fields: Fields, others: list[str] | tuple[str, ...]) -> None:
    for other in others:
        if word_key(other) not in _NO_SLIPS and (ours := meant_for(other, _SPELLINGS)):
            fields.refuse(
                LeagueError(
                    f'"{other[:100]}" would be ignored, but it looks like "{ours}".',
                    "correct it, or give it a name unlike League's own.",
                )
            )


def _entry(line: int, fields: Fields) -> RosterEntry | None:
    name = fields.need("name", name_of, "give every wrestler a name.")
    entry = RosterEntry(
        line,
        name or "",
        _sheet(fields, name or "This wrestler"),
        fields.get("player", name_of),
        fields.get("xp", _xp),
        fields.get("status", _status),
        fields.each("alias", name_of),
        fields.each("tactic", name_of),
    )
    return entry if fields.sound else None


def _sheet(fields: Fields, name: str) -> Sheet | None:
    scores = {a.value: fields.get(a, whole_number) or 0 for a in Attribute}
    finishers, moves = fields.each("finisher", _move), fields.each("move", _move)
    styles = fields.each("style", lambda value, what: style_called(name_of(value, what)).name)
    bought = fields.get("bought endurance", whole_number) or 0
    missing = [a.title() for a in Attribute if a not in fields.values]
    if not missing:
        return Sheet(
            **scores, finishers=finishers, styles=styles, moves=moves, bought_endurance=bought
        )
    if len(missing) < len(Attribute) or finishers or moves or styles or bought:
        fields.refuse(
            LeagueError(
                f"{name} has no {' or '.join(missing)}.",
                "give all six scores, or leave the whole sheet empty.",
            )
        )
    return None


def _move(value: object, what: str) -> NamedMove:
    if isinstance(value, Mapping):
        parts = {word_key(key): part for key, part in value.items()}
        name = name_of(parts.get("name", ""), f"{what}'s name")
        value = f"{name}:{parts['kind']}" if "kind" in parts else name
    return read_move(name_of(value, what))


def _xp(value: object, what: str) -> int:
    return whole_number(value.get("balance") if isinstance(value, Mapping) else value, what)


def _status(value: object, what: str) -> str:
    return look_up(what, text_of(value, what)[:100], {status: status for status in STATUSES})
