"""`league rebuild`."""

from contextlib import closing
from dataclasses import dataclass

from league.actions import access
from league.reports.phrasing import counted
from league.store.database import Database

from .parsing.commands import Commands
from .parsing.options import DryRun
from .parsing.shared import Shared
from .printing.messages import DRY_RUN, say
from .printing.output import Output, said

commands = Commands()


@dataclass(frozen=True, slots=True)
class Rebuilt:
    facts: int


@commands.plain("rebuild", "league rebuild")
def rebuild(shared: Shared, dry_run: DryRun = False) -> Output:
    """Drop every report's tables, and recreate them from the log alone.

    It rolls nothing and changes no event, so it is always safe.
    """
    with closing(Database.open(shared.location)) as database:
        facts = access.rebuild(database, dry_run)
    if dry_run:
        say(DRY_RUN)
    return said(Rebuilt(facts), f"Rebuilt every report from {counted(facts, 'fact')}.")
