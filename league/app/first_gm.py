"""The link that lets a GM in when a server or a bot starts, before anyone can be asked for one."""

from league.app.executing import execute
from league.principals import DEFAULT_ACTOR, Principal
from league.reports.accounts import Invitation, PlayerReport
from league.store.database import Database


def gms_of(database: Database, by: Principal) -> list[PlayerReport]:
    """The GMs who haven't been revoked."""
    players = execute(database, "player.list", {}, by=by).report
    return [player for player in players if player.role == "gm" and not player.revoked]


def invite_a_gm(database: Database, by: Principal) -> Invitation:
    """A link for the caller if they are a GM, or else for the first. With none, one is made."""
    names = [gm.name for gm in gms_of(database, by)]
    name = by.name if by.name in names else next(iter(names), DEFAULT_ACTOR)
    link: Invitation = execute(database, "player.invite", {"name": name, "gm": True}, by=by).report
    return link
