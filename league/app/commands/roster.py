"""Entering wrestlers and forming teams, and what happens to them outside the ring."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from league.actions.roster import teams, wrestlers
from league.actions.roster.sheets import SheetEdit
from league.actions.unit_of_work import UnitOfWork
from league.app.done import Done
from league.app.queries.roster import sheet_reply, team_reply, the_wrestler
from league.app.replies import Reply, said
from league.app.use_cases import Owners, command
from league.games.wrestling.sheet import Attribute
from league.promotion.calendar import Day
from league.promotion.roster import Status, Wrestler
from league.reports.changes import Correction
from league.reports.roster.teams import TeamReport
from league.reports.roster.wrestlers import WrestlerReport, wrestler_report


@dataclass(frozen=True, slots=True)
class WrestlerForm:
    """All that can be said of a wrestler when entering or editing one."""

    strength: int | None = None
    technique: int | None = None
    agility: int | None = None
    stamina: int | None = None
    charisma: int | None = None
    weight: int | None = None
    finishers: Sequence[str] = ()
    styles: Sequence[str] = ()
    moves: Sequence[str] = ()
    bought_endurance: int | None = None
    player: str | None = None
    tactics: Sequence[str] = ()
    figures: Sequence[str] = ()
    over_budget: bool = False
    reason: str | None = None
    date: Day = None

    def submit(self, write: Callable[..., Wrestler], work: UnitOfWork, name: str) -> Wrestler:
        scores = {a: score for a in Attribute if (score := getattr(self, a.value)) is not None}
        edit = SheetEdit(scores, self.finishers, self.styles, self.moves, self.bought_endurance)
        details = wrestlers.Details(self.player, self.tactics, self.figures)
        return write(
            work,
            name,
            edit,
            details,
            over_budget=self.over_budget,
            reason=self.reason,
            date=self.date,
        )


@dataclass(frozen=True, slots=True)
class MergedWrestler(Correction, WrestlerReport):
    """The entry that is kept, and what the merge changed."""


@command("wrestler.new")
def new_wrestler(work: UnitOfWork, name: str, form: WrestlerForm) -> Reply[WrestlerReport]:
    """Enter a wrestler.

    With a name alone they have no sheet: their results can be recorded, but not rolled.
    """
    return sheet_reply(work.view, form.submit(wrestlers.new_wrestler, work, name))


@command("wrestler.edit", owners=Owners(("name", "tactics"), the_wrestler, previews=True))
def edit_wrestler(work: UnitOfWork, name: str, form: WrestlerForm) -> Reply[WrestlerReport]:
    """Change a sheet, for later matches.

    Finishers, styles and moves, if given, replace the old ones.
    """
    return sheet_reply(work.view, form.submit(wrestlers.edit_wrestler, work, name))


@command("wrestler.rename")
def rename(work: UnitOfWork, name: str, new: str, date: Day = None) -> Reply[WrestlerReport]:
    """Give a wrestler a new name. Old results keep the name of their day."""
    wrestler = wrestlers.rename(work, name, new, date)
    return said(wrestler_report(work.view, wrestler), f"{name} is now {wrestler.name}.")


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
    return wrestlers.merge(work, name, into, reason)


@command("wrestler.injure")
def injure(
    work: UnitOfWork, name: str, until: Day = None, date: Day = None, reason: str | None = None
) -> Reply[WrestlerReport]:
    """Record an injury."""
    return _status(work, wrestlers.set_status(work, name, Status.INJURED, date, until, reason))


@command("wrestler.suspend")
def suspend(
    work: UnitOfWork, name: str, until: Day = None, date: Day = None, reason: str | None = None
) -> Reply[WrestlerReport]:
    """Suspend a wrestler."""
    return _status(work, wrestlers.set_status(work, name, Status.SUSPENDED, date, until, reason))


@command("wrestler.retire")
def retire(
    work: UnitOfWork, name: str, date: Day = None, reason: str | None = None
) -> Reply[WrestlerReport]:
    """Retire a wrestler. Their record stays."""
    return _status(work, wrestlers.set_status(work, name, Status.RETIRED, date, None, reason))


@command("wrestler.return")
def come_back(
    work: UnitOfWork, name: str, date: Day = None, reason: str | None = None
) -> Reply[WrestlerReport]:
    """Bring a wrestler back from injury, suspension or retirement."""
    return _status(work, wrestlers.set_status(work, name, Status.ACTIVE, date, None, reason))


def _status(work: UnitOfWork, wrestler: Wrestler) -> Reply[WrestlerReport]:
    spell = wrestler.spell_on(work.dates[0])
    until = f" until {spell.until}" if spell.until else ""
    return said(wrestler_report(work.view, wrestler), f"{wrestler.name} is {spell.status}{until}.")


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
    work: UnitOfWork, team: str, name: str | None = None, manager: str | None = None
) -> Reply[TeamReport]:
    """Rename a team, or change its manager."""
    return team_reply(work.view, teams.edit_team(work, team, name, manager))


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
