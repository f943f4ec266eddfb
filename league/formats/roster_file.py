"""A roster, from a table, TOML or JSON. The limits on a sheet are checked elsewhere."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from league.errors import LeagueError
from league.formats import character_columns
from league.formats.accounting import Columns, Layout
from league.formats.character_columns import (
    DESCRIPTIONS,
)
from league.formats.fields import Fields, is_blank
from league.formats.input_file import InputFile, unfenced
from league.formats.limits import WRESTLERS
from league.formats.markup import unlinked
from league.formats.name_limit import NameLimit
from league.formats.outline import object_lines, table_lines
from league.formats.reading import Reading
from league.formats.roster_columns import LISTS, ROSTER, column_called, key_called, refuse_slips
from league.formats.roster_entries import RosterEntry, read_entry
from league.formats.set_aside import REASON, as_objects
from league.formats.steering import FileOrder, Words
from league.formats.tabular.headers import chosen_columns, is_headed
from league.formats.tabular.layouts import no_sheets
from league.formats.tabular.tables import check_chosen, read_table
from league.formats.tabular.workbooks import is_workbook
from league.games.wrestling.sheet import SHORT_NAMES, Attribute
from league.names import word_key
from league.remedies import do


def read_roster(reading: Reading) -> list[RosterEntry]:
    """The sound entries. The rest are noted in `reading`."""
    source, name_limit = reading.source, NameLimit(reading.source)
    kind = _kind(source)
    entries = []
    for count, fields in enumerate(
        _rows(reading) if kind == "table" else _objects(reading, kind), 1
    ):
        source.check(WRESTLERS, count, fields.line)
        fields.values = {key: _meant(value, reading.words) for key, value in fields.values.items()}
        if (entry := read_entry(fields)) and reading.admits(entry.line):
            moves = (*entry.sheet.finishers, *entry.sheet.moves) if entry.sheet else ()
            name_limit.count(entry.line, (entry.name, *entry.aliases, *(m.name for m in moves)))
            entries.append(entry)
    if not entries and not reading.problems.found:
        raise source.refusal(None, "There are no wrestlers in this file.", "add one for each row.")
    return entries[::-1] if reading.steering.order is FileOrder.NEWEST_FIRST else entries


def _meant(value: object, words: Words) -> object:
    if isinstance(value, list):
        return [meant for item in value if (meant := _meant(item, words)) != ""]
    return words.meaning(value) if isinstance(value, str) else value


def _kind(source: InputFile) -> str:
    """The kind of file. Rows that were set aside keep their kind, whatever the file is called."""
    if is_workbook(source) or (text := source.text()).startswith(REASON):
        return "table"
    if re.match(rf'\[\s*\{{\s*"{REASON}"', text):
        return "json"
    if source.suffix in (".csv", ".tsv", ".toml", ".json"):
        return "table" if source.suffix.endswith("sv") else source.suffix[1:]
    if re.search(r"^\[\[\w+\]\]", text, re.MULTILINE):
        return "toml"
    return "json" if unfenced(text).lstrip().startswith(("[", "{")) else "table"


def _rows(reading: Reading) -> Iterator[Fields]:
    table = read_table(reading, ROSTER, "name")
    missing = [a.value for a in Attribute if a not in table.header.found]
    if 0 < len(missing) < len(Attribute):
        message = f"There is no column for {' or '.join(missing)}."
        hint = f"head all six scores with their names, or with {', '.join(SHORT_NAMES)}; or "
        error = LeagueError(message, hint + do("name it", column=f"{missing[0]}=HEADER") + ".")
        reading.problems.add(table.header.line, error, fatal=True)
    for row in table.rows():
        if row.faulty or (reading.problems.fatal and missing):
            continue
        if row["name"].startswith("# ") or not row.cells:
            reading.pass_over(row.line, "a comment" if row.cells else "gives no wrestler")
            continue
        fields = Fields(row.line, reading.problems)
        for column, cell in sorted(row.cells.items(), key=lambda c: (len(c[0]), c[0])):
            if is_blank(cell := unlinked(cell)):
                continue
            if (key := column.split()[0]) in LISTS:
                fields.values.setdefault(key, []).extend(_listed(key, column, cell))
            elif key == "description":
                _describe(fields, column, cell)
            else:
                fields.values[column] = cell
        yield fields
    others = [header for header in reading.columns.ignored if not column_called(header)]
    refuse_slips(Fields(table.header.line, reading.problems), others, reading)


def _listed(key: str, column: str, cell: str) -> list[str]:
    """A row's values for a list. A numbered column holds one; `styles` may hold several."""
    if column != key:
        return [cell]
    marks = "[;\n,]" if key in ("style", "tactic") or cell.count(":") > 1 else "[;\n]"
    return [part.strip() for part in re.split(marks, cell) if part.strip()]


def _objects(reading: Reading, kind: str) -> Iterator[Fields]:
    source, chosen = reading.source, chosen_columns(ROSTER, reading.steering)
    if reading.steering.sheet:
        raise no_sheets(source)
    entries, depth = _wrestlers_in(source, source.toml() if kind == "toml" else source.json())
    entries = list(map(character_columns.flattened, entries))
    lines = _lines_of(source, kind, len(entries), depth)
    if reading.sets_aside and len(set(lines)) < len(lines):
        lines = list(range(1, len(lines) + 1))  # each needs a number of its own
    reading.copy_out = partial(as_objects, dict(zip(lines, entries, strict=True)))

    def field_of(key: str) -> str | None:
        given = (ours for ours, header in chosen.items() if header and is_headed(key, header))
        return next(given, None if key_called(key) in chosen else key_called(key))

    keys = tuple(dict.fromkeys(key[:100] for entry in entries for key in entry if key != REASON))
    named = {key: field_of(key) or column_called(key) for key in keys}
    reading.layout = Layout(keys, tuple(ROSTER.fields))
    reading.columns = Columns(
        {ours: key for key, ours in named.items() if ours},
        tuple(key for key, ours in named.items() if not ours),
    )
    check_chosen(reading, chosen, reading.columns.used)
    for line, entry in zip(lines, entries, strict=True):
        reading.count(line)
        fields = Fields(line, reading.problems)
        others = fields.take(entry, field_of)
        if isinstance(scores := fields.values.get("attributes", {}), dict):
            others += fields.take(scores, key_called)
        else:
            fields.refuse(
                LeagueError("The attributes have no names.", "give strength = 9 and so on.")
            )
        if isinstance(orders := fields.values.get("tactic"), dict):
            fields.values["tactic"] = [f"{key}={value}" for key, value in orders.items()]
        for key in others:
            if (column := column_called(key[:100])) and column.split()[0] in LISTS:
                _add(fields, column.split()[0], entry.get(key))
            elif column and column.startswith("description ") and entry.get(key):
                _describe(fields, column, entry[key])
        refuse_slips(fields, [key for key in others if not column_called(key[:100])], reading)
        yield fields


def _lines_of(source: InputFile, kind: str, count: int, depth: int) -> list[int]:
    lines = [line for _, line in table_lines(source.text()) if kind == "toml"]
    if len(lines) != count:
        lines = object_lines(source.text(), depth - (kind == "toml"))
    return lines if len(lines) == count else [1] * count


def _add(fields: Fields, key: str, value: object) -> None:
    if value:
        values = fields.values.get(key, [])
        fields.values[key] = values if isinstance(values, list) else [values]
        fields.values[key].append(value)


def _describe(fields: Fields, column: str, text: object) -> None:
    if isinstance(described := fields.values.setdefault(DESCRIPTIONS, {}), dict):
        described[int(column[-1])] = text


def _wrestlers_in(source: InputFile, document: object) -> tuple[list[dict[str, Any]], int]:
    """The entries, and how many brackets deep each one is."""
    entries, depth = document, 2
    if isinstance(document, dict):
        lists = [key for key, value in document.items() if isinstance(value, list)]
        named = [key for key in lists if word_key(key) in ("wrestler", "wrestlers", "roster")]
        if not named and "name" in map(key_called, document):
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
