"""Writing a new league's file, a backup or an export: whole or not at all, never over a league."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from secrets import token_hex

from league.errors import Code, LeagueError, StoreError
from league.progress import stepping
from league.remedies import do
from league.saving import note_save, own_saves
from league.store.diagnoses import DAMAGED, diagnose
from league.store.dialects import Dialect, Sqlite

_COMPANIONS = ("", "-wal", "-shm", "-journal")
"""The endings of the files that make up a SQLite database."""

_ELSEWHERE = do("name another place", db=True) + "."
_PAGES_A_STEP = 1_000
_INSTRUCTIONS_A_STEP = 100_000


def is_database(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(16) == b"SQLite format 3\0"


def check_target(path: Path, league: Dialect) -> None:
    """Refuse a path that can't be written as a file, or that is part of the league."""
    target = path.resolve()
    if isinstance(league, Sqlite):
        own = league.path.resolve()
        parts = (Path(f"{own}{ending}") for ending in _COMPANIONS)
        if target in parts or (target.exists() and target.samefile(own)):
            raise LeagueError(f"{path} is the league itself.", "name another file.", field="file")
    if target.exists() and not target.is_file():
        what = "a folder" if target.is_dir() else "not an ordinary file"
        raise LeagueError(f"{path} is {what}.", "name a file to write.", field="file")
    if not target.parent.is_dir():
        raise LeagueError(
            f"There is no folder {path.parent}.",
            "make it first, or name another.",
            Code.NOT_FOUND,
            field="file",
        )


@contextmanager
def replacing(path: Path, league: Dialect, keep: bool = True) -> Iterator[Path]:
    """A free path to write, which becomes `path` only with `keep` and if the block ends well."""
    check_target(path, league)
    target = path.resolve()
    draft = _draft_of(target)
    try:
        with own_saves():
            yield draft
        if keep:
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            draft.replace(target)
            note_save()
    except OSError as error:
        raise LeagueError(
            f"Can't write {path}: {error.strerror}.",
            "check the folder's permissions and the free space. No file was changed.",
            Code.STORE,
            field="file",
        ) from error
    finally:
        _discard(draft)


def copy_league(league: Sqlite, draft: Path, path: Path) -> None:
    """Copy a league into the draft of `path`, page for page, as it stood at one moment."""
    draft.touch(mode=0o600)  # it holds secret seeds
    try:
        with (
            closing(league.connect()) as source,
            closing(sqlite3.connect(draft)) as target,
            league.reading(source),  # or any write meanwhile would start the copy over
        ):
            (pages,) = source.execute("PRAGMA page_count").fetchone()
            with stepping("Backing up", pages // _PAGES_A_STEP + 1) as step:
                source.backup(target, pages=_PAGES_A_STEP, progress=step)
            with stepping("Checking the copy") as step:
                target.set_progress_handler(step, _INSTRUCTIONS_A_STEP)
                (finding,) = target.execute("PRAGMA quick_check(1)").fetchone()
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_INTERRUPT:  # how Ctrl-C comes out of `step`
            raise KeyboardInterrupt from None
        raise diagnose(error).refusal(f"copy {league.name} to {path}") from error
    if finding != "ok":
        raise DAMAGED.refusal(f"copy {league.name} to {path}")


@contextmanager
def drafting(dialect: Dialect, keep: bool) -> Iterator[Dialect]:
    """Where to build a new league. A file gets its name last, so a killed command leaves none."""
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
                "move it away, or " + _ELSEWHERE,
            )
        draft.path.touch(exist_ok=False)
    except OSError as error:
        raise StoreError(
            f"Can't create {path}: {error.strerror}.", "choose a folder that exists and is yours."
        ) from error
    try:
        with own_saves():
            yield draft
        if keep:
            _use_wal(draft)
            _publish(draft.path, path)
            note_save()
    finally:
        _discard(draft.path)


def _draft_of(path: Path) -> Path:
    """A free name beside a file. It is cut short, as the file's own may be all that fits."""
    return path.parent / f"{path.name[:40]}.{token_hex(4)}.part"


def _discard(draft: Path) -> None:
    """Delete a file that was being written, and whatever SQLite left beside it."""
    for ending in _COMPANIONS:
        Path(f"{draft}{ending}").unlink(missing_ok=True)


def _use_wal(draft: Sqlite) -> None:
    """Turn on the write-ahead log, with which readers never hold up a writer."""
    try:
        with closing(draft.connect()) as connection:
            connection.execute("PRAGMA journal_mode = WAL")
    except sqlite3.Error as error:
        raise diagnose(error).refusal(f"create {draft.name}") from error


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
        "use another folder, or " + _ELSEWHERE,
        Code.TAKEN,
    )
