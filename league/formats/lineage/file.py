"""A title's history, from a table as an encyclopedia publishes it."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import date, timedelta
from functools import partial

from league.errors import LeagueError
from league.formats.commas import Commas, with_commas_settled
from league.formats.dates import DateOrder, looks_like_date, period_of, read_dates
from league.formats.limits import MENTIONS, REIGNS
from league.formats.lineage.cells import Holder, count_in, plain, read_champions
from league.formats.lineage.columns import LINEAGE, of_one_belt
from league.formats.lineage.dates import RowDate, likeliest_days
from league.formats.lineage.families import with_surnames
from league.formats.lineage.rows import LineageRow, RowKind, in_sequence
from league.formats.markup import unmarked
from league.formats.name_limit import NameLimit
from league.formats.notation.phrases import KnownNames
from league.formats.problems import Notes, Problems
from league.formats.reading import Reading
from league.formats.steering import Words
from league.formats.tabular.tables import Row, read_table
from league.names import MAX_NAME, clean_name, name_key
from league.remedies import do

__all__ = ["Holder", "LineageRow", "RowKind", "read_lineage"]

_OFF_THE_CHAMPION = re.compile(
    r"\(?(?:the )?(?:(?:title|championship|belt)s? )?(?:(?:is|was|were|declared) )*"
    r"(?:(?P<vacancy>vacan(?:t|cy)|vacated|held[- ]up|stripped|(?:in )?abeyance|suspended"
    r"|relinquished|forfeited|inactive)|(?P<retirement>deactivated|retired|unified|abandoned"
    r"|discontinued|decommissioned|defunct|merged))"
    r"(?:$|[.)]| ?[-–—:(/,]| (?:with|into|by|when|after|due|on|in|for|and|title)\b)",
    re.I,
)
_RANGE = re.compile(r" (?:[-–—]|to) |(?<=\d{4})[–—](?=\w)")
_UNDATED = "the start"  # our own reports' word for before the league had a date
_STILL_HELD = ("present", "current", "now", "ongoing", "incumbent", "reigning")


def read_lineage(
    reading: Reading,
    known: KnownNames,
    order: DateOrder | None = None,
    is_ours: Callable[[str], bool] = lambda _: True,
) -> list[LineageRow]:
    """The sound rows, oldest first. In a table of several belts, `is_ours` picks one's by name."""
    return with_commas_settled(reading, known, partial(_read, reading, known, order, is_ours))


def _read(
    reading: Reading,
    known: KnownNames,
    order: DateOrder | None,
    is_ours: Callable[[str], bool],
    commas: Commas,
) -> list[LineageRow]:
    source, problems, notes = reading.source, reading.problems, reading.notes
    known.add(reading.words.names())
    table = read_table(reading, LINEAGE, "date")
    if not {"champion", "team"} & table.header.found:
        hint = 'head one "champion" or "wrestler", or ' + do("name it", column="champion=HEADER")
        error = LeagueError('There is no "champion" column.', hint + ".")
        raise reading.refusal(table.header.line, error)
    rows = []
    for row in table.rows():
        source.check(REIGNS, len(reading.lines))
        rows += [] if row.faulty else [_unmarked(row, known, reading)]
    rows = list(_title_changes(of_one_belt(rows, is_ours, reading), reading))
    found, name_limit = [], NameLimit(source)
    cells = {row.line: _champion(row) for row in rows}
    for change in _dated(rows, known, order, problems, notes):
        if not change.team:
            commas.see(change.line, cells[change.line], [one.name for one in change.holders])
        name_limit.count(change.line, (n for h in change.holders for n in (h.name, *h.formerly)))
        found += [_respelled(change, reading.words)] if reading.admits(change.line) else []
    if not found and not problems.found:
        raise source.refusal(None, "There are no reigns in this table.", "add one for each row.")
    days = {change.line: {"date": str(change.date)} for change in found if change.date != date.min}
    table.filled_in = lambda line: days.get(line, {})
    if problems.found and not reading.sets_aside:
        return found
    sequence = in_sequence(list(with_surnames(found, known, notes)), notes, reading.steering.order)
    for line in {change.line for change in found} - {change.line for change in sequence}:
        reading.pass_over(line, "says again what the row before it does")
    # A team's name alone now stands for all of its members.
    source.check(MENTIONS, sum(len(change.holders) for change in sequence))
    told = next((row for row in rows if "vacated" in row["notes"].lower()), None)
    if told and all(row.holders for row in sequence):
        message = "The notes tell of vacancies, but no row does: each reign runs to the next."
        notes.add(told.line, message, 'add a "Vacant" row for each.')
    return sequence


def _unmarked(row: Row, known: KnownNames, reading: Reading) -> Row:
    cells = {field: unmarked(cell, known).text for field, cell in row.cells.items()}
    for field in cells.keys() & {"champion", "team", "title"}:
        cells[field] = reading.words.meaning(cells[field])
    return Row(row.line, cells)


def _respelled(row: LineageRow, words: Words) -> LineageRow:
    holders = (replace(one, name=words.spelling(one.name) or one.name) for one in row.holders)
    return replace(row, holders=tuple(holders), team=row.team and words.spelling(row.team))


def _champion(row: Row) -> str:
    return row["team"] if row["team"] and not plain(row["champion"]) else row["champion"]


def _title_changes(rows: Sequence[Row], reading: Reading) -> Iterator[Row]:
    """The rows that count: not headings, nor the unofficial reigns that a table doesn't number."""
    numbered = any(plain(row["number"]).isdecimal() for row in rows)
    for row in rows:
        name, number = plain(_champion(row)), plain(row["number"])
        texts = {plain(cell) for cell in row.cells.values()} - {""}
        if not texts or LINEAGE.namer(row["date"]) == "date":
            reading.pass_over(row.line, "the header again" if texts else "gives no reign")
            continue
        dated = looks_like_date(_span(row)[0]) and not (name and row["number"])
        if dated or number.isdecimal() or _OFF_THE_CHAMPION.match(name_key(name)):
            yield row
        elif len(texts) == 1 or name == plain(row["date"]):
            message = f'"{(name or min(texts))[:60]}" is taken for a heading, and left out.'
            reading.notes.add(row.line, message, "a reign has a name and a date.")
            reading.pass_over(row.line, "a heading")
        elif numbered and name and row["number"] and not number and not _says_interim(row):
            message = f"{name}'s reign has no number, so it is left out as unofficial."
            reading.notes.add(row.line, message, "number it if it should count.")
            reading.pass_over(row.line, "an unofficial reign")
        else:
            yield row


def _says_interim(row: Row) -> bool:
    where = [row["number"], _champion(row)]
    if row["number"] and not plain(row["number"]):
        where.append(row["notes"])
    return any("interim" in cell.lower() for cell in where)


def _dated(
    rows: Sequence[Row],
    known: KnownNames,
    order: DateOrder | None,
    problems: Problems,
    notes: Notes,
) -> Iterator[LineageRow]:
    spans = {row.line: _span(row) for row in rows}
    periods = {line: period for line, span in spans.items() if (period := period_of(span[0]))}
    cells = [
        (line, text)
        for line, span in spans.items()
        for text in span
        if text not in ("", _UNDATED) and not period_of(text)
    ]
    dates = read_dates(cells, problems, order)
    dates[_UNDATED] = date.min
    periods |= {line: (dates[won],) * 2 for line, (won, _) in spans.items() if won in dates}
    bounds = [RowDate(r.line, *periods[r.line], _days(r)) for r in rows if r.line in periods]
    guessed = dict(likeliest_days(bounds))
    for line, guess in guessed.items():
        message = f'"{spans[line][0]}" names no day, and is taken for {guess}.'
        notes.add(line, message, "give the day if you know it.")
    above = None
    for row in rows:
        won, ended = spans[row.line]
        with problems.on_line(row.line):
            change = _change(row, known)
            given = guessed.get(row.line) or dates.get(won)
            day = given if won else _implied_date(row, change, above, notes)
            if day and (not ended or ended in dates or period_of(ended)):
                yield (above := _row(row, change, day, dates.get(ended), known))


def _span(row: Row) -> tuple[str, str]:
    """When a reign began and ended, without remarks such as `(aired June 20)`."""
    won, ended = (re.sub(r" ?\([^()]*\)", "", plain(row[column])) for column in ("date", "ended"))
    won, *until = _RANGE.split(won, 1)
    ended = ended or "".join(until)
    return (
        "" if won.lower() == "unknown" else won,
        "" if ended.lower() in (*_STILL_HELD, "unknown") else ended,
    )


def _change(row: Row, known: KnownNames) -> RowKind:
    if _champion(row)[:MAX_NAME] in known:
        return RowKind.REIGN
    name = plain(_champion(row))
    if not name or name.lower() == "unknown":
        raise LeagueError("This row names no champion.", 'give a name, or write "Vacant".')
    found = _OFF_THE_CHAMPION.match(name_key(name))
    return RowKind(str(found.lastgroup)) if found else RowKind.REIGN


def _implied_date(row: Row, change: RowKind, last: LineageRow | None, notes: Notes) -> date:
    """The date of a vacancy, or of a second change in a merged cell: the last reign's end."""
    if last and last.change is RowKind.REIGN and (change is not RowKind.REIGN or last.days == 0):
        if last.ended:
            return last.ended
        if last.days is not None and last.days <= (date.max - last.date).days:
            day = last.date + timedelta(last.days)
            message = f"This row has no date; the days of the reign above make it {day}."
            notes.add(row.line, message, "give the date if that is wrong.")
            return day
    raise LeagueError(
        f"The row for {plain(_champion(row))[:60]} has no date.",
        "give the day, or your best guess at it, such as 1987-06-12.",
    )


def _days(row: Row) -> int | None:
    try:
        return count_in(row["days"], "number of days")
    except LeagueError:
        return None  # only a check on the dates, and some tables give years and months


def _row(row: Row, change: RowKind, day: date, ended: date | None, known: KnownNames) -> LineageRow:
    event = clean_name(plain(row["event"]), "event") if plain(row["event"]) else None
    if change is not RowKind.REIGN:
        # Only its own cell can say so: a real vacancy's notes often tell of an interim champion.
        interim = change is RowKind.VACANCY and "(interim)" in _champion(row).lower()
        return LineageRow(row.line, change, day, interim=interim, event=event)
    champions = read_champions(_champion(row), known)
    team = champions.team
    if plain(row["champion"]) and plain(row["team"]):
        team = clean_name(plain(row["team"]), "team's name")
    if ended and ended < day:
        raise LeagueError(f"This reign ends on {ended}, before it begins.", "correct a date.")
    return LineageRow(
        row.line,
        change,
        day,
        champions.holders,
        team,
        champions.interim or (_says_interim(row) and "interim" not in _champion(row).lower()),
        _days(row),
        count_in(row["defenses"], "number of defenses"),
        event,
        ended,
        running="+" in row["days"],
    )
