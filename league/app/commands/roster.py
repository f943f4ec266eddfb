"""Entering wrestlers and forming teams, and what happens to them outside the ring."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from league.actions.roster import absences, characters, merging, teams, wrestlers
from league.actions.roster.characters import CharacterEdit
from league.actions.roster.sheets import SheetEdit
from league.actions.unit_of_work import UnitOfWork
from league.app.done import Done
from league.app.queries.roster import sheet_reply, team_reply, the_wrestler
from league.app.replies import Reply, said
from league.app.use_cases import Owners, command
from league.games.wrestling.sheet import Attribute
from league.projections.wrestlers import find_wrestler
from league.promotion.absences import Cause, Status, in_words
from league.promotion.calendar import Day
from league.promotion.roster import Wrestler
from league.reports.changes import Correction
from league.reports.roster.teams import TeamReport
from league.reports.roster.wrestlers import WrestlerReport, renaming_line, wrestler_report


@dataclass(frozen=True, slots=True)
class SheetForm:
    """What a player chooses of a sheet."""

    strength: int | None = None
    technique: int | None = None
    agility: int | None = None
    stamina: int | None = None
    charisma: int | None = None
    weight: int | None = None
    finishers: Sequence[str] = ()
    styles: Sequence[str] = ()
    moves: Sequence[str] = ()

    def edit(self, bought_endurance: int | None = None) -> SheetEdit:
        scores = {a: score for a in Attribute if (score := getattr(self, a.value)) is not None}
        return SheetEdit(scores, self.finishers, self.styles, self.moves, bought_endurance)


@dataclass(frozen=True, slots=True)
class WrestlerForm(SheetForm):
    """All that can be said of a wrestler when entering or editing one."""

    bought_endurance: int | None = None
    player: str | None = None
    tactics: Sequence[str] = ()
    figures: Sequence[str] = ()
    over_budget: bool = False
    reason: str | None = None
    date: Day = None

    def submit(
        self, write: Callable[..., Wrestler], work: UnitOfWork, name: str, character: CharacterEdit
    ) -> Wrestler:
        details = wrestlers.Details(self.player, self.tactics, self.figures, character)
        return write(
            work,
            name,
            self.edit(self.bought_endurance),
            details,
            over_budget=self.over_budget,
            reason=self.reason,
            date=self.date,
        )


@dataclass(frozen=True, slots=True)
class MergedWrestler(Correction, WrestlerReport):
    """The entry that is kept, and what the merge changed."""


@command("wrestler.new")
def new_wrestler(
    work: UnitOfWork, name: str, form: WrestlerForm, character: CharacterEdit
) -> Reply[WrestlerReport]:
    """Enter a wrestler.

    With a name alone they have no sheet: their results can be recorded, but not rolled.
    """
    return sheet_reply(work.view, form.submit(wrestlers.new_wrestler, work, name, character))


@command("wrestler.edit", owners=Owners(("name", "tactics"), the_wrestler, previews=True))
def edit_wrestler(
    work: UnitOfWork, name: str, form: WrestlerForm, character: CharacterEdit
) -> Reply[WrestlerReport]:
    """Change a sheet or a character, for later matches.

    Finishers, styles and moves, if given, replace the old ones. What XP bought is kept, and a
    number that you give includes it.
    """
    return sheet_reply(work.view, form.submit(wrestlers.edit_wrestler, work, name, character))


@command("wrestler.hide")
def hide(
    work: UnitOfWork, name: str, parts: Sequence[str], reason: str | None = None
) -> Reply[WrestlerReport]:
    """Take parts of a character off every page and report, those of past days too.

    They stay in the log, and so in an export.
    """
    wrestler = characters.hide(work, name, parts, reason)
    return said(wrestler_report(work.view, wrestler), f"{work.summary}.")


@command("wrestler.rename")
def rename(work: UnitOfWork, name: str, new: str, date: Day = None) -> Reply[WrestlerReport]:
    """Give a wrestler a new name. Old results keep the name of their day."""
    before = find_wrestler(work.view, name)
    wrestler, when = wrestlers.rename(work, name, new, date), work.dates[0]
    news = renaming_line(before.name_on(when), wrestler.names, when)
    return said(wrestler_report(work.view, wrestler), news)


@command("wrestler.alias")
def add_alias(work: UnitOfWork, name: str, alias: str) -> Reply[WrestlerReport]:
    """Let another name stand for a wrestler."""
    report = wrestler_report(work.view, wrestlers.add_alias(work, name, alias))
    aliases = ", ".join(report.aliases) or report.name
    return said(report, f"{report.name} is also known as {aliases}.")


def _merged(done: Done, kept: Wrestler) -> Reply[MergedWrestler]:
    return done.corrected(MergedWrestler, wrestler_report(done.view, kept))


@command("wrestler.merge", _merged, later=True)
def merge(work: UnitOfWork, name: str, into: str, reason: str | None = None) -> Wrestler:
    """Make two entries one person, with all their results, reigns and XP."""
    return merging.merge(work, name, into, reason)


@command("wrestler.injure")
def injure(
    work: UnitOfWork, name: str, until: Day = None, date: Day = None, reason: str | None = None
) -> Reply[WrestlerReport]:
    """Record an injury."""
    return _status(work, absences.send_away(work, name, Status.INJURED, date, until, reason))


@command("wrestler.suspend")
def suspend(
    work: UnitOfWork, name: str, until: Day = None, date: Day = None, reason: str | None = None
) -> Reply[WrestlerReport]:
    """Suspend a wrestler."""
    return _status(work, absences.send_away(work, name, Status.SUSPENDED, date, until, reason))


@command("wrestler.retire")
def retire(
    work: UnitOfWork, name: str, date: Day = None, reason: str | None = None
) -> Reply[WrestlerReport]:
    """Retire a wrestler. Their record stays."""
    return _status(work, absences.send_away(work, name, Status.RETIRED, date, None, reason))


@command("wrestler.return")
def come_back(
    work: UnitOfWork,
    name: str,
    date: Day = None,
    reason: str | None = None,
    from_: Cause | None = None,
) -> Reply[WrestlerReport]:
    """Bring a wrestler back from injury, suspension or retirement."""
    return _status(work, absences.bring_back(work, name, from_, date, reason))


def _status(work: UnitOfWork, wrestler: Wrestler) -> Reply[WrestlerReport]:
    status = in_words(wrestler.absences_on(work.dates[0])) or Status.ACTIVE
    return said(wrestler_report(work.view, wrestler), f"{wrestler.name} is {status}.")


@command("team.new")
def new_team(
    work: UnitOfWork,
    name: str,
    members: Sequence[str],
    manager: str | None = None,
    date: Day = None,
) -> Reply[TeamReport]:
    """Form a tag team or a stable. Its name can then stand for its members."""
    return team_reply(work.view, teams.new_team(work, name, members, manager, date))


@command("team.edit")
def edit_team(
    work: UnitOfWork,
    team: str,
    name: str | None = None,
    manager: str | None = None,
    date: Day = None,
) -> Reply[TeamReport]:
    """Rename a team, or change its manager. Old results keep the name of their day."""
    return team_reply(work.view, teams.edit_team(work, team, name, manager, date))


@command("team.join")
def join(
    work: UnitOfWork, team: str, members: Sequence[str], date: Day = None
) -> Reply[TeamReport]:
    """Add members to a team."""
    return team_reply(work.view, teams.change_members(work, team, members, joining=True, date=date))


@command("team.leave")
def leave(
    work: UnitOfWork, team: str, members: Sequence[str], date: Day = None
) -> Reply[TeamReport]:
    """Take members out of a team."""
    changed = teams.change_members(work, team, members, joining=False, date=date)
    return team_reply(work.view, changed)
