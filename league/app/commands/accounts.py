"""Letting people sign in."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from league.actions import accounts
from league.actions.unit_of_work import UnitOfWork
from league.app.replies import Reply, said
from league.app.use_cases import Owners, command, query
from league.projections.accounts import account_or_none
from league.projections.view import View
from league.reports.accounts import (
    Invitation,
    PlayerReport,
    Token,
    invitation_document,
    player_report,
    player_reports,
    players_document,
)
from league.store.hosting import served_address


def _the_account(view: View, given: Mapping[str, Any]) -> Collection[str]:
    return [account.id] if (account := account_or_none(view, given["name"])) else []


@command("player.invite", owners=Owners(("name",), _the_account))
def invite(work: UnitOfWork, name: str, gm: bool = False) -> Reply[Invitation]:
    """Make a link that signs someone in. Send it to them alone.

    They run every wrestler and character whose player has this name. Invite them again for a new
    link, as for a new phone.
    """
    link = accounts.invite(work, name, gm)
    who = player_report(work.view, link.account)
    invitation = Invitation(who.name, who.role, f"join/{link.code}", link.expires)
    address = served_address(work.log.connection)
    return Reply(invitation, invitation_document(invitation, who.wrestlers, address))


@command("player.token")
def token(work: UnitOfWork, name: str) -> Reply[Token]:
    """Make a token with which a script acts as someone, until they are revoked.

    It is shown only this once.
    """
    made = accounts.issue_token(work, name)
    return said(Token(made), made)


@command("player.revoke")
def revoke(work: UnitOfWork, name: str, reason: str | None = None) -> Reply[PlayerReport]:
    """End all of someone's links, sign-ins and tokens. Their wrestlers stay on the roster."""
    account = accounts.revoke(work, name, reason)
    report = replace(player_report(work.view, account), joined=False, discord=False)
    return said(report, f"{account.name} is signed out everywhere, until invited again.")


@query("player.list", beside_the_log=True)
def list_players(view: View) -> Reply[list[PlayerReport]]:
    """List who has been invited, and who has joined."""
    players = player_reports(view)
    return Reply(players, players_document(players))
