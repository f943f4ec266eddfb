"""All that differs between SQLite and PostgreSQL."""

import math
import os
import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import lru_cache
from pathlib import Path, PurePath
from time import monotonic, sleep
from urllib.parse import quote

from sqlalchemy import Connection, Engine, create_engine
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.pool import NullPool

from league.errors import StoreError
from league.remedies import mention
from league.store import addresses, read_only
from league.store.diagnoses import BUSY, TIMED_OUT, diagnose
from league.store.schema import VERSION_TABLE

WAIT_SECONDS = 30
"""How long a command waits for another to finish writing."""

MOMENT = 0.1
"""The most seconds to block for in one go, where Ctrl-C can't break in."""

_WRITER_IS_OPENING = ("SQLITE_READONLY_RECOVERY", "SQLITE_READONLY_CANTINIT")
"""What a read-only reader is told while a writer sets up the -shm file. It has only to wait."""


class Dialect(ABC):
    """One league's database: where it is, how to reach it, and how to lock it."""

    name: str
    """Where the league is, safe to print."""
    location: str | Path
    """Where the league is, for another process to open. It may hold a password."""
    engine: Engine

    @abstractmethod
    def snapshot(self, connection: Connection) -> AbstractContextManager[None]:
        """A transaction that sees the league as it stood at one moment."""

    def begin_writing(self, connection: Connection, seconds: float) -> bool:
        """Start the one transaction that may write. False if it isn't free within `seconds`."""
        try:
            self._lock(connection, seconds)
        except DBAPIError as error:
            if diagnose(error.orig) not in (BUSY, TIMED_OUT):
                raise
            connection.rollback()
            return False
        return True

    @abstractmethod
    def _lock(self, connection: Connection, seconds: float) -> None:
        """Take the database's write lock. It may give up sooner than `seconds`, but not later."""

    @abstractmethod
    def has_written(self, connection: Connection) -> bool:
        """Whether this transaction has anything to commit."""


class Sqlite(Dialect):
    def __init__(self, path: Path) -> None:
        self.path = self.location = path
        self.name = str(path)
        # No pool: the last connection to close folds the -wal file back into the league.
        self.engine = create_engine("sqlite://", creator=self.connect, poolclass=NullPool)

    def connect(self) -> sqlite3.Connection:
        path = self.path.resolve()
        if not (os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)):
            try:
                return read_only.connect(path, sqlite_uri(path), WAIT_SECONDS)
            except OSError as error:
                hint = "check the permissions of it and its folder."
                raise StoreError(f"Can't use {self.name}: {error.strerror}.", hint) from error
        connection = sqlite3.connect(
            f"{sqlite_uri(path)}?mode=rw", uri=True, timeout=WAIT_SECONDS, isolation_level=None
        )
        connection.execute("PRAGMA wal_autocheckpoint = 0")  # `read_only` depends on it
        return connection

    def snapshot(self, connection: Connection) -> AbstractContextManager[None]:
        return self.reading(_driver_of(connection))

    @contextmanager
    def reading(self, connection: sqlite3.Connection) -> Iterator[None]:
        """A snapshot, on the driver's own connection."""
        try:
            _begin_reading(connection)
        except sqlite3.Error as error:
            raise diagnose(error).refusal(f"use {self.name}") from error
        try:
            yield
        finally:  # whatever else went wrong may have followed from this
            if isinstance(connection, read_only.ReadOnlyConnection):
                connection.check_undisturbed(self.name)

    def _lock(self, connection: Connection, seconds: float) -> None:
        run = connection.exec_driver_sql
        run(f"PRAGMA busy_timeout = {_milliseconds(min(seconds, MOMENT))}")
        run("BEGIN IMMEDIATE")  # a deferred one can fail when it turns from reading to writing
        run(f"PRAGMA busy_timeout = {_milliseconds(WAIT_SECONDS)}")

    def has_written(self, connection: Connection) -> bool:
        return _driver_of(connection).total_changes > 0


def sqlite_uri(path: PurePath) -> str:
    """An absolute path for SQLite, which refuses the host in `as_uri`'s file://nas/share."""
    text = path.as_posix()
    return f"file://{'' if text.startswith('/') else '/'}{quote(os.fsencode(text), safe='/:')}"


def _driver_of(connection: Connection) -> sqlite3.Connection:
    driver = connection.connection.driver_connection
    assert isinstance(driver, sqlite3.Connection)
    return driver


def _begin_reading(connection: sqlite3.Connection) -> None:
    connection.execute("BEGIN")
    deadline = monotonic() + WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA schema_version")  # the first read takes the snapshot
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname not in _WRITER_IS_OPENING or monotonic() > deadline:
                raise
            sleep(MOMENT / 10)


class Postgres(Dialect):
    """Nothing is kept in a session, so a pooler may give each transaction another one."""

    _LOCK = int.from_bytes(b"league")

    def __init__(self, address: str) -> None:
        self.location = address
        try:
            self.name, url, parameters = addresses.read_address(address)
            self.engine = create_engine(
                url.set(drivername="postgresql+psycopg"),
                connect_args={
                    "connect_timeout": url.query.get("connect_timeout", 10),
                    **parameters,
                    "client_encoding": "utf8",  # or a SQL_ASCII database would answer in bytes
                    "prepare_threshold": None,  # a prepared statement belongs to a session
                },
                pool_pre_ping=True,
                pool_timeout=WAIT_SECONDS,
            )
        except (ArgumentError, ValueError):
            raise addresses.bad_address() from None
        except ImportError:
            raise StoreError(
                "PostgreSQL needs the psycopg library, which isn't installed.",
                "install League with its postgres extra: pip install '.[postgres]' in its folder.",
            ) from None

    @contextmanager
    def snapshot(self, connection: Connection) -> Iterator[None]:
        begin = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY"
        try:  # see `exclude_readers`
            connection.exec_driver_sql(f"{begin}; LOCK {VERSION_TABLE} IN ACCESS SHARE MODE")
        except DBAPIError as error:
            if getattr(error.orig, "sqlstate", None) != "42P01":
                raise
            connection.rollback()  # there is no such table, as this is no league
            connection.exec_driver_sql(begin)
        yield

    def _lock(self, connection: Connection, seconds: float) -> None:
        # Sequences leave gaps and commit out of order, so writers take turns and count instead.
        run = connection.exec_driver_sql
        run("SET TRANSACTION ISOLATION LEVEL READ COMMITTED")
        run(f"SET LOCAL lock_timeout = {_milliseconds(seconds)}")
        run(f"SELECT pg_advisory_xact_lock({self._LOCK})")
        run(f"SET LOCAL lock_timeout = {_milliseconds(WAIT_SECONDS)}")

    def has_written(self, connection: Connection) -> bool:
        return connection.exec_driver_sql("SELECT txid_current_if_assigned()").scalar() is not None


def exclude_readers(connection: Connection) -> None:
    """Wait for readers to finish, and have new ones wait, before tables are dropped or altered.

    PostgreSQL shows an older snapshot a new table as empty, and a reader and a writer that lock
    tables one by one can deadlock. So each locks this one first, which takes no snapshot.
    """
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql(f"LOCK {VERSION_TABLE} IN ACCESS EXCLUSIVE MODE")


def dialect_for(location: str | os.PathLike[str]) -> Dialect:
    """The database at a path or an address. Nothing is opened yet."""
    if addresses.is_postgresql(text := os.fspath(location)):
        return Postgres(text)
    if addresses.is_address(text := text.removeprefix("sqlite:///")):
        raise addresses.bad_address()
    return _sqlite(file_path(text))


@lru_cache(maxsize=8)
def _sqlite(path: Path) -> Sqlite:
    """Its engine holds no connection, but keeps its compiled SQL for the next time it is opened."""
    return Sqlite(path)


def file_path(given: str | os.PathLike[str]) -> Path:
    """A path that is safe to open and to print. An address isn't one, and may hold a password."""
    text = os.fspath(given)
    if addresses.is_address(text):
        raise StoreError(
            "That is a database's address, where a file's name belongs.",
            "give it to " + mention("the database setting", db=True) + ".",
        )
    if "\0" in text:
        raise StoreError("A file's name can't hold the control character U+0000.", "leave it out.")
    path = Path(os.path.expanduser(text))  # noqa: PTH111 - never raises
    try:
        path.stat()
    except (FileNotFoundError, NotADirectoryError):
        pass
    except OSError as error:
        hint = "check the path, and the permissions of its folders."
        raise StoreError(f"Can't use {path}: {error.strerror}.", hint) from error
    return path


def _milliseconds(seconds: float) -> int:
    return math.ceil(seconds * 1000)  # never 0, which to PostgreSQL is no limit
