"""All that differs between SQLite and PostgreSQL."""

import math
import os
import re
import sqlite3
from abc import ABC, abstractmethod
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Connection, Engine, create_engine, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.pool import NullPool

from league.errors import Code, StoreError
from league.remedies import mention

WAIT_SECONDS = 30
"""How long a command waits for another to finish writing."""

MOMENT = 0.1
"""The most seconds to block for in one go, where Ctrl-C can't break in."""

DB = mention("League", db=True)
_GO_BACK = "go back to a backup or an export."
REBUILD = "run " + mention("a rebuild", "rebuild") + f"; if that fails too, {_GO_BACK}"
SALVAGE = (
    "try " + mention("an export", "export") + " and " + mention("a restore", "restore")
) + f", or else {_GO_BACK}"


class Diagnosis(NamedTuple):
    """Why the database failed, and what to do about it."""

    cause: str
    hint: str
    code: Code = Code.STORE

    def refusal(self, doing: str) -> StoreError:
        return StoreError(f"Can't {doing}: {self.cause}.", self.hint, self.code)


DAMAGED = Diagnosis("the file is damaged", SALVAGE)
_STOPPED = Diagnosis(
    "the server stopped answering",
    "check that PostgreSQL is running, and try again. Nothing was half written.",
)
_BUSY = Diagnosis(
    "another command is still using it", "wait for that one to finish, and try again.", Code.BUSY
)
_FULL = Diagnosis("the disk is full", "free some space, and try again. Nothing was written.")
_BROKEN = re.compile(r"server closed the connection|connection is (lost|closed)|consuming input")
_ADDRESS = re.compile(r"://|^postgres(ql)?(\+\w+)?:|\bpassword\s*=|^\w+:[^/\\]*@", re.IGNORECASE)


class Dialect(ABC):
    """One league's database: where it is, how to reach it, and how to lock it."""

    name: str
    """Where the league is, safe to print."""
    engine: Engine

    @abstractmethod
    def begin_reading(self, connection: Connection) -> None:
        """Start a transaction that sees one snapshot."""

    def begin_writing(self, connection: Connection, seconds: float) -> bool:
        """Start the one transaction that may write. False if it isn't free within `seconds`."""
        try:
            self._lock(connection, seconds)
        except DBAPIError as error:
            if self.explain(error.orig) is not _BUSY:
                raise
            connection.rollback()
            return False
        return True

    @abstractmethod
    def _lock(self, connection: Connection, seconds: float) -> None:
        """Take the database's write lock. It may give up sooner than `seconds`, but not later."""

    @abstractmethod
    def explain(self, error: BaseException | None) -> Diagnosis:
        """The driver's error in League's words."""


class Sqlite(Dialect):
    def __init__(self, path: Path) -> None:
        self.path = path
        self.name = str(path)
        # No pool: the last connection to close folds the -wal file back into the league.
        self.engine = create_engine("sqlite://", creator=self.connect, poolclass=NullPool)

    def connect(self) -> sqlite3.Connection:
        path = self.path.resolve()
        writable = os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)
        # Even a reader makes files beside a WAL database, unless told that it can't change.
        mode = "mode=rw" if writable or Path(f"{path}-wal").exists() else "immutable=1"
        return sqlite3.connect(
            f"{path.as_uri()}?{mode}", uri=True, timeout=WAIT_SECONDS, isolation_level=None
        )

    def begin_reading(self, connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN")

    def _lock(self, connection: Connection, seconds: float) -> None:
        run = connection.exec_driver_sql
        run(f"PRAGMA busy_timeout = {_milliseconds(min(seconds, MOMENT))}")
        run("BEGIN IMMEDIATE")  # a deferred one can fail when it turns from reading to writing
        run(f"PRAGMA busy_timeout = {_milliseconds(WAIT_SECONDS)}")

    def explain(self, error: BaseException | None) -> Diagnosis:
        match getattr(error, "sqlite_errorcode", 0) & 0xFF:
            case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
                return _BUSY
            case sqlite3.SQLITE_FULL:
                return _FULL
            case sqlite3.SQLITE_NOTADB:
                made = mention("founding a league", "init")
                return Diagnosis(
                    "it is not a league",
                    "point " + DB + " at the league.db that " + made + " made.",
                )
            case sqlite3.SQLITE_CORRUPT:
                return DAMAGED
            case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
                return Diagnosis(
                    "it is read-only or can't be opened",
                    "check the permissions of it and its folder.",
                )
            case sqlite3.SQLITE_IOERR:
                return Diagnosis(
                    "the disk is full or has failed", "check its free space, and try again."
                )
        return Diagnosis(str(error), REBUILD)


class Postgres(Dialect):
    _LOCK = int.from_bytes(b"league")

    def __init__(self, address: str) -> None:
        try:
            url = make_url(address)
        except (ArgumentError, ValueError):
            raise _bad_address() from None
        if "@" in (url.host or "") + (url.database or ""):  # part of a password, so never shown
            raise _bad_address()
        self.name = url.set(query={}).render_as_string(hide_password=True)
        try:
            self.engine = create_engine(
                url.set(drivername="postgresql+psycopg"),
                # Without an encoding, a SQL_ASCII database would answer in bytes.
                connect_args={"connect_timeout": 10, "client_encoding": "utf8"},
                pool_pre_ping=True,
                pool_timeout=WAIT_SECONDS,
            )
        except (ArgumentError, ValueError):
            raise _bad_address() from None
        except ImportError:
            raise StoreError(
                "PostgreSQL needs the psycopg library, which isn't installed.",
                "install League with its postgres extra: pip install '.[postgres]' in its folder.",
            ) from None

    def begin_reading(self, connection: Connection) -> None:
        connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")

    def _lock(self, connection: Connection, seconds: float) -> None:
        # Sequences leave gaps and commit out of order, so writers take turns and count instead.
        run = connection.exec_driver_sql
        run("SET TRANSACTION ISOLATION LEVEL READ COMMITTED")
        run(f"SET LOCAL lock_timeout = {_milliseconds(seconds)}")
        run(f"SELECT pg_advisory_xact_lock({self._LOCK})")
        run(f"SET LOCAL lock_timeout = {_milliseconds(WAIT_SECONDS)}")

    def explain(self, error: BaseException | None) -> Diagnosis:
        said = str(error).strip().partition("\n")[0].rstrip(".")
        match getattr(error, "sqlstate", None):
            case "55P03":
                return _BUSY
            case "53100":
                return _FULL
            case "42501" | "25006":
                return Diagnosis(said, "connect as a user who may write to this database.")
            case "22P05":
                return Diagnosis(said, "keep the league in a database whose encoding is UTF8.")
            case "XX001" | "XX002":
                return Diagnosis(f"the database is damaged ({said})", SALVAGE)
            case "57P01" | "57P02" | "57P03":
                return _STOPPED
            case None if _BROKEN.search(said):
                return _STOPPED
            case None:
                return Diagnosis(
                    said, "check that PostgreSQL is running, and the address, user and database."
                )
        return Diagnosis(said, REBUILD)


def dialect_for(location: str | os.PathLike[str]) -> Dialect:
    """The database at a path or an address. Nothing is opened yet."""
    text = os.fspath(location)
    scheme, separator, _ = text.partition("://")
    if separator and re.fullmatch(r"postgres(ql)?(\+\w+)?", scheme):
        return Postgres(text)
    if _ADDRESS.search(text := text.removeprefix("sqlite:///")):
        raise _bad_address()
    return Sqlite(file_path(text))


def file_path(given: str | os.PathLike[str]) -> Path:
    """A path that is safe to open and to print. An address isn't one, and may hold a password."""
    text = os.fspath(given)
    if _ADDRESS.search(text):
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


def _bad_address() -> StoreError:
    return StoreError(
        "That is not the address of a database that League can use.",
        "give a file's path, or postgresql://USER:PASSWORD@HOST:PORT/DATABASE, "
        "with an @ in the password written as %40.",
    )
