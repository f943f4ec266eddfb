"""Binding the league to a server, and the channels that the bot posts in."""

from dataclasses import dataclass, replace

from league.actions.access import reading
from league.actions.unit_of_work import UnitOfWork
from league.app.chat.members import give_account
from league.app.chat.memory import forget_everything, recall
from league.app.replies import Reply, said
from league.app.signing_in import link_holder
from league.app.use_cases import command
from league.errors import Code, Forbidden, LeagueError, NotSignedIn
from league.events import adapter
from league.projections.view import View
from league.promotion.accounts import Account
from league.reports.announcements import Mark, mark_now
from league.store.chat import Notes
from league.store.database import Database
from league.store.inbox import Inbox
from league.store.log import Log

_BINDING = "binding"


@dataclass(frozen=True, slots=True)
class Channels:
    """Where the bot posts. With no `office`, the GM asks for the inbox."""

    news: int
    matches: int
    office: int | None = None
    spoilers: bool = False


@dataclass(frozen=True, slots=True)
class Binding:
    """The league's server. Nothing older than `start`, when it was bound, is announced."""

    server: int
    channels: Channels
    start: Mark
    items_before: int
    """How many things the inbox had had by then."""


def binding_of(view: View) -> Binding | None:
    return recall(view, _BINDING, Binding)


def bind(database: Database, code: str, member: int, server: int, channels: Channels) -> Account:
    """Bind the league to a server, for a member who holds a GM's link. It is used up."""
    with reading(database) as view:  # so that a bad link never waits for the lock
        _binder(view, code)
    with database.housekeeping() as connection:
        account = _binder(view := View(connection, Log(connection)), code)
        give_account(view, code, member, account)
        _keep(view, Binding(server, channels, mark_now(view), Inbox(view.log).count()))
        return account


def unbind(database: Database) -> None:
    """Forget the server and all that was posted there. Members keep their accounts."""
    forget_everything(database)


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


def _keep(view: View, binding: Binding) -> None:
    Notes(view.connection).put(_BINDING, adapter(Binding).dump_json(binding).decode())
