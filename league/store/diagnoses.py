"""A database's errors in League's words, and which of them mean that the league is damaged."""

import re
import sqlite3
from typing import NamedTuple

from league.errors import Code, StoreError
from league.remedies import mention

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
    is_damage: bool = False
    """Whether what is stored is at fault, rather than the machine, its settings or the moment."""

    def refusal(self, doing: str) -> StoreError:
        return StoreError(f"Can't {doing}: {self.cause}.", self.hint, self.code)


DAMAGED = Diagnosis("the file is damaged", SALVAGE, is_damage=True)
BUSY = Diagnosis(
    "another command is still using it", "wait for that one to finish, and try again.", Code.BUSY
)
TIMED_OUT = Diagnosis(
    "the server cancelled the work, as it does when a time limit is reached",
    "try again. If it happens again, raise this user's statement_timeout, "
    "idle_in_transaction_session_timeout or transaction_timeout.",
)
_STOPPED = Diagnosis(
    "the server stopped answering",
    "check that PostgreSQL is running, and try again. Nothing was half written.",
)
_FULL = Diagnosis("the disk is full", "free some space, and try again. Nothing was written.")
_NO_SIGN_OF_DAMAGE = "put that right, and try again. It doesn't mean that the league is damaged."
_BROKEN = re.compile(r"server closed the connection|connection is (lost|closed)|consuming input")


def diagnose(error: BaseException | None) -> Diagnosis:
    """Either driver's error in League's words."""
    return _of_sqlite(error) if isinstance(error, sqlite3.Error) else _of_postgresql(error)


def _of_sqlite(error: sqlite3.Error) -> Diagnosis:
    match getattr(error, "sqlite_errorcode", 0) & 0xFF:
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED | sqlite3.SQLITE_PROTOCOL:
            return BUSY
        case sqlite3.SQLITE_FULL:
            return _FULL
        case sqlite3.SQLITE_NOTADB:
            made = mention("founding a league", "init")
            hint: str = "point " + DB + " at the league.db that " + made + " made."
            return Diagnosis("it is not a league", hint)
        case sqlite3.SQLITE_CORRUPT:
            return DAMAGED
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
            hint = "check the permissions of it and its folder."
            return Diagnosis("it is read-only or can't be opened", hint)
        case sqlite3.SQLITE_IOERR:
            hint = "check its free space, and try again."
            return Diagnosis("the disk is full or has failed", hint)
        # A missing table or column, a row that clashes, or (with no code) text that isn't UTF-8.
        case sqlite3.SQLITE_ERROR | sqlite3.SQLITE_CONSTRAINT | sqlite3.SQLITE_MISMATCH | 0:
            return Diagnosis(str(error), REBUILD, is_damage=True)
    return Diagnosis(str(error), _NO_SIGN_OF_DAMAGE)


def _of_postgresql(error: BaseException | None) -> Diagnosis:
    """The codes are those of the appendix "PostgreSQL Error Codes" in its manual."""
    said = str(error).strip().partition("\n")[0].rstrip(".")
    match getattr(error, "sqlstate", None):
        case "55P03" | "40001" | "40P01":
            return BUSY
        case "57014" | "25P03" | "25P04":
            return TIMED_OUT
        case "53100":
            return _FULL
        case "42501" | "3F000":
            hint = "connect as the user who owns the league, or have them grant this one more."
            return Diagnosis(said, hint)
        case "25006":
            return Diagnosis(said, "connect to a server, and as a user, that may write.")
        case "2BP01":
            needs = str(error).partition("DETAIL:")[2].strip().partition("\n")[0]
            hint = "drop what depends on it, try again, and then make that anew."
            return Diagnosis(f"{said} ({needs})", hint)
        case "22P05":
            return Diagnosis(said, "keep the league in a database whose encoding is UTF8.")
        case "08P01":
            hint = "check the pooler. It needs a free connection, in session or transaction mode."
            return Diagnosis(said, hint)
        case "XX001" | "XX002":
            return Diagnosis(f"the database is damaged ({said})", SALVAGE, is_damage=True)
        case "42P01" | "42703" | "42804" | "23502" | "23505":
            return Diagnosis(said, REBUILD, is_damage=True)
        case "57P01" | "57P02" | "57P03":
            return _STOPPED
        case None if _BROKEN.search(said):
            return _STOPPED
        case None:
            hint = "check that PostgreSQL is running, and the address, user and database."
            return Diagnosis(said, hint)
    return Diagnosis(said, _NO_SIGN_OF_DAMAGE)
