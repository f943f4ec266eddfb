"""Bringing in years of results from one file."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from league.actions.cards.lineups import known_names
from league.actions.consequences.dependents import settle
from league.actions.imports.attempts import accounted, check_rows, check_words
from league.actions.imports.cards import CardImporter
from league.actions.imports.names import NameIndex
from league.actions.imports.newcomers import (
    create_titles,
    enter_wrestlers,
    form_teams,
    with_sound_names,
)
from league.actions.unit_of_work import UnitOfWork
from league.formats.dates import DateOrder
from league.formats.limits import ON_A_CARD
from league.formats.notation.result_lines import write_result
from league.formats.reading import Reading
from league.formats.results.file import read_results
from league.formats.results.rows import ResultRow
from league.names import clean_name, name_key
from league.progress import tracked
from league.projections.titles import TITLES, title_or_none
from league.reports.imports import Imported, notes_in_words
from league.reports.titles import holder_line, title_history


def import_results(
    work: UnitOfWork, create_missing: bool, order: DateOrder | None, reading: Reading
) -> tuple[Imported, list[str]]:
    """Import results. Returns the report, and the matches that gained a result."""
    view, index = work.view, NameIndex(work)
    work.open(f"Imported results from {clean_name(reading.source.name[-100:], 'file name')}")

    def read() -> list[ResultRow]:
        reading.start()
        rows = read_results(
            reading, known_names(view), lambda n: bool(title_or_none(view, n)), order
        )
        reading.show(rows, _as_understood)
        return reading.to_write(with_sound_names(view, index, rows, create_missing, reading))

    if form_teams(index, rows := read(), create_missing, reading):
        # How many a team's name stands for decides what `and` means after it.
        rows.clear()
        rows = read()
    rows = enter_wrestlers(index, rows, create_missing, reading)
    cards, new_titles = _by_card(rows, reading), create_titles(work, index, rows)
    newcomers = index.newcomers()  # now, so that the matches can reuse the memory that this takes
    check_words(work, reading)

    importer = CardImporter(work, index, reading)
    for card in tracked(cards, "Importing", len(cards)):
        importer.enter(card)
    check_rows(reading)
    importer.belts.follow_the_file()
    settle(work)
    added, already_in = len(importer.added), importer.already_in
    titles = (view[TITLES][title] for title in importer.belts.contested)
    report = Imported(
        added=added,
        already_in=already_in,
        new=newcomers,
        new_titles=new_titles,
        new_cards=importer.new_cards,
        champions={title.name: holder_line(title_history(view, title)) for title in titles},
        notes=notes_in_words(importer.notes()),
        finishes=dict(importer.finishes.most_common()),
        assumed_pinfalls=importer.assumed_pinfalls,
    )
    return accounted(report, reading, added, already_in), importer.added


def _as_understood(row: ResultRow) -> str:
    return f"{row.date}, {row.card}: {write_result(replace(row.result, titles=row.titles))}"


def _by_card(rows: Iterable[ResultRow], reading: Reading) -> list[list[ResultRow]]:
    cards: dict[tuple[date, str], list[ResultRow]] = defaultdict(list)
    for row in rows:
        (card := cards[row.date, name_key(row.card)]).append(row)
        reading.source.check(ON_A_CARD, len(card), row.line)
    return list(cards.values())
