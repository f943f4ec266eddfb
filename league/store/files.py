"""Writing a file beside a league: whole or not at all, and never over the league itself."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from league.errors import LeagueError, StoreError
from league.progress import stepping
from league.store.database import COMPANIONS, Database, discard, draft_of
from league.store.dialects import SALVAGE, Sqlite

_PAGES_A_STEP = 1_000
_INSTRUCTIONS_A_STEP = 100_000


def is_database(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(16) == b"SQLite format 3\0"


def check_target(path: Path, league: Database) -> None:
    target = path.resolve()
    if isinstance(league.dialect, Sqlite):
        own = league.dialect.path.resolve()
        parts = (Path(f"{own}{ending}") for ending in COMPANIONS)
        if target in parts or (target.exists() and target.samefile(own)):
            raise LeagueError(f"{path} is the league itself.", "name another file.")
    if target.exists() and not target.is_file():
        what = "a folder" if target.is_dir() else "not an ordinary file"
        raise LeagueError(f"{path} is {what}.", "name a file to write.")
    if not target.parent.is_dir():
        raise LeagueError(f"There is no folder {path.parent}.", "make it first, or name another.")


@contextmanager
def replacing(path: Path, league: Database, keep: bool = True) -> Iterator[Path]:
    """A free path to write, which becomes `path` only with `keep` and if the block ends well."""
    check_target(path, league)
    target = path.resolve()
    draft = draft_of(target)
    try:
        yield draft
        if keep:
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            draft.replace(target)
    except OSError as error:
        raise LeagueError(
            f"Can't write {path}: {error.strerror}.",
            "check the folder's permissions and the free space. No file was changed.",
        ) from error
    finally:
        discard(draft)


def copy_league(league: Sqlite, draft: Path, path: Path) -> None:
    """Page for page, as it stood at one moment, into the draft of `path`."""
    draft.touch(mode=0o600)  # it holds secret seeds
    try:
        with closing(league.connect()) as source, closing(sqlite3.connect(draft)) as target:
            source.execute("BEGIN")  # or any write meanwhile would start the copy over
            (pages,) = source.execute("PRAGMA page_count").fetchone()
            with stepping("Backing up", pages // _PAGES_A_STEP + 1) as step:
                source.backup(target, pages=_PAGES_A_STEP, progress=step)
            with stepping("Checking the copy") as step:
                target.set_progress_handler(step, _INSTRUCTIONS_A_STEP)
                (finding,) = target.execute("PRAGMA quick_check(1)").fetchone()
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_INTERRUPT:  # how Ctrl-C comes out of `step`
            raise KeyboardInterrupt from None
        cause, hint = league.explain(error)
        raise StoreError(f"Can't copy {league.name} to {path}: {cause}.", hint) from error
    if finding != "ok":
        raise StoreError(f"Can't copy {league.name} to {path}: the file is damaged.", SALVAGE)
