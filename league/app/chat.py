"""A league in a chat: the server that it is bound to, and whose account each member has.

None of this is in the log. The use cases here are the bot's alone, so the catalog has none of them.
"""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import TypeVar

from league.actions import accounts
from league.actions.access import reading
from league.actions.unit_of_work import UnitOfWork
from league.app.replies import Reply, said
from league.app.signing_in import link_holder, principal_of
from league.app.use_cases import command
from league.errors import Code, Forbidden, LeagueError, NotSignedIn
from league.events import adapter
from league.names import name_key
from league.principals import VISITOR, Principal
from league.projections.accounts import ACCOUNTS, account_or_none
from league.projections.view import View
from league.promotion.accounts import Account
from league.reports.accounts import PlayerReport, player_report
from league.reports.announcements import Mark, mark_now
from league.store.chat import Notes
from league.store.credentials import Credentials, State
from league.store.database import Database
from league.store.hosting import served_address
from league.store.inbox import Inbox
from league.store.log import Log

T = TypeVar("T")

_BINDING, _IN_CHARGE = "binding", "in charge"


class Replaced(LeagueError):
    """A bot that was started later has the league."""


@dataclass(frozen=True, slots=True)
class Channels:
    """Where the bot posts. With no `office`, the GM asks for the inbox."""

    news: int
    matches: int
    office: int | None = None
    spoilers: bool = False


@dataclass(frozen=True, slots=True)
class Binding:
    """`start` is where the league stood when it was bound. Nothing older is announced."""

    server: int
    channels: Channels
    start: Mark
    items_before: int
    """How many things the inbox had had by then."""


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


def binding_of(view: View) -> Binding | None:
    return recall(view, _BINDING, Binding)


def bind(database: Database, code: str, member: int, server: int, channels: Channels) -> Account:
    """Bind the league to a server, for a member who holds a GM's link. It is used up."""
    with reading(database) as view:  # so that a bad link never waits for the lock
        _binder(view, code)
    with database.housekeeping() as connection:
        account = _binder(view := View(connection, Log(connection)), code)
        _use(view, code, member, account)
        _keep(view, Binding(server, channels, mark_now(view), Inbox(view.log).count()))
        return account


def unbind(database: Database) -> None:
    """Forget the server and all that was posted there. Members keep their accounts."""
    with _writing(database) as notes:
        notes.clear()


def join(database: Database, code: str, member: int) -> PlayerReport:
    """Use up a link, and give its account to a member."""
    with reading(database) as view:
        link_holder(view, code)
    with database.housekeeping() as connection:
        account = link_holder(view := View(connection, Log(connection)), code)
        _use(view, code, member, account)
        return player_report(view, account)


def identify_member(view: View, member: int) -> Principal:
    """A member's power comes from their account alone, and none from their roles in the server."""
    account = Credentials(view.connection).members().get(member)
    return principal_of(view, view[ACCOUNTS][account]) if account else VISITOR


class Members:
    """Who to mention for a player."""

    def __init__(self, view: View) -> None:
        linked = Credentials(view.connection).members().items()
        self._by_name = {name_key(view[ACCOUNTS][account].name): m for m, account in linked}

    def of(self, *players: str | None) -> tuple[int, ...]:
        found = (self._by_name.get(name_key(player)) for player in players if player)
        return tuple(dict.fromkeys(filter(None, found)))


def site_address(view: View) -> str | None:
    return served_address(view.connection)


@command("player.invite")
def invite_member(
    work: UnitOfWork, member: int, known_as: str, name: str | None = None, gm: bool = False
) -> Reply[PlayerReport]:
    """Give a member an account: the one that is named, or a new one by their name in the server."""
    credentials = Credentials(work.log.connection)
    own = credentials.members().get(member)
    if name is None and not own and account_or_none(work.view, known_as):
        # Members choose their own names, so one proves nothing.
        message = f"There is already a player called {known_as}."
        hint = "give that name if this is the same person, and another if not."
        raise LeagueError(message, hint, Code.TAKEN, field="name")
    link = accounts.invite(work, name or (work.view[ACCOUNTS][own].name if own else known_as), gm)
    if (own == work.by.account) != (link.account.id == work.by.account):
        message, hint = "This would lock you out of the office.", "have another GM do it."
        raise LeagueError(message, hint, Code.WRONG_STATE)
    _use(work.view, link.code, member, link.account)
    return said(player_report(work.view, link.account))


@command("bot.channels")
def choose_channels(work: UnitOfWork, channels: Channels) -> Reply[None]:
    """Change where the bot posts."""
    binding = binding_of(work.view)
    assert binding
    work.wrote_beside_the_log = True
    _keep(work.view, replace(binding, channels=channels))
    return said(None)


def _binder(view: View, code: str) -> Account:
    if binding_of(view):
        message, hint = "The league is already bound.", "a GM can change its channels."
        raise LeagueError(message, hint, Code.WRONG_STATE)
    try:
        account = link_holder(view, code)
    except NotSignedIn:
        message = "That code is wrong, used or out of date."
        raise NotSignedIn(
            message, "start the bot again, and give the code that it prints."
        ) from None
    if not account.gm:
        raise Forbidden("That code is a player's.", "give the one that the bot printed.")
    return account


def _use(view: View, code: str, member: int, account: Account) -> None:
    credentials = Credentials(view.connection)
    credentials.close(code, State.USED)
    credentials.link(member, account.id)


def _keep(view: View, binding: Binding) -> None:
    Notes(view.connection).put(_BINDING, adapter(Binding).dump_json(binding).decode())
