"""Files of results: a table, or result lines under each card's `NAME, DATE`."""

import datetime
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial

from league.errors import LeagueError
from league.formats.commas import Commas, with_commas_settled
from league.formats.dates import DateOrder, looks_like_date, read_dates
from league.formats.name_limit import NameLimit
from league.formats.notation.endings import titles_in
from league.formats.notation.groupings import shape_in
from league.formats.notation.phrases import KnownNames
from league.formats.notation.result_lines import ResultLine, clock
from league.formats.problems import Problems
from league.formats.reading import Reading, Reasons
from league.formats.results.columns import RESULTS
from league.formats.results.headings import Headings
from league.formats.results.lineups import TAG
from league.formats.results.mirrors import Mirrors
from league.formats.results.namesakes import Names
from league.formats.results.order import in_order
from league.formats.results.outcomes import Outcome
from league.formats.results.rows import NO_DATE, Entry, ResultRow, Vocabulary, nameless_card
from league.formats.results.stakes import Stakes, stakes_in_title, stakes_in_type
from league.formats.results.table import entries_in_table
from league.formats.results.text import entries_in_text
from league.formats.results.times import Times
from league.formats.results.times_of_day import check_for_times_of_day
from league.formats.set_aside import as_table
from league.formats.tabular.tables import find_table
from league.names import clean_name, name_key

_TEXT_FIELDS = ("date", "card", "result", "type", "rules")


def read_results(
    reading: Reading,
    known: KnownNames,
    is_title: Callable[[str], bool] = lambda _: False,
    order: DateOrder | None = None,
) -> list[ResultRow]:
    """The sound rows, in the order in which they happened. The rest are noted in `reading`."""
    read = partial(_read, reading, known, is_title, order)
    return with_commas_settled(reading, known, read)


def _read(
    reading: Reading,
    known: KnownNames,
    is_title: Callable[[str], bool],
    order: DateOrder | None,
    commas: Commas,
) -> list[ResultRow]:
    known.add(reading.words.names())
    vocabulary, headings = Vocabulary(known, is_title, reading.words), Headings(known)
    days = [day for field, day in reading.steering.columns() if field.lower() == "date"]
    if day := next(filter(looks_like_date, days), None):
        headings.start(-1, "", day)
    if table := find_table(reading, RESULTS, given=["date"] if day else ()):
        entries = deque(entries_in_table(reading, table, vocabulary, headings))
    else:
        entries = deque(entries_in_text(reading, known, headings))
    if not entries and not reading.problems.found:
        message, hint = "There are no results in this file.", "put one on each line."
        raise reading.source.refusal(None, message, hint)
    dates = _dates(reading, headings.dates, entries, order)
    check_for_times_of_day(reading, entries)
    reader = _RowReader(reading, vocabulary, entries, commas)
    if reading.sets_aside:
        context = {e.line: reader.context(e, dates, headings.dates, not table) for e in entries}
        if table:
            table.filled_in = lambda line: _by_field(context.get(line, ()))
        else:
            reading.copy_out = partial(_copy_out, context)
    rows, places, mirrors = [], dict[int, int](), Mirrors(reading)
    while entries:
        entry = entries.popleft()  # so that a long file is not held both as text and as results
        with reading.problems.on_line(entry.line):
            row = None if entry.faulty else reader.row(entry, dates.get(entry.dated))
            if row and not mirrors.passes_over(entry, row):
                rows.append(row)
                places |= {row.line: int(entry["order"])} if entry["order"][:9].isdecimal() else {}
    return [row for row in in_order(rows, places, reading) if reading.admits(row.line)]


def _dates(
    reading: Reading, cells: Mapping[int, str], entries: Sequence[Entry], order: DateOrder | None
) -> dict[int, datetime.date]:
    """Each date by the line that gives it. To be set aside, each row needs a fault of its own."""
    faults = Problems(reading.source.name, endless=reading.sets_aside)
    days = read_dates(cells.items(), faults, order)
    reading.problems.fatal |= faults.fatal
    faulty = {entry.line for entry in entries if entry.faulty}
    if faults.fatal or not reading.sets_aside:
        reading.problems.extend(fault for fault in faults.found if fault.line not in faulty)
    else:
        by_line = {fault.line: fault for fault in faults.found}
        own = (e for e in entries if e.dated in by_line and not e.faulty)
        reading.problems.extend(replace(by_line[entry.dated], line=entry.line) for entry in own)
    return {line: days[text] for line, text in cells.items() if text in days}


class _RowReader:
    def __init__(
        self, reading: Reading, vocabulary: Vocabulary, entries: Sequence[Entry], commas: Commas
    ) -> None:
        self._reading, self._vocabulary, self._commas = reading, vocabulary, commas
        self._limit = NameLimit(reading.source)
        self._names = Names(vocabulary, self._limit, reading)
        times = (entry["time"] for entry in entries if entry["time"])
        self._times = Times(reading.columns.used.get("time", ""), times)
        if guess := self._times.guess():
            reading.notes.add(None, guess, 'if they are minutes, say "minutes" in the header.')
        cached = lru_cache(maxsize=1024)
        self._in_title = cached(partial(stakes_in_title, vocabulary=vocabulary))
        self._in_type = cached(partial(stakes_in_type, vocabulary=vocabulary))

    def row(self, entry: Entry, day: datetime.date | None) -> ResultRow | None:
        # A linked name is whole, whatever label or comma is beside it.
        text = entry["result"] + entry["match"]
        linked = (name for name, _ in entry.ids if "," in name or f": {name}" in text)
        self._vocabulary.names.add(name for name in linked if "&" not in name)
        result = Outcome(entry, self._vocabulary, self._reading.columns.used).read()
        result = self._timed(entry, result)
        if day is None:
            return None
        kind = self._in_type(entry["type"]) if entry["type"] else Stakes()
        listed = self._in_title(entry["title"]) if entry["title"] else Stakes()
        told = filter(None, map(self._vocabulary.words.spelling, result.titles))
        # A column of belts outranks a match type, unless that says it is only for a shot at one.
        for_a_shot = kind.contenders and any(title in entry["type"] for title in listed.titles)
        titles: dict[str, str] = {}
        for title in () if for_a_shot else (*(listed.titles or kind.titles), *told):
            name = _cleaned(title, "title")
            titles.setdefault(name_key("".join(titles_in(name)) or name), name)
        sides = self._names.sides(entry, result.sides)
        self._see_commas(entry, result)
        return ResultRow(
            entry.line,
            day,
            _cleaned(entry.card, "card's name") if entry.card else nameless_card(day),
            replace(result, sides=sides, title_change=result.title_change or listed.changed),
            self._limit.count(entry.line, titles.values()),
            _cleaned(kind.kind[:200], "match type") if any(map(str.isalnum, kind.kind)) else None,
            _cleaned(entry["rules"], "set of rules") if entry["rules"] else None,
        )

    def context(
        self,
        entry: Entry,
        dates: Mapping[int, datetime.date],
        cells: Mapping[int, str],
        whole: bool,
    ) -> tuple[str, ...]:
        """What a row needs to stand alone: its date, its card, and its time or its `whole` text."""
        day = dates.get(entry.dated)
        date = str(day) if day else cells.get(entry.dated, NO_DATE)
        card = entry.card or (nameless_card(day) if day else "")
        if whole:
            return date, card, entry["result"], entry["type"], entry["rules"]
        with suppress(LeagueError):
            if entry["time"] and ":" not in entry["time"]:
                return date, card, clock(self._times.seconds(entry["time"]))
        return date, card

    def _see_commas(self, entry: Entry, result: ResultLine) -> None:
        names = [name for side in result.sides if not side.team for name in side.names]
        text = "\n".join((*entry.with_commas, entry["result"], entry["match"]))
        kind = " ".join(entry[field] for field in ("type", "title", "match", "result"))
        several = "," in text and bool(TAG.search(kind) or shape_in(kind))
        self._commas.see(entry.line, text, names, several)
        if not entry.with_commas:
            self._commas.in_notation.add(entry.line)

    def _timed(self, entry: Entry, result: ResultLine) -> ResultLine:
        """The result with its column's time, unless only its own words give a sound one."""
        if not entry["time"]:
            return result
        try:
            seconds = self._times.seconds(entry["time"], result.finish)
        except LeagueError as error:
            if result.seconds is None:
                raise
            self._reading.notes.add(entry.line, error.message, "the result's own time is taken.")
            return result
        if result.seconds not in (None, seconds):
            message = f"This gives two times, {clock(seconds)} and {clock(result.seconds or 0)}."
            self._reading.notes.add(entry.line, message, "the first, its column's, is taken.")
        return replace(result, seconds=seconds)


def _by_field(context: Sequence[str]) -> dict[str, str]:
    return dict(zip(("date", "card", "time"), context, strict=False))


def _copy_out(context: Mapping[int, Sequence[str]], reasons: Reasons) -> str:
    return as_table(_TEXT_FIELDS, ((reason, context[line]) for line, reason in reasons.items()))


@lru_cache(maxsize=64)
def _cleaned(text: str, what: str) -> str:
    """A name, cleaned. It is cached, so that rows which repeat it share one copy."""
    return clean_name(text, what)
