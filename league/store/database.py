"""Opening and creating a league's database, and its transactions."""

import logging
import os
import re
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

from sqlalchemy import Connection, inspect
from sqlalchemy.exc import DataError, DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from league.errors import Code, FateUnknown, LeagueError, StoreError
from league.remedies import do, mention
from league.saving import note_save, own_saves
from league.store.diagnoses import DB, diagnose
from league.store.dialects import Dialect, Sqlite, dialect_for
from league.store.files import already_exists, drafting
from league.store.schema import REVISION, VERSION_TABLE
from league.store.write_lock import WriteLock

Location = str | os.PathLike[str]

_START_ONE = do("start one", "init", name=...) + "."
_FAILED_AFTER_WRITING = re.compile(r"SQLITE_IOERR_(FSYNC|DIR_FSYNC|SHM)")


class Database:
    """An open league, which any number of threads may share. Each has its own transactions."""

    def __init__(self, dialect: Dialect) -> None:
        self.dialect = dialect
        self._write_lock = WriteLock(dialect)
        self._listeners: list[Callable[[], object]] = []

    @classmethod
    def open(cls, location: Location) -> "Database":
        """An existing league, migrated first if an older League made it."""
        database = cls(dialect_for(location))
        if isinstance(database.dialect, Sqlite) and not os.path.isfile(database.dialect.path):  # noqa: PTH113 - never raises
            raise StoreError(
                f"There is no league at {database.name}.",
                "check the path, or " + _START_ONE,
            )
        with database.transaction() as connection:
            revision = revision_of(connection)
        if revision is None:
            raise StoreError(
                f"{database.name} is not a league.",
                "point " + DB + " at a league, or " + _START_ONE,
            )
        if revision != REVISION:
            database.upgrade(revision)
        return database

    @property
    def name(self) -> str:
        return self.dialect.name

    def close(self) -> None:
        self.dialect.engine.dispose()

    def upgrade(self, revision: str) -> None:
        """Back up an older league, and then bring it up to date in one transaction."""
        from league.store import migrating  # Alembic is slow to import

        if not migrating.is_known(revision):
            raise StoreError(
                f"{self.name} was written by a newer League (its format is {revision}).",
                "upgrade League to open it. It has not been changed.",
            )
        try:
            with self.housekeeping() as connection:
                if revision_of(connection) != revision:
                    return  # another command has just done it, and its backup must stand
                backup = migrating.back_up(self.dialect, connection, revision)
                migrating.upgrade(connection)
        except LeagueError as error:
            message = f"{error.message} It must first be upgraded, as an older League made it."
            raise StoreError(message, error.hint, error.code) from error
        # With no logging set up, Python prints a warning to stderr as it is.
        logging.getLogger("league").warning(
            "Note: %s was upgraded for this version of League. It is kept as it was in %s.",
            self.name,
            backup,
        )

    @contextmanager
    def transaction(self, write: bool = False, keep: bool = True) -> Iterator[Connection]:
        """A snapshot to read, or a turn to write, which is rolled back unless `keep`."""
        committing = False
        try:
            with self._write_lock.held() if write else self._snapshot() as connection:
                yield connection
                if write and keep:
                    committing = self.dialect.has_written(connection)
                    connection.commit()
                    if committing:
                        note_save()
                        for listener in self._listeners:
                            listener()
        except KeyboardInterrupt as error:
            if committing:
                raise _fate_unknown("League was interrupted") from error
            raise
        except UnicodeEncodeError as error:
            raise _not_text(error.object[error.start]) from error
        except DBAPIError as error:
            if isinstance(self.dialect, Sqlite) and not isinstance(error.orig, sqlite3.Error):
                raise  # from the server whose league is being copied to this file
            if isinstance(error, DataError) and "NUL" in str(error.orig):
                raise _not_text("\0") from error
            if committing and _is_cut_off(error):
                raise _fate_unknown(f"The connection to {self.name} broke") from error
            if committing and _FAILED_AFTER_WRITING.match(
                getattr(error.orig, "sqlite_errorname", "")
            ):
                raise _fate_unknown(f"The disk that holds {self.name} failed") from error
            raise diagnose(error.orig).refusal(f"use {self.name}") from error
        except PoolTimeout as error:
            message = f"Every connection to {self.name} is in use. Nothing was written."
            raise StoreError(message, "try again in a moment.", Code.BUSY) from error

    @contextmanager
    def listening(self, listener: Callable[[], object]) -> Iterator[None]:
        """Have a function called after each write of this process, in the writer's thread."""
        self._listeners = [*self._listeners, listener]
        try:
            yield
        finally:
            self._listeners = [other for other in self._listeners if other is not listener]

    @contextmanager
    def housekeeping(self) -> Iterator[Connection]:
        """A turn to write that is no part of the command in hand, which may still be refused."""
        with own_saves(), self.transaction(write=True) as connection:
            yield connection

    @contextmanager
    def _snapshot(self) -> Iterator[Connection]:
        with self.dialect.engine.connect() as connection, self.dialect.snapshot(connection):
            yield connection


@contextmanager
def creating(location: Location, keep: bool = True) -> Iterator[Connection]:
    """An empty log to fill. The league exists only if the block ends well."""
    from league.store import migrating  # Alembic is slow to import

    dialect = dialect_for(location)
    with (
        drafting(dialect, keep) as draft,
        closing(Database(draft)) as database,
        database.transaction(write=True, keep=keep) as connection,
    ):
        if revision_of(connection):
            raise already_exists(dialect.name)
        if tables := inspect(connection).get_table_names():
            raise StoreError(
                f"{dialect.name} already has tables, such as {tables[0]}.",
                "give a league an empty database of its own.",
                Code.TAKEN,
            )
        migrating.migrate(connection)
        yield connection


def is_of_this_format(connection: Connection) -> bool:
    """Whether an open league is still in this League's format."""
    return _revision(connection) == REVISION


def revision_of(connection: Connection) -> str | None:
    """The league's format, or None if this database is no league."""
    if not all(connection.dialect.has_table(connection, t) for t in (VERSION_TABLE, "events")):
        return None
    return _revision(connection)


def _revision(connection: Connection) -> str | None:
    return connection.exec_driver_sql(f"SELECT version_num FROM {VERSION_TABLE}").scalar()


def _is_cut_off(error: DBAPIError) -> bool:
    """Whether the way to the server broke, on this side of a pooler or on the other."""
    return error.connection_invalidated or str(getattr(error.orig, "sqlstate", "")).startswith("08")


def _fate_unknown(cause: str) -> FateUnknown:
    return FateUnknown(
        f"{cause} while this command was being saved. "
        "It was saved whole or not at all, and League can't tell which.",
        "look at " + mention("the history", "history") + " before you run it again.",
    )


def _not_text(character: str) -> LeagueError:
    """The refusal of a character that the database can't take, in text that is only looked up."""
    return LeagueError(
        f"What you gave holds the control character U+{ord(character):04X}.",
        "type it again as plain text.",
        value=character,
    )
