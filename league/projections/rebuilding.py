"""Making views from the log alone: to replace the stored one, or to look at the past."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date

from sqlalchemy import Connection, create_engine, insert, inspect, select
from sqlalchemy.pool import NullPool

from league.errors import StoreError
from league.facts import Fact
from league.projections import catalog
from league.projections.projection import metadata, stamp
from league.projections.view import View
from league.store.codec import UnreadableEvent, decode
from league.store.log import Log

_MISFITS = (StoreError, LookupError, ValueError)
_GO_BACK = "run `league verify`, and go back to a backup or an export."


def is_current(connection: Connection) -> bool:
    """Whether the stored projections were made by this program's version of them."""
    present = connection.dialect.has_table(connection, stamp.name)
    return present and connection.scalar(select(stamp.c.version)) == catalog.VERSION


def is_whole(connection: Connection) -> bool:
    """Whether they are current, and no table of theirs has been dropped."""
    if not is_current(connection):
        return False
    return set(connection.scalars(select(stamp.c.name))) <= set(
        inspect(connection).get_table_names()
    )


def rebuild(connection: Connection, log: Log) -> int:
    """Drop the stored projections and fold them again. Returns the number of facts."""
    catalog.load()
    metadata.drop_all(connection)
    metadata.create_all(connection, checkfirst=False)
    connection.execute(
        insert(stamp), [{"name": n, "version": catalog.VERSION} for n in metadata.tables]
    )
    return _fold(View(connection, log, blank=True))


@contextmanager
def refolded(log: Log) -> Iterator[View]:
    """The log's facts, folded in memory."""
    with _in_memory() as connection:
        _fold(view := View(connection, log, blank=True))
        yield view


@contextmanager
def as_of(view: View, when: date) -> Iterator[View]:
    """The end of a day on the league's calendar, with every correction made since."""
    with _in_memory() as connection:
        past = View(connection, view.log, blank=True, date=when, uncut=view)
        for projection in catalog.load():
            for document in () if projection.derive else view[projection].all():
                if (then := projection.as_of(document, when)) is not None:
                    past[projection].add(then)
        yield past


def refresh(view: View) -> None:
    """Make a view agree with its log, after an undo, changing only the documents that differ."""
    with refolded(view.log) as fresh:
        for projection in catalog.load():
            if not projection.derive:
                shelf, wanted = view[projection], fresh[projection]
                for document in shelf.all():
                    if wanted.get(document.id) is None:
                        shelf.remove(document.id)
                for document in wanted.all():
                    shelf.put(document)


def _fold(view: View) -> int:
    count = 0
    for count, entry in enumerate(view.log.facts(), start=1):  # noqa: B007 - the last is returned
        fact = decode(entry)
        try:
            if not isinstance(fact, Fact):
                raise LookupError(entry.type)
            view.apply(fact)
        except _MISFITS as error:
            message = f"Event {entry.position} ({entry.type}) doesn't fit the events before it."
            raise UnreadableEvent(message, _GO_BACK) from error
    try:
        view.save()  # which is when belts and brackets are worked out
    except _MISFITS as error:
        raise UnreadableEvent("The events in the log don't fit together.", _GO_BACK) from error
    return count


@contextmanager
def _in_memory() -> Iterator[Connection]:
    catalog.load()
    with create_engine("sqlite://", poolclass=NullPool).connect() as connection:
        metadata.create_all(connection, checkfirst=False)
        yield connection
