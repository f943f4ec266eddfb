"""Turning a link into a sign-in, and a sign-in or a token into a principal."""

import hmac
from datetime import timedelta

from league.actions.access import reading
from league.bowl.projections.clubs import teams_of
from league.errors import NotSignedIn
from league.principals import Principal, Role
from league.projections.accounts import ACCOUNTS, wrestlers_of
from league.projections.view import View
from league.promotion.accounts import Account
from league.store.credentials import Credentials, Kind, State
from league.store.database import Database
from league.store.hosting import set_served_address
from league.store.log import Log

SESSION_LASTS = timedelta(days=180)

_ASK = "ask the GM for a new link."
_FAULTS = {
    State.USED: (
        "This link has been used.",
        "a link works once. If you are signed in on another device, make a new one on your page "
        "there; if not, " + _ASK,
    ),
    State.EXPIRED: ("This {} has expired.", _ASK),
    State.ENDED: ("This {} has been revoked.", _ASK),
    None: ("This {} is not one of this league's.", "check that you have all of it, or " + _ASK),
}


def link_holder(view: View, code: str) -> Account:
    """Whom a link would sign in. Looking doesn't use it up."""
    return _account(view, code, "link", Kind.LINK)


def issued_to(view: View, secret: str) -> str | None:
    """The id of the account that a link or a sign-in was made for, even if it no longer works."""
    found = Credentials(view.connection).find(secret)
    return found.account if found else None


def sign_in(
    database: Database, code: str, attempt: str, held: str | None = None
) -> tuple[Account, str]:
    """Use up a link, and return the secret of a new sign-in. The one that the device `held` ends.

    `attempt` is a random word of the caller's. The same one gets the same sign-in again, as a
    second tap on the button drops the reply to the first.
    """
    secret = hmac.digest(attempt.encode(), code.encode(errors="replace"), "sha256").hex()
    with reading(database) as view:  # so that a bad link never waits for the lock, or holds it
        if Credentials(view.connection).find(secret) is None:
            link_holder(view, code)
    with database.transaction(write=True) as connection:
        view, credentials = View(connection, Log(connection)), Credentials(connection)
        if credentials.find(secret) is None:
            credentials.add(secret, link_holder(view, code).id, Kind.SESSION, SESSION_LASTS)
            credentials.close(code, State.USED)
            if held:
                credentials.close(held, State.ENDED)
        return _account(view, secret, "link", Kind.SESSION), secret


def sign_out(database: Database, secret: str) -> None:
    with database.transaction(write=True) as connection:
        Credentials(connection).close(secret, State.ENDED)


def sign_out_elsewhere(database: Database, secret: str) -> None:
    """End every other way into an account, as whoever has a lost phone could have made any."""
    with database.transaction(write=True) as connection:
        view = View(connection, Log(connection))
        account = _account(view, secret, "sign-in", Kind.SESSION, Kind.TOKEN)
        Credentials(connection).end_all(account.id, but=secret)


def identify(view: View, secret: str) -> Principal:
    """Whose sign-in or token this is, with all that is theirs at this moment."""
    return principal_of(view, _account(view, secret, "sign-in", Kind.SESSION, Kind.TOKEN))


def principal_of(view: View, account: Account) -> Principal:
    characters = (who for team in teams_of(view) for who in team.characters)
    owns = {
        account.id,
        *(wrestler.id for wrestler in wrestlers_of(view, account)),
        *(who.id for who in characters if account.is_called(who.player)),
    }
    role = Role.GM if account.gm else Role.PLAYER
    return Principal(account.name, role, account.id, frozenset(owns))


def announce_address(database: Database, address: str) -> None:
    """Note where the league is served, so that any front end can complete a link."""
    with database.transaction(write=True) as connection:
        set_served_address(connection, address)


def _account(view: View, secret: str, what: str, *kinds: Kind) -> Account:
    found = Credentials(view.connection).find(secret)
    state = found.state if found and found.kind in kinds else None
    if found and state is State.LIVE:
        return view[ACCOUNTS][found.account]
    message, hint = _FAULTS[state]
    raise NotSignedIn(message.format("token" if found and found.kind is Kind.TOKEN else what), hint)
