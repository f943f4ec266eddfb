"""Views of another moment, each built in a database of its own that goes when it is closed."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date

from sqlalchemy import Connection, ExceptionContext, create_engine, event
from sqlalchemy.pool import NullPool

from league.errors import Code, LeagueError
from league.progress import tracked
from league.projections import catalog, rebuilding
from league.projections.projection import metadata
from league.projections.view import View
from league.store.log import Log

_CACHE_KB = 16_000
"""Enough for a ten-year league. What doesn't fit goes to a temporary file."""

_NO_ROOM = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN)


class NoScratchSpace(LeagueError):
    """The temporary folder failed, which says nothing about the league."""

    code = Code.STORE


@contextmanager
def refolded(log: Log, doing: str) -> Iterator[View]:
    """What a rebuild from this log would give."""
    with _scratch_database() as connection:
        rebuilding.fold_log(view := View(connection, log, blank=True), doing)
        yield view


@contextmanager
def as_of(view: View, when: date) -> Iterator[View]:
    """The end of a day on the league's calendar, with every correction made since."""
    with _scratch_database() as connection:
        past = View(connection, view.log, blank=True, date=when, uncut=view)
        caches = [view[projection] for projection in catalog.folded()]
        total = sum(len(cache.ids()) for cache in caches)
        documents = ((cache.projection, found) for cache in caches for found in cache.each())
        counted = enumerate(tracked(documents, f"Going back to {when}", total), start=1)
        for count, (projection, document) in counted:
            if (then := projection.as_of(document, when)) is not None:
                past[projection].add(then)
            if count % rebuilding.HELD == 0:
                past.forget()
        yield past


@contextmanager
def _scratch_database() -> Iterator[Connection]:
    catalog.load()
    # Given no name, SQLite makes a private file when it needs one, which outlives no process.
    engine = create_engine("sqlite://", creator=lambda: sqlite3.connect(""), poolclass=NullPool)
    event.listen(engine, "handle_error", _blame_the_folder)
    with engine.connect() as connection:
        connection.exec_driver_sql(f"PRAGMA cache_size = -{_CACHE_KB}")
        metadata.create_all(connection, checkfirst=False)
        yield connection


def _blame_the_folder(failure: ExceptionContext) -> None:
    if getattr(failure.original_exception, "sqlite_errorcode", 0) & 0xFF in _NO_ROOM:
        raise NoScratchSpace(
            "Can't write a working copy of the reports to the temporary folder.",
            "free some space there, or name another in TMPDIR (TMP on Windows). "
            "The league is unchanged.",
        )
