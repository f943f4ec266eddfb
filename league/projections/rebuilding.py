"""Folding the log's facts into empty tables, and knowing when the stored ones need it."""

from sqlalchemy import Connection, func, insert, inspect, select
from sqlalchemy.exc import IntegrityError

from league.errors import StoreError
from league.facts import Fact
from league.progress import tracked
from league.projections import catalog
from league.projections.history import GO_BACK, last_position
from league.projections.projection import metadata, stamp
from league.projections.view import View
from league.store.chain import Entry
from league.store.codec import UnreadableEvent, decode
from league.store.emptying import make_empty
from league.store.log import Log, before_position
from league.store.schema import IS_FACT, events

HELD = 5_000
"""How many facts or documents a view takes in before it forgets, which bounds its memory."""

_MISFITS = (StoreError, LookupError, ValueError, IntegrityError)


def is_current(connection: Connection) -> bool:
    """Whether the stored projections were made by this program's version of them."""
    present = connection.dialect.has_table(connection, stamp.name)
    return present and connection.scalar(select(stamp.c.version)) == catalog.VERSION


def reason_to_rebuild(connection: Connection) -> str | None:
    """Why the stored projections can't be used as they are, in words that follow "as"."""
    present = set(inspect(connection).get_table_names())
    stamps = connection.execute(select(stamp)).all() if stamp.name in present else []
    if any(version != catalog.VERSION for _, version in stamps):
        return "League's version has changed"
    if not stamps or any(name not in present for name, _ in stamps):
        return "a table is missing"
    return None


def rebuild(connection: Connection, log: Log, doing: str = "Rebuilding") -> int:
    """Empty the stored projections and fold them again. Returns the number of facts."""
    catalog.load()
    make_empty(connection, metadata, like=stamp)
    connection.execute(
        insert(stamp), [{"name": n, "version": catalog.VERSION} for n in metadata.tables]
    )
    return fold_log(View(connection, log, blank=True), doing)


def fold_log(view: View, doing: str) -> int:
    """Fill a blank view from the facts that stand in its log. Returns their number."""
    count = 0
    try:
        for entry in tracked(view.log.facts(), doing, _facts_in(view.log)):
            _take_in(view, entry)
            count += 1
            if count % HELD == 0:
                view.forget()
        view.save()  # which is when belts and brackets are worked out
    except UnreadableEvent:
        raise
    except _MISFITS as error:
        raise UnreadableEvent("The events in the log don't fit together.", GO_BACK) from error
    return count


def _take_in(view: View, entry: Entry) -> None:
    fact = decode(entry)
    try:
        if not isinstance(fact, Fact):
            raise LookupError(entry.type)
        view.apply(fact)
    except _MISFITS as error:
        message = f"Event {entry.position} ({entry.type}) doesn't fit the events before it."
        raise UnreadableEvent(message, GO_BACK) from error


def _facts_in(log: Log) -> int:
    """How many facts there are, undone ones too, which is near enough for a progress bar."""
    within = before_position(last_position(log) + 1)
    query = select(func.count()).select_from(events).where(IS_FACT, within)
    return log.connection.scalar(query) or 0
