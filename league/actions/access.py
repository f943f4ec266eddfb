"""Opening a league, and reading it now or as it was."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager

from sqlalchemy import Connection

from league.errors import Code, LeagueError, NearMiss, NotFound, StoreError
from league.projections import rebuilding, scratch
from league.projections.history import last_position
from league.projections.view import View
from league.promotion.calendar import Day
from league.remedies import mention
from league.store.database import Database, Location, is_of_this_format
from league.store.log import Log, before_position


@contextmanager
def opened(location: Location) -> Iterator[Database]:
    """A league whose projections are this program's, rebuilt first if they aren't."""
    with closing(Database.open(location)) as database:
        with database.transaction() as connection:
            why = rebuilding.reason_to_rebuild(connection)
        if why:
            _repair(database, why)
        yield database


def rebuild(database: Database, dry_run: bool = False) -> int:
    with database.transaction(write=True, keep=not dry_run) as connection:
        return rebuilding.rebuild(connection, Log(connection))


@contextmanager
def reading(database: Database, as_of: Day = None, at_event: int | None = None) -> Iterator[View]:
    """The league now, as the log stood at a position, as of a date, or both."""
    with database.transaction() as connection, ExitStack() as stack:
        check_version(database, connection)
        view = View(connection, Log(connection))
        if as_of is None and at_event is None:
            yield view
            return
        if at_event is not None:
            then = Log(connection, _whole_operations(view.log, at_event))
            doing = f"Going back to event {at_event}"
            view = stack.enter_context(scratch.refolded(then, doing))
        if as_of is not None:
            view = stack.enter_context(scratch.as_of(view, as_of))
        try:
            yield view
        except NotFound as error:
            then_was = f"as of {as_of}" if as_of else f"at event {at_event}"
            near = isinstance(error, NearMiss)
            hint = error.hint if near else "check the name, or look at a later moment."
            error.reworded(f"{error.message.removesuffix('.')} {then_was}.", hint)
            raise


def check_version(database: Database, connection: Connection) -> None:
    """Refuse a league that a newer League has upgraded while a server or a bot had it open."""
    if not (is_of_this_format(connection) and rebuilding.is_current(connection)):
        raise StoreError(
            f"{database.name} has been changed by another version of League since it was opened.",
            "open it again, with the newest version that has used it.",
        )


def _repair(database: Database, why: str) -> None:
    try:
        with database.housekeeping() as connection:
            if rebuilding.reason_to_rebuild(connection):  # or another command has just done it
                rebuilding.rebuild(connection, Log(connection), f"Rebuilding, as {why}")
    except StoreError as error:
        error.reworded(error.message + f" Its reports must first be rebuilt, as {why}.")
        raise


def _whole_operations(log: Log, position: int) -> int:
    """The last position, at or before this one, at which an operation had ended."""
    last = last_position(log)
    if not 1 <= position <= last:
        message = f"There is no event {position}: the log runs from 1 to {last}."
        hint: str = mention("the history", "history") + " shows where each operation ends."
        raise LeagueError(message, hint, Code.NOT_FOUND, field="at_event")
    if position == last:
        return last
    (following,) = log.latest(1, before_position(position + 2))
    opening = log.opening(following.operation)
    if opening is None or opening.position == 1:
        hint = "give a later position."
        raise LeagueError(
            f"The league had not been founded by event {position}.", hint, field="at_event"
        )
    return opening.position - 1
