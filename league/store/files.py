"""Writing a new league's file, a backup or an export: whole or not at all, never over a league."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from secrets import token_hex

from league.errors import LeagueError, StoreError
from league.progress import stepping
from league.store.dialects import SALVAGE, Dialect, Sqlite

_COMPANIONS = ("", "-wal", "-shm", "-journal")
"""The endings of the files that make up a SQLite database."""

_PAGES_A_STEP = 1_000
_INSTRUCTIONS_A_STEP = 100_000


def is_database(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(16) == b"SQLite format 3\0"


def check_target(path: Path, league: Dialect) -> None:
    target = path.resolve()
    if isinstance(league, Sqlite):
        own = league.path.resolve()
        parts = (Path(f"{own}{ending}") for ending in _COMPANIONS)
        if target in parts or (target.exists() and target.samefile(own)):
            raise LeagueError(f"{path} is the league itself.", "name another file.")
    if target.exists() and not target.is_file():
        what = "a folder" if target.is_dir() else "not an ordinary file"
        raise LeagueError(f"{path} is {what}.", "name a file to write.")
    if not target.parent.is_dir():
        raise LeagueError(f"There is no folder {path.parent}.", "make it first, or name another.")


@contextmanager
def replacing(path: Path, league: Dialect, keep: bool = True) -> Iterator[Path]:
    """A free path to write, which becomes `path` only with `keep` and if the block ends well."""
    check_target(path, league)
    target = path.resolve()
    draft = _draft_of(target)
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
        _discard(draft)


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


@contextmanager
def drafting(dialect: Dialect, keep: bool) -> Iterator[Dialect]:
    """Where to build. A file is built under another name, so a killed command leaves no league."""
    if not isinstance(dialect, Sqlite):
        yield dialect
        return
    path = dialect.path
    draft = Sqlite(_draft_of(path))
    draft.name = dialect.name
    try:
        if path.exists():
            raise already_exists(dialect.name)
        if Path(f"{path}-wal").exists():  # SQLite would read it as part of the new league
            raise StoreError(
                f"{path}-wal was left behind by an earlier league, and would damage a new one.",
                "move it away, or name another place with --db.",
            )
        draft.path.touch(exist_ok=False)
    except OSError as error:
        raise StoreError(
            f"Can't create {path}: {error.strerror}.", "choose a folder that exists and is yours."
        ) from error
    try:
        yield draft
        if keep:
            _let_readers_in(draft)
            _publish(draft.path, path)
    finally:
        _discard(draft.path)


def _draft_of(path: Path) -> Path:
    """A free name beside a file. It is cut short, as the file's own may be all that fits."""
    return path.parent / f"{path.name[:40]}.{token_hex(4)}.part"


def _discard(draft: Path) -> None:
    """A file that was being written, and whatever SQLite left beside it."""
    for ending in _COMPANIONS:
        Path(f"{draft}{ending}").unlink(missing_ok=True)


def _let_readers_in(draft: Sqlite) -> None:
    """With a write-ahead log, readers never hold up a writer."""
    try:
        with closing(draft.connect()) as connection:
            connection.execute("PRAGMA journal_mode = WAL")
    except sqlite3.Error as error:
        cause, hint = draft.explain(error)
        raise StoreError(f"Can't create {draft.name}: {cause}.", hint) from error


def _publish(draft: Path, path: Path) -> None:
    try:
        path.hardlink_to(draft)  # unlike a rename, never replaces
    except OSError:  # it exists, or this disk has no links
        if path.exists():
            raise already_exists(str(path)) from None
        draft.rename(path)


def already_exists(name: str) -> StoreError:
    return StoreError(
        f"{name} already exists, and a new league never replaces anything.",
        "use another folder, or name another place with --db.",
    )
