"""What the bot keeps between restarts, and the lease by which only one bot posts."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import TypeVar

from league.errors import Code, LeagueError
from league.events import adapter
from league.projections.view import View
from league.store.chat import Notes
from league.store.database import Database

T = TypeVar("T")
_IN_CHARGE = "in charge"


class Replaced(LeagueError):
    """A bot that was started later has the league."""


def recall(view: View, name: str, kind: type[T]) -> T | None:
    text = Notes(view.connection).get(name)
    return None if text is None else adapter(kind).validate_json(text)


def remembered(view: View, prefix: str) -> list[str]:
    return Notes(view.connection).names(prefix)


def remember(
    database: Database,
    name: str,
    kind: type[T],
    value: T,
    lasting: timedelta | None = None,
    lease: str | None = None,
) -> None:
    text = adapter(kind).dump_json(value, exclude_defaults=True).decode()
    with _writing(database, lease) as notes:
        notes.put(name, text, lasting)


def forget(database: Database, name: str, lease: str | None = None) -> None:
    with _writing(database, lease) as notes:
        notes.remove(name)


def forget_everything(database: Database) -> None:
    with _writing(database) as notes:
        notes.clear()


def take_charge(database: Database) -> str:
    """A lease, which ends any earlier one. So two bots never both post, and none waits to start."""
    with _writing(database) as notes:
        notes.put(_IN_CHARGE, lease := secrets.token_hex(16))
    return lease


@contextmanager
def _writing(database: Database, lease: str | None = None) -> Iterator[Notes]:
    with database.housekeeping() as connection:
        notes = Notes(connection)
        if lease and notes.get(_IN_CHARGE) not in (lease, None):
            message = "Another bot has been started for this league, so this one has stopped."
            raise Replaced(message, "leave it to that one: a league has one bot.", Code.WRONG_STATE)
        yield notes
