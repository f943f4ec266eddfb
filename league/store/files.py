"""Writing a file beside a league: whole or not at all, and never over the league itself."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from secrets import token_hex

from league.errors import LeagueError
from league.store.database import Database
from league.store.dialects import Sqlite

_COMPANIONS = ("", "-wal", "-shm", "-journal")


def is_database(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(16) == b"SQLite format 3\0"


def check_target(path: Path, league: Database) -> None:
    target = path.resolve()
    if isinstance(league.dialect, Sqlite):
        own = league.dialect.path.resolve()
        parts = (Path(f"{own}{ending}") for ending in _COMPANIONS)
        if target in parts or (target.exists() and target.samefile(own)):
            raise LeagueError(f"{path} is the league itself.", "name another file.")
    if target.exists() and not target.is_file():
        what = "a folder" if target.is_dir() else "not an ordinary file"
        raise LeagueError(f"{path} is {what}.", "name a file to write.")
    if not target.parent.is_dir():
        raise LeagueError(f"There is no folder {path.parent}.", "make it first, or name another.")


@contextmanager
def replacing(path: Path, league: Database) -> Iterator[Path]:
    """A free path to write, which becomes `path` only if the block ends well."""
    check_target(path, league)
    target = path.resolve()
    draft = target.with_name(f"{target.name}.{token_hex(4)}.part")
    try:
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise LeagueError(
            f"Can't write {path}: {error.strerror}.",
            "check the folder's permissions and the free space. No file was changed.",
        ) from error
    finally:
        draft.unlink(missing_ok=True)
