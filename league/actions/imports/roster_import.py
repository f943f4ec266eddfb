"""Bringing a roster in from a file."""

from dataclasses import replace

from league.actions import xp
from league.actions.roster import wrestlers
from league.actions.roster.sheets import check_waiver, set_sheet, sheet_faults
from league.actions.unit_of_work import UnitOfWork
from league.errors import Code, LeagueError
from league.formats.input_file import InputFile
from league.formats.problems import Problems
from league.formats.roster_file import RosterEntry, read_roster
from league.projections.wrestlers import WRESTLERS, wrestler_or_none
from league.promotion.calendar import Day
from league.promotion.roster import Status, Wrestler
from league.promotion.xp_advice import OPENING_BALANCE
from league.remedies import mention
from league.reports.roster.wrestlers import RosterChanges


def import_roster(
    work: UnitOfWork,
    source: InputFile,
    *,
    update: bool = False,
    over_budget: bool = False,
    reason: str | None = None,
    date: Day = None,
) -> RosterChanges:
    check_waiver(over_budget, reason)
    entries, found = read_roster(source)
    problems, when = Problems(source.name, found), work.date(date)
    work.open(f"Imported a roster of {len(entries)}", reason)
    lines: dict[str, int] = {}
    added: list[str] = []
    updated: list[str] = []
    unchanged: list[str] = []
    for entry in entries:
        with problems.on_line(entry.line):
            known = wrestler_or_none(work.view, entry.name)
            wrestler = known or wrestlers.enter(
                work, wrestlers.free_name(work.view, entry.name), when
            )
            if wrestler.id in lines:
                raise LeagueError(
                    f"{entry.name} is also on line {lines[wrestler.id]}.", "remove or rename one."
                )
            lines[wrestler.id] = entry.line
            if known and not update:
                _check_unchanged(known, entry)
                unchanged.append(known.name)
                continue
            if entry.sheet and entry.sheet != wrestler.sheet:
                faults = sheet_faults(work, entry.name, entry.sheet, when, known, over_budget)
                for fault in faults:
                    problems.add(entry.line, fault)
                if not faults:
                    set_sheet(work, wrestler, entry.sheet, when)
            _set_the_rest(work, wrestler, entry, when, is_new=known is None)
            changed = work.view[WRESTLERS][wrestler.id] != known
            (added if not known else updated if changed else unchanged).append(wrestler.name)
    problems.refuse_if_any()
    return RosterChanges(tuple(added), tuple(updated), tuple(unchanged))


def _check_unchanged(wrestler: Wrestler, entry: RosterEntry) -> None:
    """Refuse a row that shows a wrestler neither as they are nor as they once were."""
    history = range(len(wrestler.sheets) + 1)
    sheets = [replace(wrestler, sheets=wrestler.sheets[:count]).sheet for count in history]
    if entry.sheet not in sheets or entry.player not in (None, wrestler.player):
        raise LeagueError(
            f"{wrestler.name} is already on the roster, with a different sheet or player.",
            "add " + mention("the option", update=True) + " to take the file's, or remove the row.",
            Code.TAKEN,
        )


def _set_the_rest(
    work: UnitOfWork, wrestler: Wrestler, entry: RosterEntry, when: Day, is_new: bool
) -> None:
    wrestlers.set_details(work, wrestler, wrestlers.Details(entry.player, entry.tactics))
    for alias in entry.aliases:
        wrestlers.add_alias(work, wrestler.name, alias)
    if entry.status and Status(entry.status) is not wrestler.spell_on(when).status:
        wrestlers.set_status(work, wrestler.name, Status(entry.status), when)
    if entry.xp and is_new:
        xp.grant(work, wrestler, entry.xp, OPENING_BALANCE, when)
