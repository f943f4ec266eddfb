"""Bringing a roster in from a file."""

from collections import Counter
from dataclasses import replace

from league.actions import xp
from league.actions.imports.attempts import accounted, check_rows
from league.actions.imports.characters import character_news
from league.actions.imports.earlier import RosterRow, roster_as_imported
from league.actions.roster import absences, wrestlers
from league.actions.roster.characters import set_character
from league.actions.roster.naming import free_name
from league.actions.roster.sheets import check_waiver, was_ever, write_sheet
from league.actions.unit_of_work import UnitOfWork
from league.errors import Code, LeagueError
from league.events import to_json
from league.formats.doubts import Doubts, stem_of
from league.formats.markup import unmarked
from league.formats.notation.phrases import KnownNames
from league.formats.reading import Reading
from league.formats.roster_entries import RosterEntry
from league.formats.roster_file import read_roster
from league.games.wrestling.orders import DEFAULT, read_orders
from league.games.wrestling.sheet import Attribute, Sheet
from league.names import name_key, word_key
from league.projections.wrestlers import WRESTLERS, wrestler_names, wrestler_or_none
from league.promotion.absences import Status
from league.promotion.calendar import Day
from league.promotion.roster import Wrestler
from league.promotion.xp_advice import OPENING_BALANCE
from league.remedies import do, mention
from league.reports.imports import notes_in_words
from league.reports.roster.edits import FieldChange, field_changes
from league.reports.roster.wrestlers import RosterChanges


def import_roster(
    work: UnitOfWork,
    reading: Reading,
    *,
    update: bool = False,
    over_budget: bool = False,
    reason: str | None = None,
    date: Day = None,
) -> RosterChanges:
    check_waiver(over_budget, reason)
    entries, problems, when = read_roster(reading), reading.problems, work.date(date)
    reading.show(entries, _as_understood)
    work.open(f"Imported a roster of {len(entries)}", reason)
    doubts = Doubts("wrestler", wrestler_names(work.view), reading)
    earlier = roster_as_imported(work.view)
    stems = Counter(stem_of(entry.name) for entry in entries)
    lines: dict[str, int] = {}
    added: list[str] = []
    updated: list[str] = []
    unchanged: list[str] = []
    edits: list[FieldChange] = []
    for entry in reading.to_write(entries):
        with problems.on_line(entry.line):
            known = wrestler_or_none(work.view, entry.name)
            was = (earlier.get(name_key(entry.name)) or earlier.get(known.id)) if known else None
            if known and was and was.id != known.id:  # merged into another since
                unchanged.append(known.name)
                continue
            twice = stems[stem_of(entry.name)] > 1
            wrestler = known or _enter(work, entry.name, doubts, twice, when)
            if wrestler.id in lines:
                raise LeagueError(
                    f"{entry.name} is also on line {lines[wrestler.id]}.", "remove or rename one."
                )
            lines[wrestler.id] = entry.line
            news = _news(entry, was) if was else entry
            if known and not update:
                _check_unchanged(known, news)
                if character_news(work, known.id, entry.character, was, reading.source, when).parts:
                    take = do("take it", update=True) + "."
                    work.notice(f"The file has another character for {known.name}: " + take)
                unchanged.append(known.name)
                continue
            if sheet := news.sheet:
                for fault in write_sheet(work, wrestler, sheet, when, over_budget, is_row=True):
                    problems.add(entry.line, fault)
            elif known and entry.sheet and not _is_now(known, entry.sheet):
                work.notice(f"{known.name}'s row is as it was, so the edits since then stand.")
            _set_the_rest(work, wrestler, news, when, is_new=known is None)
            new = character_news(work, wrestler.id, entry.character, was, reading.source, when)
            set_character(work, new, when)
            changed = known and field_changes(known, work.view[WRESTLERS][wrestler.id], when)
            edits += changed or ()
            (added if not known else updated if changed else unchanged).append(wrestler.name)
    check_rows(reading)
    for name in added:
        _note_if_odd(work, name, twice=stems[stem_of(name)] > 1)
    for word, _ in reading.words.unmet():
        work.notice(f'Nothing in {reading.source.name} was read as "{word[:100]}".')
    for note in notes_in_words(reading.notes.in_order()):
        work.notice(note)
    report = RosterChanges(tuple(added), tuple(updated), tuple(unchanged), tuple(edits))
    return accounted(report, reading, len(added) + len(updated), len(unchanged))


def _as_understood(entry: RosterEntry) -> str:
    scores = (f"{a.title()} {getattr(entry.sheet, a)}" for a in Attribute if entry.sheet)
    player = f"; played by {entry.player}" if entry.player else ""
    return f"{entry.name}: {', '.join(scores) or 'no sheet'}{player}"


def _enter(work: UnitOfWork, name: str, doubts: Doubts, twice: bool, when: Day) -> Wrestler:
    """Enter a newcomer. A roster lists everyone once, so a namesake in it `twice` is another."""
    if doubt := doubts.as_undecided(name) or doubts.as_a_variant(name):
        raise doubt
    if not twice and (doubt := doubts.as_a_namesake(name)):
        raise doubt
    return wrestlers.enter(work, free_name(work.view, name), when)


def _note_if_odd(work: UnitOfWork, name: str, twice: bool) -> None:
    if twice and stem_of(name) != word_key(name):
        merge = "For one person, use " + mention("a merge", "wrestler.merge") + "."
        work.notice(f"{name} is entered apart from their namesake. " + merge)
    if (plain := unmarked(name, KnownNames(())).text) not in ("", name):
        hint = do("undo this and give the name", word=f"{name}={plain}") + "."
        work.notice(f'"{name}" is entered with its markup. If that is wrong, ' + hint)


def _news(entry: RosterEntry, was: RosterRow) -> RosterEntry:
    """A row without what it said when it was last imported, so that changes since then stand."""
    orders = {key: value for key, value in read_orders(entry.tactics).items() if value != DEFAULT}
    return replace(
        entry,
        sheet=None if entry.sheet and to_json(entry.sheet) == was.sheet else entry.sheet,
        player=None if entry.player == was.player else entry.player,
        status=None if entry.status == was.status else entry.status,
        tactics=() if orders == was.orders else entry.tactics,
    )


def _check_unchanged(wrestler: Wrestler, entry: RosterEntry) -> None:
    """Refuse a row that shows a wrestler neither as they are nor as they once were."""
    if not was_ever(wrestler, entry.sheet) or entry.player not in (None, wrestler.player):
        raise LeagueError(
            f"{wrestler.name} is already on the roster, with a different sheet or player.",
            "add " + mention("the option", update=True) + " to take the file's, or remove the row.",
            Code.TAKEN,
        )


def _is_now(wrestler: Wrestler, row: Sheet) -> bool:
    build = wrestler.build
    return bool(build and build.base_for_row(row) == build.base)


def _set_the_rest(
    work: UnitOfWork, wrestler: Wrestler, entry: RosterEntry, when: Day, is_new: bool
) -> None:
    wrestlers.set_details(work, wrestler, wrestlers.Details(entry.player, entry.tactics), when)
    for alias in entry.aliases:
        wrestlers.add_alias(work, wrestler.name, alias)
    if entry.status:
        absences.make_so(work, wrestler, Status(entry.status), when)
    if entry.xp and is_new:
        xp.grant(work, wrestler, entry.xp, OPENING_BALANCE, when)
