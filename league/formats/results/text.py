"""Results as lines of text, under each card's `NAME, DATE`."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from league.errors import LeagueError
from league.formats.input_file import InputFile
from league.formats.limits import ON_A_CARD
from league.formats.notation.bookings import VERSUS
from league.formats.notation.phrases import KnownNames
from league.formats.notation.result_lines import LABEL
from league.formats.pasted import PastedLine, pasted_lines
from league.formats.reading import Reading
from league.formats.results.asides import aside_in, is_a_fact, joined_lines
from league.formats.results.headings import Headings, card_heading, is_result
from league.formats.results.rows import Entry
from league.formats.tabular.pages import is_page
from league.formats.tabular.workbooks import is_workbook
from league.games.catalog import MATCH_GAMES
from league.remedies import do

_LONGEST_LABEL = 150
_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\.?"
_DAY_OF_A_MONTH = re.compile(rf"\b(?:{_MONTH} \d\d?|\d\d?(?:\w\w)? {_MONTH})(?:st|nd|rd|th)?\)?$")
_LABEL_END = re.compile(rf"(?:[:)]|{LABEL.pattern})$", re.I)


def result_lines_in(source: InputFile, known: KnownNames) -> list[tuple[int, str, str | None]]:
    """One card's result lines, each with its number and any rules that its remark names."""
    lines = [
        (line.number, line.text, _rules_in(line.remark))
        for line in pasted_lines(source, known)
        if not (line.heading or line.tabular or card_heading(line.text, known))
    ]
    source.check(ON_A_CARD, len(lines))
    return lines


def entries_in_text(reading: Reading, known: KnownNames, headings: Headings) -> Iterator[Entry]:
    source = reading.source
    lines = joined_lines(pasted_lines(source, known, reading.steering.sheet))
    on_a_page = not is_workbook(source) and is_page(source.text())
    label, strays = "", []
    for line, below in zip_longest(lines, lines[1:]):
        may_head = not (line.tabular or is_a_fact(line.text))
        if may_head and headings.take(line.number, line.text):
            continue
        if line.heading:
            _skip_heading(line, reading, known)
        elif not headings.dated:
            strays.append(line)
        elif line.tabular:
            reading.count(line.number)
            reading.pass_over(line.number, "part of a table with no header of results")
        elif _labels(line, below, known):
            label = line.text.rstrip(":")
        elif aside := aside_in(line.text, known, on_a_page):
            reading.count(line.number)
            reading.pass_over(line.number, aside)
        else:
            reading.count(line.number)
            cells = {"result": line.text, "type": label, "rules": _rules_in(line.remark)}
            filled, label = {field: cell for field, cell in cells.items() if cell}, ""
            yield Entry(line.number, headings.dated, headings.card, filled, line.ids)
    if strays and not headings.dated:
        raise reading.refusal(strays[0].number, _no_card())
    # Above the first card there may be a title, but no result.
    for line in (line for line in strays if is_result(line.text, known)):
        reading.count(line.number)
        reading.problems.add(line.number, _no_card())
        yield Entry(line.number, 0, "", {"result": line.text}, faulty=True)


def _skip_heading(line: PastedLine, reading: Reading, known: KnownNames) -> None:
    """Account for a heading or a comment that names no card, if it looks meant to be read."""
    if is_result(line.text, known, surely=True):
        reading.count(line.number)
        reading.pass_over(line.number, "a comment or a heading")
    elif _DAY_OF_A_MONTH.search(line.text):
        message = "This has no whole date, so it starts no card."
        reading.notes.add(line.number, message, "if it should, undo this and add the year.")


def _no_card() -> LeagueError:
    return LeagueError(
        "No line above this one gives a card's name and date.",
        'add one, such as "Week 1, 2027-01-08", or a header row of date, card and result. '
        + do("If it has a header, name its columns", column="FIELD=HEADER")
        + ".",
    )


def _labels(line: PastedLine, below: PastedLine | None, known: KnownNames) -> bool:
    """Whether a line such as `World Title Match` only says what the result below it is for."""
    if not below or len(line.text) > _LONGEST_LABEL or not LABEL.search(line.text):
        return False
    worded = bool(_LABEL_END.search(line.text))
    alone = not VERSUS.search(line.text) and not is_result(line.text, known, surely=True)
    return worded and alone and is_result(below.text, known)


def _rules_in(remark: str) -> str | None:
    """The game in `no-dq, pccs rules, 10:00 time limit`."""
    terms = {term.strip() for term in remark.lower().split(",")}
    return next((game for game in MATCH_GAMES if f"{game} rules" in terms), None)
