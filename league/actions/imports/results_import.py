"""Bringing in years of results from one file."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date

from league.actions.cards.lineups import known_names
from league.actions.dependents import settle
from league.actions.imports.cards import CardImporter
from league.actions.imports.names import NameIndex
from league.actions.unit_of_work import UnitOfWork
from league.errors import LeagueError
from league.formats.dates import DateOrder
from league.formats.input_file import InputFile
from league.formats.limits import NEW_TITLES, ON_A_CARD, TITLE_MATCHES
from league.formats.problems import Problems
from league.formats.results_file import ResultRow, read_results
from league.names import clean_name, name_key, not_found
from league.progress import tracked
from league.projections.titles import TITLES, title_key, title_or_none
from league.projections.wrestlers import wrestler_names
from league.promotion.titles import TitleCreated
from league.remedies import mention
from league.reports.imports import Imported, notes_in_words
from league.reports.titles import holder_line, title_history

_MOST_SUGGESTIONS = 50


def import_results(
    work: UnitOfWork,
    source: InputFile,
    create_missing: bool = False,
    order: DateOrder | None = None,
) -> tuple[Imported, list[str]]:
    """Import results. Returns the report, and the matches that gained a result."""
    view, index = work.view, NameIndex(work)
    work.open(f"Imported results from {clean_name(source.name[-100:], 'file name')}")
    rows, problems = _read(work, source, order)
    if _form_teams(index, rows, create_missing, problems):
        # How many a team's name stands for decides what `and` means after it.
        rows.clear()
        rows, problems = _read(work, source, order)
    cards = _by_card(rows, source)
    _admit_wrestlers(work, index, rows, create_missing, problems)
    new_titles = _admit_titles(work, index, rows, create_missing, problems)
    newcomers = index.newcomers()  # now, so that the matches can reuse the memory that this takes

    importer = CardImporter(work, index, problems)
    for card in tracked(cards, "Importing", len(cards)):
        importer.enter([row for row in card if _all_known(work, index, row)])
    problems.refuse_if_any()
    settle(work)
    titles = (view[TITLES][title] for title in importer.belts.contested)
    report = Imported(
        added=len(importer.added),
        already_in=len(rows) - len(importer.added),
        new=newcomers,
        new_titles=new_titles,
        new_cards=importer.new_cards,
        champions={title.name: holder_line(title_history(view, title)) for title in titles},
        notes=notes_in_words(importer.notes()),
    )
    return report, importer.added


def _read(
    work: UnitOfWork, source: InputFile, order: DateOrder | None
) -> tuple[list[ResultRow], Problems]:
    rows, found = read_results(source, known_names(work.view), order)
    rows.sort(key=lambda row: row.date)
    return rows, Problems(source.name, found)


def _by_card(rows: Iterable[ResultRow], source: InputFile) -> list[list[ResultRow]]:
    cards: dict[tuple[date, str], list[ResultRow]] = defaultdict(list)
    for row in rows:
        (card := cards[row.date, name_key(row.card)]).append(row)
        source.check(ON_A_CARD, len(card), row.line)
    return list(cards.values())


def _names(row: ResultRow) -> Iterator[str]:
    return (name for side in row.result.sides for name in (*side.names, *side.managers))


def _all_known(work: UnitOfWork, index: NameIndex, row: ResultRow) -> bool:
    titles = (title_or_none(work.view, name) for name in row.titles)
    return all(name in index for name in _names(row)) and all(titles)


def _form_teams(
    index: NameIndex, rows: Sequence[ResultRow], create: bool, problems: Problems
) -> bool:
    """Form each new team whose members the file gives, and say whether there was any."""
    formed = False
    for row in rows:
        for side in row.result.sides:
            if side.team and side.team not in index:
                with problems.on_line(row.line):
                    for name in side.names:
                        if create and name not in index:
                            index.enter(name, row.date)
                    formed |= index.form(side.team, side.names, row.date)
    return formed


def _admit_wrestlers(
    work: UnitOfWork, index: NameIndex, rows: Sequence[ResultRow], create: bool, problems: Problems
) -> None:
    """Enter or refuse each unknown name. It is one problem, however often it comes."""
    refused: set[str] = set()
    for row in rows:
        for name in _names(row):
            if name in index or name_key(name) in refused:
                continue
            with problems.on_line(row.line):
                if create:
                    index.enter(name, row.date)
                    continue
                refused.add(name_key(name))
                known = wrestler_names(work.view) if len(refused) <= _MOST_SUGGESTIONS else ()
                raise _unknown("wrestler", name, known)


def _admit_titles(
    work: UnitOfWork, index: NameIndex, rows: Sequence[ResultRow], create: bool, problems: Problems
) -> tuple[str, ...]:
    """Create or refuse each unknown title. It is a tag title if teams first contest it."""
    unknown: dict[str, tuple[str, ResultRow]] = {}
    for row in rows:
        for name in row.titles:
            if not title_or_none(work.view, name):
                unknown.setdefault(title_key(name), (name, row))
    # A lineage is traced with all of its matches in memory.
    at_stake = sum(len(row.titles) for row in rows)
    for limit, count in ((NEW_TITLES, len(unknown)), (TITLE_MATCHES, at_stake)):
        if count > limit.most:
            problems.add(None, LeagueError(f"The file has more than {limit}.", limit.hint))
            problems.refuse_if_any()
    for name, row in unknown.values():
        with problems.on_line(row.line):
            if not create:
                raise _unknown("title", name, [title.name for title in work.view[TITLES].all()])
            tag = all(len(s.names) > 1 or index.team(s.names[0]) for s in row.result.sides)
            name = clean_name(name, "title's name")
            work.record(TitleCreated(work.new_id(TITLES, "t"), name, tag, False, row.date))
    return tuple(name for name, _ in unknown.values())


def _unknown(what: str, name: str, known: Iterable[str]) -> LeagueError:
    error = not_found(what, name, known, "")
    remedy = "add " + mention("the option", create_missing=True) + f" to enter every new {what}."
    return error.reworded(hint=error.hint + " If not, " + remedy if error.hint else remedy)
