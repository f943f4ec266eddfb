"""Whose account each member of the server has."""

from league.actions import accounts
from league.actions.access import reading
from league.actions.unit_of_work import UnitOfWork
from league.app.replies import Reply, said
from league.app.signing_in import link_holder, principal_of
from league.app.use_cases import command
from league.errors import Code, LeagueError
from league.names import name_key
from league.principals import VISITOR, Principal
from league.projections.accounts import ACCOUNTS, account_or_none
from league.projections.view import View
from league.promotion.accounts import Account
from league.reports.accounts import PlayerReport, player_report
from league.store.credentials import Credentials, State
from league.store.database import Database
from league.store.hosting import served_address
from league.store.log import Log


def join(database: Database, code: str, member: int) -> PlayerReport:
    """Use up a link, and give its account to a member."""
    with reading(database) as view:
        link_holder(view, code)
    with database.housekeeping() as connection:
        account = link_holder(view := View(connection, Log(connection)), code)
        give_account(view, code, member, account)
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
    give_account(work.view, link.code, member, link.account)
    return said(player_report(work.view, link.account))


def give_account(view: View, code: str, member: int, account: Account) -> None:
    """Use up an account's link, and make that account a member's."""
    credentials = Credentials(view.connection)
    credentials.close(code, State.USED)
    credentials.link(member, account.id)
