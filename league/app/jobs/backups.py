"""Copying a league, checking it, and rebuilding its reports."""

import sys
from dataclasses import dataclass

from league.actions import access
from league.actions.backups import copies, exports, verifying
from league.actions.backups.exports import Archived
from league.app.parameters import FilePath, Workers
from league.app.replies import Reply, said
from league.app.use_cases import Job, job
from league.errors import BadUsage
from league.formats.document import Document, Line
from league.reports.backups.verification import Verification, verification_document
from league.reports.phrasing import counted
from league.store.dialects import dialect_for

_LEFT_OUT = "The inbox and everyone's sign-ins are not in an export. A backup has them."


@dataclass(frozen=True, slots=True)
class Copied:
    """The league and the file, whichever way it went. `head` is the hash of the last event."""

    db: str
    file: str
    events: int
    head: str


@dataclass(frozen=True, slots=True)
class Rebuilt:
    facts: int


@job("export")
def export(job: Job, file: FilePath) -> Reply[Copied]:
    """Write the log to a file that anyone can check.

    It holds no unrevealed seed, no sign-in and nothing from the inbox, so it is safe to hand to
    the players.
    """
    if file == "-" and job.dry_run:
        raise BadUsage("- writes no file, so it has no dry run.", "leave one out.", field="file")
    with job.database() as database:
        if file == "-":
            written = exports.export_to(database, sys.stdout.buffer)
            return said(Copied(database.name, file, written.events, written.head))
        written = exports.export(database, file, job.dry_run)
        reply = _copied("Exported", written, database.name, file)
        left_out = [Line(_LEFT_OUT, "quiet")] if exports.leaves_something_out(database) else []
        return Reply(reply.report, Document([*reply.document.blocks, *left_out]))


@job("restore")
def restore(job: Job, file: FilePath) -> Reply[Copied]:
    """Make a league from an export.

    It never replaces a league, and refuses an export that was cut off or edited.
    """
    read = exports.restore(job.vacant_place, file, job.dry_run)
    place = dialect_for(job.vacant_place).name
    return _copied("Restored", read, place, file, to=place)


@job("backup")
def backup(job: Job, file: FilePath) -> Reply[Copied]:
    """Copy the league, secrets included.

    The copy is itself a league. Keep it from the players, as it holds secret seeds and the inbox.
    """
    with job.database() as database:
        return _copied("Backed up", copies.backup(database, file, job.dry_run), database.name, file)


@job("verify", writes=False)
def verify(
    job: Job, quick: bool = False, head: str | None = None, workers: Workers | None = None
) -> Reply[Verification]:
    """Check the log, the reports and every rolled match.

    It changes nothing, names the first bad event, and exits with 3 if anything is wrong.
    """
    with job.database() as database:
        report = verifying.verify(database, quick, head, workers)
    return Reply(report, verification_document(report))


@job("rebuild")
def rebuild(job: Job) -> Reply[Rebuilt]:
    """Empty every report's tables, and fill them again from the log alone.

    It rolls nothing and changes no event, so it is always safe.
    """
    with job.database() as database:
        facts = access.rebuild(database, job.dry_run)
    return said(Rebuilt(facts), f"Rebuilt every report from {counted(facts, 'fact')}.")


def _copied(did: str, archived: Archived, db: str, file: str, to: str = "") -> Reply[Copied]:
    return said(
        Copied(db, file, archived.events, archived.head),
        f"{did} {counted(archived.events, 'event')} to {to or file}.",
        f"Head {archived.head}",
    )
