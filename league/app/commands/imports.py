"""Bringing in rosters, cards, lineages and results from files."""

from collections.abc import Sequence
from functools import partial

from league.actions.imports import (
    card_import,
    card_results,
    lineage_import,
    results_import,
    roster_import,
)
from league.actions.imports.attempts import preview_of, remainder, run_import
from league.actions.unit_of_work import UnitOfWork
from league.app.commands.cards import settled_card
from league.app.replies import Reply
from league.app.use_cases import command
from league.formats.dates import DateOrder
from league.formats.document import Document, Line
from league.formats.input_file import InputFile
from league.formats.reading import Reading
from league.formats.steering import Steering
from league.projections.matches import MATCHES
from league.promotion.calendar import Day
from league.promotion.cards import Card
from league.promotion.titles import Act, Decree
from league.remedies import mention
from league.reports.imports import SHOWN, Imported, accounting_blocks, import_document
from league.reports.matches import match_line
from league.reports.phrasing import counted, dated, partners
from league.reports.roster.wrestlers import RosterChanges

_MOST_NOTES = 30
_UNSTEERED = Steering()


@command("wrestler.import")
def import_roster(
    work: UnitOfWork,
    file: InputFile,
    update: bool = False,
    over_budget: bool = False,
    reason: str | None = None,
    date: Day = None,
    steering: Steering = _UNSTEERED,
) -> Reply[RosterChanges]:
    """Bring in a roster from a table, TOML or JSON."""
    write = partial(
        roster_import.import_roster,
        work,
        update=update,
        over_budget=over_budget,
        reason=reason,
        date=date,
    )
    report, reading = run_import(work, file, steering, write)
    lines = [
        f"{outcome.title()} {counted(len(who), 'wrestler')}: {', '.join(who)}."
        for outcome in ("added", "updated", "unchanged")
        if (who := getattr(report, outcome))
    ]
    lines += map(str, report.edits)
    document = Document([*map(Line, lines), *accounting_blocks(report, reading.layout)])
    return Reply(report, document, remainder(reading), file_preview=preview_of(reading))


@command("card.import", settled_card, later=True)
def import_card(work: UnitOfWork, file: InputFile, force: bool = False) -> Card:
    """Bring in a whole card from a TOML file."""
    return card_import.import_card(work, file, force)


@command("card.record", settled_card, later=True)
def record(work: UnitOfWork, card: str, file: InputFile, book_missing: bool = False) -> Card:
    """Record a card's results, one a line, as played away from the computer."""
    return card_results.record_card(work, card, file, book_missing)


@command("title.import", later=True)
def import_title(
    work: UnitOfWork,
    title: str,
    file: InputFile,
    date_order: DateOrder | None = None,
    steering: Steering = _UNSTEERED,
) -> Reply[Imported]:
    """Bring in a title's history from a table, as encyclopedias publish one.

    The title and any unknown wrestlers and teams are created. Rows already in are passed over.
    """
    write = partial(lineage_import.import_lineage, work, title, date_order)
    (imported, new), reading = run_import(work, file, steering, write)
    reigns = sum(bool(decree.holders) for decree in new)
    gaps = sum(not decree.holders and decree.act is not Act.RETIRE for decree in new)
    what = f"{counted(reigns, 'reign')} and {counted(gaps, 'vacancy', 'vacancies')}"
    return _imported(work, reading, imported, what, [_reign(decree) for decree in new[:SHOWN]])


@command("results.import", later=True)
def import_results(
    work: UnitOfWork,
    file: InputFile,
    create_missing: bool = False,
    date_order: DateOrder | None = None,
    steering: Steering = _UNSTEERED,
) -> Reply[Imported]:
    """Bring in past results from a table, or from result lines under `NAME, DATE`.

    Results already in are passed over, and a booked match gets its result.
    """
    write = partial(results_import.import_results, work, create_missing, date_order)
    (imported, added), reading = run_import(work, file, steering, write)
    first = (work.view[MATCHES][match] for match in added[:SHOWN])
    sample = [Line(f"{m.date}  {match_line(work.view, m)}", tag=m.id) for m in first]
    return _imported(work, reading, imported, counted(imported.added, "result"), sample)


def _imported(
    work: UnitOfWork, reading: Reading, imported: Imported, what: str, sample: Sequence[Line]
) -> Reply[Imported]:
    for note in imported.notes[:_MOST_NOTES]:
        work.notice(note)
    if (more := len(imported.notes) - _MOST_NOTES) > 0:
        work.notice(mention("The full report", json=True) + f" lists {more:,} more.")
    document = import_document(imported, reading.layout, what, sample)
    return Reply(imported, document, remainder(reading), file_preview=preview_of(reading))


def _reign(decree: Decree) -> Line:
    nobody = "Retired" if decree.act is Act.RETIRE else "Vacated"
    interim = " (interim)" if decree.interim else ""
    return Line(f"{dated(decree.date)}  {partners(decree.billed) or nobody}{interim}")
