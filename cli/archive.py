"""`league export`, `league restore` and `league backup`."""

import sys
from contextlib import closing, nullcontext
from dataclasses import dataclass
from typing import Annotated

import typer

from league.actions.backups import copies, exports
from league.actions.backups.exports import Archived
from league.errors import LeagueError
from league.progress import watched_by
from league.reports.phrasing import counted
from league.store.database import Database
from league.store.dialects import dialect_for

from .parsing.commands import Commands
from .parsing.options import DryRun, File
from .parsing.shared import FILE_NAME, Shared
from .printing.messages import DRY_RUN, say
from .printing.output import Output, said

commands = Commands()


@dataclass(frozen=True, slots=True)
class Copied:
    """The league and the file, whichever way it went. `head` is the hash of the last event."""

    db: str
    file: str
    events: int
    head: str


@commands.plain("export", "league export league.jsonl")
def export(
    shared: Shared,
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="The file to write, or - for standard output.")
    ],
    dry_run: DryRun = False,
) -> Output | None:
    """Write the log to a file that anyone can check.

    It holds no unrevealed seed, so it is safe to hand to the players.
    """
    if file == "-" and shared.json:
        raise typer.BadParameter("an export is JSON Lines already: give - or --json, not both.")
    if file == "-" and dry_run:
        raise typer.BadParameter("- writes no file: give - or --dry-run, not both.")
    if file.lower().endswith((".csv", ".tsv", ".xlsx", ".md", ".html")):
        raise LeagueError(
            f"An export is the whole log as JSON Lines, and {file} is named as something else.",
            "call it NAME.jsonl. For a table, give a report --format: "
            "`league standings --format csv`.",
        )
    with closing(Database.open(shared.location)) as database:
        if file == "-":
            with watched_by(None) if sys.stdout.isatty() else nullcontext():
                exports.export_to(database, sys.stdout.buffer)
            return None
        written = exports.export(database, file, dry_run)
    return _told("Exported", written, file, database.name, file, dry_run)


@commands.plain("restore", "league restore league.jsonl --db restored.db")
def restore(shared: Shared, file: File, dry_run: DryRun = False) -> Output:
    """Make a league from an export, in ./league.db or wherever --db says.

    It never replaces a league, and refuses an export that was cut off or edited.
    """
    location = shared.named or FILE_NAME
    read, place = exports.restore(location, file, dry_run), dialect_for(location).name
    return _told("Restored", read, place, place, file, dry_run)


@commands.plain("backup", "league backup league-backup.db")
def backup(
    shared: Shared,
    file: Annotated[str, typer.Argument(metavar="FILE", help="The SQLite file to write.")],
    dry_run: DryRun = False,
) -> Output:
    """Copy the league, secrets included.

    The copy is a league: open it with --db. Keep it from the players, as it holds secret seeds.
    """
    if file == "-" or "://" in file:
        raise typer.BadParameter("a backup is a SQLite file: give a file's name.")
    with closing(Database.open(shared.location)) as database:
        written = copies.backup(database, file, dry_run)
    return _told("Backed up", written, file, database.name, file, dry_run)


def _told(did: str, archived: Archived, to: str, db: str, file: str, dry_run: bool) -> Output:
    if dry_run:
        say(DRY_RUN)
    return said(
        Copied(db, file, archived.events, archived.head),
        f"{did} {counted(archived.events, 'event')} to {to}.",
        f"Head {archived.head}",
    )
