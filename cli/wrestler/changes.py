"""`league wrestler`: their names, and whether they can wrestle."""

import datetime as dt
from typing import Annotated

import typer

from league.actions.roster import wrestlers
from league.actions.unit_of_work import UnitOfWork
from league.promotion.roster import Status, Wrestler
from league.reports.roster.wrestlers import wrestler_report

from ..parsing.commands import Commands
from ..parsing.options import (
    AnyReason,
    OnDate,
    WrestlerName,
    date_option,
    wrestler_names,
)
from ..printing.output import Output, said

commands = Commands()

Until = Annotated[dt.date | None, date_option("--until", "The day they can wrestle again.")]


@commands.change("rename", 'league wrestler rename "Big Tom" "Tom Thunder"')
def rename(
    work: UnitOfWork,
    name: WrestlerName,
    new: Annotated[str, typer.Argument(metavar="NEW", help="Their name from now on.")],
    date: OnDate = None,
) -> Output:
    """Give a wrestler a new name. Old results keep the name of their day."""
    wrestler = wrestlers.rename(work, name, new, date)
    return said(wrestler_report(work.view, wrestler), f"{name} is now {wrestler.name}.")


@commands.change("alias", 'league wrestler alias "Iron Anvil" Anvil')
def alias(
    work: UnitOfWork,
    name: WrestlerName,
    alias: Annotated[str, typer.Argument(metavar="ALIAS", help="Another name that finds them.")],
) -> Output:
    """Let another name stand for a wrestler."""
    report = wrestler_report(work.view, wrestlers.add_alias(work, name, alias))
    return said(
        report, f"{report.name} is also known as {', '.join(report.aliases) or report.name}."
    )


@commands.change("merge", 'league wrestler merge "Iron Anvill" "Iron Anvil"', later=True)
def merge(
    work: UnitOfWork,
    name: WrestlerName,
    into: Annotated[
        str,
        typer.Argument(metavar="INTO", help="The entry to keep.", autocompletion=wrestler_names),
    ],
    reason: AnyReason = None,
) -> Output:
    """Make two entries one person, with all their results, reigns and XP."""
    from ..printing.previews import compared

    with compared(work) as preview:
        kept = wrestlers.merge(work, name, into, reason)
    return preview.output(also=wrestler_report(work.view, kept))


@commands.change("injure", 'league wrestler injure "Big Tom" --until 2027-03-01')
def injure(
    work: UnitOfWork,
    name: WrestlerName,
    until: Until = None,
    date: OnDate = None,
    reason: AnyReason = None,
) -> Output:
    """Record an injury."""
    return _status(work, wrestlers.set_status(work, name, Status.INJURED, date, until, reason))


@commands.change("suspend", 'league wrestler suspend "Big Tom" --until 2027-03-01')
def suspend(
    work: UnitOfWork,
    name: WrestlerName,
    until: Until = None,
    date: OnDate = None,
    reason: AnyReason = None,
) -> Output:
    """Suspend a wrestler."""
    return _status(work, wrestlers.set_status(work, name, Status.SUSPENDED, date, until, reason))


@commands.change("retire", 'league wrestler retire "Big Tom"')
def retire(
    work: UnitOfWork, name: WrestlerName, date: OnDate = None, reason: AnyReason = None
) -> Output:
    """Retire a wrestler. Their record stays."""
    return _status(work, wrestlers.set_status(work, name, Status.RETIRED, date, None, reason))


@commands.change("return", 'league wrestler return "Big Tom"')
def come_back(
    work: UnitOfWork, name: WrestlerName, date: OnDate = None, reason: AnyReason = None
) -> Output:
    """Bring a wrestler back from injury, suspension or retirement."""
    return _status(work, wrestlers.set_status(work, name, Status.ACTIVE, date, None, reason))


def _status(work: UnitOfWork, wrestler: Wrestler) -> Output:
    spell = wrestler.spell_on(work.dates[0])
    until = f" until {spell.until}" if spell.until else ""
    return said(wrestler_report(work.view, wrestler), f"{wrestler.name} is {spell.status}{until}.")
