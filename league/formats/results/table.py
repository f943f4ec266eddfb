"""Results as the rows of a table."""

import re
from collections.abc import Iterator

from league.errors import LeagueError
from league.formats.fields import is_blank
from league.formats.markup import unmarked
from league.formats.notation.bookings import VERSUS
from league.formats.reading import Reading
from league.formats.results.columns import FLAGGED, NOTED, SECONDS, SIDES, gives_results
from league.formats.results.headings import Headings, is_result, without_venue
from league.formats.results.rows import Entry, Vocabulary
from league.formats.results.unread import UnreadColumns
from league.formats.steering import is_finish
from league.formats.tabular.tables import Row, Spreadsheet
from league.remedies import do

_OUTCOMES = frozenset({"result", "winner", "loser", "drawn", "finish"})
_TERMS = frozenset({"title", "type", "rules", "time"})
_SEGMENT = re.compile(r"(?:[\w-]+ ){0,2}(?:segment|promo|interview)\b", re.I)
_NOTHING = frozenset({"nan", "null", "none", "[]"})
_YES = frozenset({"yes", "y", "x", "1", "true"})
# A program's list: `['A', "B"]`.
_QUOTED = re.compile(r"""'([^']*+)'|"([^"]*+)\"""")
_LIST = re.compile(rf"\[(?:(?:{_QUOTED.pattern})(?:, ?)?)++\]")


def entries_in_table(
    reading: Reading, table: Spreadsheet, vocabulary: Vocabulary, headings: Headings
) -> Iterator[Entry]:
    found, known = table.header.found, vocabulary.names
    if not gives_results(found):
        hint = 'add one, or "winner" and "loser", or ' + do("name it", column="result=HEADER") + "."
        raise reading.refusal(table.header.line, LeagueError('There is no "result" column.', hint))

    def is_heading(row: Row) -> bool:
        texts = [text for text in dict.fromkeys(row.whole) if text]
        if "date" in found or len(texts) > 3:
            return False
        return headings.take(row.line, unmarked(", ".join(texts), known).text.lstrip("# "))

    for row in table.above():
        is_heading(row)
    if "date" not in found and not headings.dated:
        hint = do("name its column, or give the day", column="date=HEADER") + "."
        message = "No column gives a date, and no line above the table does."
        raise reading.refusal(table.header.line, LeagueError(message, hint))
    unread, last = UnreadColumns(table.header, vocabulary), None
    for row in table.rows(is_heading):
        entry = _entry(row, vocabulary)
        if last and " @ " in (alone := _alone(row)) and not is_result(alone, known, surely=True):
            # Copied as text, a database's line about the card falls under its result.
            last.card = last.card or without_venue(alone, surely=False)
            reading.pass_over(row.line, "names a card")
            continue
        if not entry.cells and is_result(alone := _alone(row), known):
            entry.cells = {"result": alone}
        elif not row.faulty:
            unread.see(row, entry)
        if _follow_card(entry, headings, reading) and not _passed_over(entry, row, table, reading):
            yield (last := entry)
    unread.refuse_any(reading)


def _alone(row: Row) -> str:
    """The text of a row that has only one cell, as a line outside the table has."""
    return row.whole[0] if len(row.whole) == 1 else ""


def _entry(row: Row, vocabulary: Vocabulary) -> Entry:
    cells, ids = {}, list[tuple[str, str]]()
    for field, cell in row.cells.items():
        if _LIST.fullmatch(cell):
            cell = ", ".join(map("".join, _QUOTED.findall(cell)))
        plain = unmarked(cell.replace("\xa0", " "), vocabulary.names)
        empty = is_blank(plain.text) and not (field in SIDES and "??" in plain.text)
        if not empty and (plain.text.lower() not in _NOTHING or plain.text in vocabulary.names):
            cells[field] = plain.text
            ids += plain.ids if field.split()[0] in (*SIDES, "result", "match") else ()
    for field in SIDES:
        if numbers := cells.pop(f"{field} id", None):
            marks = [number.strip().removesuffix(".0") for number in numbers.split(",")]
            names = cells.get(field, "").split(",") if len(marks) > 1 else [cells.get(field, "")]
            ids += (
                zip(map(str.strip, names), marks, strict=True) if len(names) == len(marks) else ()
            )
    typed = (f for f in cells if f.split()[0] in SIDES and not _LIST.fullmatch(row.cells[f]))
    with_commas = tuple(cells[field] for field in typed if "," in cells[field])
    _gather(cells)
    if (note := cells.pop(NOTED, "")) and is_finish(vocabulary.words.meaning(note)):
        cells.setdefault("finish", note)
    card = without_venue(cells.pop("card", ""))
    for field in ("result", "match"):
        result, _, below = cells.get(field, "").rpartition("\n")
        if result and " @ " in below:
            cells[field], card = result, card or without_venue(below, surely=False)
    return Entry(row.line, 0, card, cells, tuple(ids), row.faulty, with_commas)


def _gather(cells: dict[str, str]) -> None:
    """Put into one cell each a side, a finish and a time that the table spreads over several."""
    widened = set()
    for field in [field for field in cells if " " in field]:
        side, _, number = field.partition(" ")
        if number.isdecimal():
            cells[side] = ", ".join(filter(None, (cells.get(side), cells.pop(field))))
            widened.add(side)
        elif field.startswith(FLAGGED) and cells.pop(field).lower() in _YES:
            finish = field.removeprefix(FLAGGED)
            cells["finish"] = f"{cells.get('finish', '')} {finish}".strip()
    if seconds := cells.pop(SECONDS, ""):
        cells["time"] = f"{cells.get('time', 0)}:{seconds:0>2}"
    if widened == {"second"}:  # nothing says that they were one side
        cells["entrants"] = ", ".join(filter(None, (cells.pop("first", ""), cells.pop("second"))))


def _follow_card(entry: Entry, headings: Headings, reading: Reading) -> bool:
    """Give a row its card and date. People write them once, and leave them blank after that."""
    if next(iter(entry.cells.values()), "").startswith("# "):
        reading.pass_over(entry.line, "a comment")
        return False
    date, another = entry["date"], headings.card and entry.card not in ("", headings.card)
    if date and date != headings.dates.get(headings.dated):
        headings.start(entry.line, "", date)
    elif not date and (not headings.dated or (another and "date" in reading.columns.used)):
        if not entry.faulty and (entry.cells or entry.card):
            reading.problems.add(entry.line, LeagueError("This row has no date.", "give it one."))
            entry.faulty = True
        return True
    entry.dated, headings.card = headings.dated, entry.card or headings.card
    entry.card = headings.card
    return True


def _passed_over(entry: Entry, row: Row, table: Spreadsheet, reading: Reading) -> bool:
    fields, reason = entry.cells.keys(), ""
    if entry.faulty:
        return False
    if not (_OUTCOMES | _TERMS | {"match", "first"}) & fields:
        reason = "gives no result"
    elif not {"winner", "loser", "drawn"} & fields and _is_segment(entry):
        reason = "a segment"
    elif _OUTCOMES & table.header.found and not (_OUTCOMES | _TERMS) & fields:
        reason = "a match with no result yet" if " def" not in entry["match"] else ""
    if reason:
        reading.pass_over(row.line, reason)
    return bool(reason)


def _is_segment(entry: Entry) -> bool:
    told = [entry[field] for field in ("result", "match", "finish") if entry[field]]
    is_match = any(VERSUS.search(text) or re.search(r" (?:def|beat)", text, re.I) for text in told)
    return not is_match and any(map(_SEGMENT.match, (*told, entry["type"])))
