"""Accounts, and the wrestlers that are theirs."""

from dataclasses import replace

from league.names import not_found
from league.projections.projection import Projection
from league.projections.view import View, fold
from league.projections.wrestlers import WRESTLERS
from league.promotion.accounts import Account, AccountInvited, AccountRevoked
from league.promotion.roster import Wrestler
from league.remedies import do, see

ACCOUNTS = Projection("accounts", Account)


def account_or_none(view: View, name: str | None) -> Account | None:
    return next((account for account in view[ACCOUNTS].all() if account.is_called(name)), None)


def find_account(view: View, name: str) -> Account:
    if account := account_or_none(view, name):
        return account
    hint = see("the players", "player.list") + ", or " + do("invite them", "player.invite") + "."
    raise not_found("player", name, [account.name for account in view[ACCOUNTS].all()], hint)


def wrestlers_of(view: View, account: Account) -> list[Wrestler]:
    """Those whose sheet names this player, so that a sheet never says other than who may act."""
    return [wrestler for wrestler in view[WRESTLERS].all() if account.is_called(wrestler.player)]


@fold
def _invited(view: View, fact: AccountInvited) -> None:
    view[ACCOUNTS].put(Account(fact.account, fact.name, fact.gm))


@fold
def _revoked(view: View, fact: AccountRevoked) -> None:
    view[ACCOUNTS].put(replace(view[ACCOUNTS][fact.account], revoked=True))
