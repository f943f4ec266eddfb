"""Opening and creating a league's database, and its transactions."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from secrets import token_hex

from sqlalchemy import Connection, inspect
from sqlalchemy.exc import DataError, DBAPIError

from league.errors import FateUnknown, LeagueError, StoreError
from league.store.dialects import Dialect, Sqlite, dialect_for
from league.store.schema import REVISION

Location = str | os.PathLike[str]

VERSION_TABLE = "alembic_version"
COMPANIONS = ("", "-wal", "-shm", "-journal")
"""The endings of the files that make up a SQLite database."""


class Database:
    def __init__(self, dialect: Dialect) -> None:
        self.dialect = dialect

    @classmethod
    def open(cls, location: Location) -> "Database":
        """An existing league, migrated first if an older League made it."""
        database = cls(dialect_for(location))
        if isinstance(database.dialect, Sqlite) and not os.path.isfile(database.dialect.path):  # noqa: PTH113 - never raises
            raise StoreError(
                f"There is no league at {database.name}.",
                "check the path, or start one with `league init NAME`.",
            )
        with database.transaction() as connection:
            revision = revision_of(connection)
        if revision is None:
            raise StoreError(
                f"{database.name} is not a league.",
                "point --db at a league, or start one with `league init NAME`.",
            )
        if revision != REVISION:
            from league.store.migrating import upgrade

            upgrade(database, revision)
        return database

    @property
    def name(self) -> str:
        return self.dialect.name

    def close(self) -> None:
        self.dialect.engine.dispose()

    @contextmanager
    def transaction(self, write: bool = False, keep: bool = True) -> Iterator[Connection]:
        """All or nothing. Without `keep`, always nothing."""
        committing = False
        try:
            with self.dialect.engine.connect() as connection:
                self.dialect.begin(connection, write)
                yield connection
                if write and keep:
                    committing = True
                    connection.commit()
        except KeyboardInterrupt as error:
            if committing:
                raise _fate_unknown("League was interrupted") from error
            raise
        except UnicodeEncodeError as error:
            raise _not_text(error.object[error.start]) from error
        except DBAPIError as error:
            if isinstance(error, DataError) and "NUL" in str(error.orig):
                raise _not_text("\0") from error
            if committing and error.connection_invalidated:
                raise _fate_unknown(f"The connection to {self.name} broke") from error
            if committing and getattr(error.orig, "sqlite_errorname", "").endswith("FSYNC"):
                raise _fate_unknown(f"The disk that holds {self.name} failed") from error
            cause, hint = self.dialect.explain(error.orig)
            raise StoreError(f"Can't use {self.name}: {cause}.", hint) from error


@contextmanager
def creating(location: Location, keep: bool = True) -> Iterator[Connection]:
    """An empty log to fill. The league exists only if the block ends well."""
    from league.store.migrating import migrate

    dialect = dialect_for(location)
    with (
        _site(dialect, keep) as site,
        closing(Database(site)) as database,
        database.transaction(write=True, keep=keep) as connection,
    ):
        if revision_of(connection):
            raise _taken(dialect.name)
        if tables := inspect(connection).get_table_names():
            raise StoreError(
                f"{dialect.name} already has tables, such as {tables[0]}.",
                "give a league an empty database of its own.",
            )
        migrate(connection)
        yield connection


@contextmanager
def _site(dialect: Dialect, keep: bool) -> Iterator[Dialect]:
    """Where to build. A file is built under another name, so a killed command leaves no league."""
    if not isinstance(dialect, Sqlite):
        yield dialect
        return
    path = dialect.path
    draft = Sqlite(draft_of(path))
    draft.name = dialect.name
    try:
        if path.exists():
            raise _taken(dialect.name)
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
        discard(draft.path)


def draft_of(path: Path) -> Path:
    """A free name beside a file. It is cut short, as the file's own may be all that fits."""
    return path.parent / f"{path.name[:40]}.{token_hex(4)}.part"


def discard(draft: Path) -> None:
    """A file that was being written, and whatever SQLite left beside it."""
    for ending in COMPANIONS:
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
            raise _taken(str(path)) from None
        draft.rename(path)


def is_of_this_format(connection: Connection) -> bool:
    """For a league that was, when it was opened."""
    return _revision(connection) == REVISION


def revision_of(connection: Connection) -> str | None:
    if not all(connection.dialect.has_table(connection, t) for t in (VERSION_TABLE, "events")):
        return None
    return _revision(connection)


def _revision(connection: Connection) -> str | None:
    return connection.exec_driver_sql(f"SELECT version_num FROM {VERSION_TABLE}").scalar()


def _fate_unknown(cause: str) -> FateUnknown:
    return FateUnknown(
        f"{cause} while this command was being saved. "
        "It was saved whole or not at all, and League can't tell which.",
        "look at `league history` before you run it again.",
    )


def _not_text(character: str) -> LeagueError:
    """For text that is only looked up, which nothing cleans before it meets the database."""
    return LeagueError(
        f"What you gave holds the control character U+{ord(character):04X}.",
        "type it again as plain text.",
    )


def _taken(name: str) -> StoreError:
    return StoreError(
        f"{name} already exists, and a new league never replaces anything.",
        "use another folder, or name another place with --db.",
    )
