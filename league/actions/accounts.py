"""Inviting people, giving them a way in, and shutting them out."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from league.actions.unit_of_work import UnitOfWork
from league.errors import Code, LeagueError
from league.names import clean_name, word_key
from league.projections.accounts import ACCOUNTS, account_or_none, find_account
from league.promotion.accounts import Account, AccountInvited, AccountRevoked
from league.remedies import do
from league.store.credentials import Credentials, Kind, new_secret

INVITATION_LASTS = timedelta(days=7)
OWN_LINK_LASTS = timedelta(minutes=15)
"""A link for one's own second device is used at once, or was made by a borrower of the first."""


@dataclass(frozen=True, slots=True)
class Link:
    account: Account
    code: str
    expires: datetime


def invite(work: UnitOfWork, name: str, gm: bool) -> Link:
    """Make a link, opening the account if need be. Someone who is a GM stays one."""
    name = clean_name(name, "player's name")
    if word_key(name) == "none":
        raise LeagueError('On a sheet, "none" means no player.', "use another name.", field="name")
    old = account_or_none(work.view, name)
    identifier, name = (old.id, old.name) if old else (work.new_id(ACCOUNTS, "a"), name)
    if old is None or old.revoked or (gm and not old.gm):
        work.open(f"Invited {name} as a {'GM' if gm else 'player'}")
        work.record(AccountInvited(identifier, name, gm))
    is_own = work.by.account == identifier
    if old and gm and not old.gm:
        _end_what_was_handed_out(work, old)
    if not is_own and {Kind.SESSION, Kind.MEMBER} & set(_credentials(work).live(identifier)):
        work.notice(
            f"{name} has joined already, and this link is to the same account. "
            "Anyone else needs a name of their own."
        )
    lasting = OWN_LINK_LASTS if is_own else INVITATION_LASTS
    expires = _credentials(work).add(code := new_secret(), identifier, Kind.LINK, lasting)
    assert expires
    return Link(work.view[ACCOUNTS][identifier], code, expires)


def issue_token(work: UnitOfWork, name: str) -> str:
    account = find_account(work.view, name)
    if account.revoked:
        hint = do("invite them again", "player.invite", name=account.name) + "."
        raise LeagueError(f"{account.name} is revoked.", hint, Code.WRONG_STATE, field="name")
    _credentials(work).add(token := new_secret(), account.id, Kind.TOKEN)
    return token


def revoke(work: UnitOfWork, name: str, reason: str | None) -> Account:
    account = find_account(work.view, name)
    if account.revoked:
        message, hint = f"{account.name} is already revoked.", "there is nothing to do."
        raise LeagueError(message, hint, Code.NO_CHANGE, field="name")
    work.open(f"Revoked {account.name}'s access", reason)
    work.record(AccountRevoked(account.id))
    return work.view[ACCOUNTS][account.id]


def end_lost_access(work: UnitOfWork) -> None:
    """End the credentials of accounts that were revoked or undone. Nothing brings them back."""
    for before, after in work.view[ACCOUNTS].changed():
        if before is None:
            continue
        lost = after is None or after.revoked
        if before.id == work.by.account and (lost or after != before):
            raise LeagueError(
                "This would lock you out of the office.",
                "have another GM do it, or do it at the league's own machine.",
                Code.WRONG_STATE,
            )
        if lost:
            Credentials(work.log.connection).end_all(before.id)
        elif before.revoked and work.command != "player.invite":
            again = do("invite them again", "player.invite", name=before.name)
            work.notice(
                f"{before.name}'s old links, sign-ins and tokens stay ended: " + again + "."
            )
        elif after and after.gm and not before.gm and work.undoing:
            _end_what_was_handed_out(work, before)


def _end_what_was_handed_out(work: UnitOfWork, promoted: Account) -> None:
    """A player's link may be lying in a chat, and must not come to open the office."""
    kinds, credentials = (Kind.LINK, Kind.TOKEN), _credentials(work)
    if set(kinds) & set(credentials.live(promoted.id)):
        credentials.end_all(promoted.id, kinds)
        work.notice(f"The links and tokens that {promoted.name} had as a player no longer work.")


def _credentials(work: UnitOfWork) -> Credentials:
    work.wrote_beside_the_log = True
    return Credentials(work.log.connection)
