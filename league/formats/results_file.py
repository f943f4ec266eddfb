"""Files of results: a table, or result lines under each card's `NAME, DATE`."""

import datetime
import re
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from league.errors import LeagueError, Problem
from league.formats.dates import DateOrder, looks_like_date, read_dates
from league.formats.fields import is_blank
from league.formats.input_file import InputFile
from league.formats.limits import ON_A_CARD
from league.formats.name_limit import NameLimit
from league.formats.notation.bookings import TypedSide
from league.formats.notation.endings import read_ending, titles_in
from league.formats.notation.phrases import KnownNames
from league.formats.notation.result_lines import ResultLine, read_result
from league.formats.pasted import pasted_lines
from league.formats.problems import Problems
from league.formats.tabular.tables import Row, Spreadsheet, find_table, synonyms
from league.games.catalog import MATCH_GAMES
from league.names import clean_name, name_key

_column_called = synonyms(
    {
        "date": "card date, show date, event date, match date",
        "card": "event, show, card name, event name, show name",
        "result": "results, outcome",
        "title": "titles, title(s), belt, belts, championship, championships",
        "type": "match type",
        "rules": "rule set",
        "winner": "winners",
        "loser": "losers",
        "finish": "method, decision, win type",
        "time": "length, duration, match time, match length",
    }
)
_TITLES = re.compile(r"[;,\n]| / ")
_NO_TITLE = ("none", "no", "non-title", "non title")
_GAP = re.compile(r"[,;\t:|(]| [-–—] ")
_LONGEST_DATE = 40
_LONGEST_HEADING = 300


@dataclass(frozen=True, slots=True)
class ResultRow:
    """One result in a file. `titles` are those of its column and of its result line together."""

    line: int
    date: datetime.date
    card: str
    result: ResultLine
    titles: tuple[str, ...] = ()
    match_type: str | None = None
    rules: str | None = None

    @property
    def names_its_card(self) -> bool:
        return self.card != _nameless_card(self.date)


@dataclass(frozen=True, slots=True)
class _Typed:
    """A result before it is read. `dated` is the line that gives its date."""

    line: int
    dated: int
    card: str
    result: str
    titles: str = ""
    match_type: str = ""
    rules: str = ""


def result_lines_in(source: InputFile, known: KnownNames) -> list[tuple[int, str, str | None]]:
    """One card's result lines, each with its number and any rules that its remark names."""
    lines = [
        (line.number, line.text, _rules_in(line.remark))
        for line in pasted_lines(source, known)
        if not line.heading and not _card_heading(line.text, known)
    ]
    source.check(ON_A_CARD, len(lines))
    return lines


def read_results(
    source: InputFile, known: KnownNames, order: DateOrder | None = None
) -> tuple[list[ResultRow], list[Problem]]:
    """The sound rows in file order, and the faults in the others."""
    problems, name_limit = Problems(source.name), NameLimit(source)
    cells: dict[int, str] = {}
    typed = deque(_entries(source, known, cells, problems))
    dates = read_dates(cells.items(), problems, order)
    rows = []
    while typed:
        entry = typed.popleft()  # so that a long file is not held both as text and as results
        with problems.on_line(entry.line):
            result = read_result(entry.result, known)
            if day := dates.get(cells[entry.dated]):
                rows.append(_row(entry, day, result, name_limit))
    if not rows and not problems.found:
        raise source.refusal(None, "There are no results in this file.", "put one on each line.")
    return rows, problems.found


def _entries(
    source: InputFile, known: KnownNames, dates: dict[int, str], problems: Problems
) -> Iterator[_Typed]:
    """The results in a file, not yet read. `dates` gains the text of each date, by its line."""
    if table := find_table(source, _column_called, ["date"], least=2):
        return _from_table(source, table, dates, problems)
    return _from_text(source, known, dates, problems)


def _row(entry: _Typed, day: datetime.date, result: ResultLine, name_limit: NameLimit) -> ResultRow:
    card = _cleaned(entry.card, "card's name") if entry.card else _nameless_card(day)
    match_type = _cleaned(entry.match_type, "match type") if entry.match_type else None
    rules = _cleaned(entry.rules, "set of rules") if entry.rules else None
    listed = [_cleaned(title, "title") for title in _TITLES.split(entry.titles) if title.strip()]
    titles: dict[str, str] = {}
    for title in (*listed, *result.titles):
        if name_key(title) not in _NO_TITLE:
            titles.setdefault(name_key("".join(titles_in(title)) or title), title)
    sides = tuple(_counted(side, entry.line, name_limit) for side in result.sides)
    belts = name_limit.count(entry.line, titles.values())
    return ResultRow(entry.line, day, card, replace(result, sides=sides), belts, match_type, rules)


def _counted(side: TypedSide, line: int, name_limit: NameLimit) -> TypedSide:
    team = name_limit.count(line, [side.team])[0] if side.team else None
    names, managers = name_limit.count(line, side.names), name_limit.count(line, side.managers)
    return TypedSide(names, team, managers, side.champion)


def _rules_in(remark: str) -> str | None:
    """The game in `no-dq, pccs rules, 10:00 time limit`."""
    terms = {term.strip() for term in remark.lower().split(",")}
    return next((game for game in MATCH_GAMES if f"{game} rules" in terms), None)


def _nameless_card(day: datetime.date) -> str:
    return f"Card of {day}"


@lru_cache(maxsize=64)
def _cleaned(text: str, what: str) -> str:
    """A name, cleaned. It is cached, so that rows which repeat it share one copy."""
    return clean_name(text, what)


def _from_table(
    source: InputFile, table: Spreadsheet, dates: dict[int, str], problems: Problems
) -> Iterator[_Typed]:
    if "result" not in table.columns and not {"winner", "loser"} <= set(table.columns):
        raise source.refusal(
            table.line, 'There is no "result" column.', 'add one, or "winner" and "loser".'
        )
    problems.extend(table.problems)
    dated, card = 0, ""
    for raw in table.rows:
        row = Row(raw.line, {key: cell for key, cell in raw.cells.items() if not is_blank(cell)})
        if not row.cells or next(iter(row.cells.values())).startswith("# "):
            continue
        # People write a card's date and name once, and leave them blank on its other rows.
        if row["date"] and row["date"] != dates.get(dated):
            dated, card = row.line, ""
            dates[dated] = row["date"]
        elif not row["date"] and (not dated or (card and row["card"] not in ("", card))):
            problems.add(row.line, LeagueError("This row has no date.", "give it one."))
            continue
        card = row["card"] or card
        if row.cells.keys() - {"date", "card"}:
            terms = row["title"], row["type"], row["rules"]
            yield _Typed(row.line, dated, card, _result_in(row), *terms)


def _result_in(row: Row) -> str:
    """The row as a result line, where its parts have columns of their own."""
    text, finish = row["result"], row["finish"]
    if row["winner"] and row["loser"] and (ending := read_ending((finish or text)[:300])):
        drawn = ending.finish and not ending.finish.has_winner
        text, finish = f"{row['winner']} {'vs' if drawn else 'def.'} {row['loser']}", finish or text
    elif row["winner"] and row["loser"] and not text:
        text = f"{row['winner']} def. {row['loser']}"
    if finish:
        text += f" - {finish}"
    return f"{text} - {_length(row['time'])}" if row["time"] else text


def _length(cell: str) -> str:
    """A match's length from a cell. A spreadsheet saves 12:34 as 12:34:00."""
    if (found := re.fullmatch(r"(\d\d?):(\d\d):00", cell)) and int(found[1]) > 1:
        return f"{found[1]}:{found[2]}"
    return f"{cell}:00" if cell.isdecimal() else cell


def _from_text(
    source: InputFile, known: KnownNames, dates: dict[int, str], problems: Problems
) -> Iterator[_Typed]:
    dated, card = 0, ""
    strays = []
    for line in pasted_lines(source, known):
        if heading := _card_heading(line.text, known):
            dated = line.number
            card, dates[dated] = heading
        elif line.heading:
            continue
        elif dated:
            yield _Typed(line.number, dated, card, line.text, rules=_rules_in(line.remark) or "")
        else:
            strays.append(line)
    # Above the first card there may be a title, but no result.
    if lost := next((s for s in strays if not dated or _is_result(s.text, known)), None):
        hint = 'add one, such as "Week 1, 2027-01-08", or a header row of date, card and result.'
        message = "No line above this one gives a card's name and date."
        problems.add(lost.number, LeagueError(message, hint))


def _card_heading(text: str, known: KnownNames) -> tuple[str, str] | None:
    """The name and date of `NAME, DATE`, or of `NAME (DATE)`, `DATE - NAME` and the like."""
    if len(text) > _LONGEST_HEADING or not re.search(r"\d{4}|\d[-/.]\w+[-/.]\d", text):
        return None
    text = text.rstrip(":")
    gaps = list(_GAP.finditer(text))
    cuts = [
        ("", text),
        *((text[: gap.start()], text[gap.end() :].removesuffix(")")) for gap in gaps),
        *((text[gap.end() :], text[: gap.start()]) for gap in gaps if gap[0] != "("),
    ]
    for name, day in cuts:
        if len(day) <= _LONGEST_DATE and looks_like_date(day.strip()):
            return None if _is_result(name, known, surely=True) else (name.strip(), day.strip())
    return None


def _is_result(text: str, known: KnownNames, surely: bool = False) -> bool:
    """Whether a line reads as a result. `surely` rules out a card like `Bash over Broadway`."""
    if surely and not re.search(r" (?:def|defeat(?:s|ed)?|d|beats?|by|via|vs)\b", text, re.I):
        return False
    try:
        read_result(text, known)
    except LeagueError:
        return False
    return True
