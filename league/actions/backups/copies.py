"""Backups: a SQLite file that is the whole league, secrets included, and ready to open."""

import os
from contextlib import closing
from pathlib import Path

from sqlalchemy import select

from league.actions.backups.exports import Archived, store_entries
from league.errors import Code, LeagueError, StoreError
from league.progress import tracked
from league.projections.history import last_position
from league.projections.rebuilding import rebuild
from league.remedies import mention
from league.store.bulk import insert_rows
from league.store.chain import GENESIS, Entry
from league.store.database import Database, creating
from league.store.dialects import Sqlite, file_path
from league.store.files import check_target, copy_league, replacing
from league.store.log import Log, before_position
from league.store.schema import BESIDE_THE_LOG


def backup(database: Database, path: str | Path, dry_run: bool = False) -> Archived:
    """Copy the league. Only an earlier backup of it is replaced, once the copy is whole."""
    check_target(path := file_path(path), database.dialect)
    if path.exists() and path.stat().st_size:
        _check_superseded(path, database)
    if Path(f"{path.resolve()}-wal").exists():  # SQLite would read it as part of the new copy
        message = f"{path} is open in another program, or left a -wal file behind."
        hint = "close that program, or name another file."
        raise LeagueError(message, hint, Code.TAKEN, field="file")
    with replacing(path, database.dialect, keep=not dry_run) as draft:
        if isinstance(database.dialect, Sqlite):
            copy_league(database.dialect, draft, path)
        else:
            _copy_rows(database, draft)
        head = _head_of(draft)
    return Archived(head.position, head.hash.hex()) if head else Archived(0, GENESIS.hex())


def _copy_rows(database: Database, draft: Path) -> None:
    with database.transaction() as source, creating(draft) as target:
        log = Log(source)
        store_entries(target, tracked(log.entries(), "Copying", last_position(log)))
        for table in BESIDE_THE_LOG:
            insert_rows(target, table, [tuple(row) for row in source.execute(select(table))])
        rebuild(target, Log(target))
    draft.chmod(0o600)


def _check_superseded(path: Path, database: Database) -> None:
    """Refuse unless every event in the file is in the league, intact."""
    last = None
    try:
        last = _head_of(path)
    except StoreError as error:
        if error.code is Code.BUSY or not os.access(path, os.R_OK):
            raise  # which says nothing of what the file is
    with database.transaction() as connection:
        log, span = Log(connection), before_position(last.position + 1 if last else 0)
        if last is None or log.latest(1, span) != [last]:
            message = f"{path} is not an earlier backup of this league, so it won't be replaced."
            hint = "name another file, or delete that one yourself."
            raise LeagueError(message, hint, Code.TAKEN, field="file")
        if altered := log.altered(tracked(log.entries(span), "Comparing", last.position)):
            raise StoreError(
                f"Event {altered.position} is not as it was written, and {path} may be your good "
                "copy, so it won't be replaced.",
                "run " + mention("a verification", "verify") + ", or name another file.",
            )


def _head_of(path: Path) -> Entry | None:
    with closing(Database(Sqlite(path))) as copy, copy.transaction() as connection:
        return Log(connection).head
