"""Inviting people, and revoking them."""

from league.reports.accounts import PlayerReport
from league.web.screens.forms import Form, Input, reason
from league.web.screens.invitations import invitation
from league.web.screens.parts import OFFICE, Row, Rows, Screen, Section
from league.web.screens.visits import Visit


def players(visit: Visit) -> Screen:
    theirs = "They run every wrestler whose player has this name."
    inputs = [
        Input("name", "Their name", required=True, help=theirs),
        Input("gm", "Make them a GM too", "check"),
    ]
    rows = [_row(player, player.name == visit.by.name) for player in visit.ask("player.list")]
    parts = [
        invitation(visit),
        Section("Invite someone", [Form("player.invite", "Make their link", inputs)]),
        Section("Invited so far", [Rows(rows)]),
    ]
    return Screen("The office", "Players", parts, OFFICE)


def _row(player: PlayerReport, is_me: bool) -> Row:
    fixed, label = {"name": player.name}, "Invite again" if player.revoked else "New link"
    actions = [Form("player.invite", label, fixed=fixed, quiet=True)]
    if not (player.revoked or is_me):
        ends = "This ends all their links, sign-ins and tokens. Their wrestlers stay."
        why = [reason(required=False)]
        actions.append(Form("player.revoke", "Revoke them", why, fixed, folded="Revoke", help=ends))
    details = ["A GM"] * (player.role == "gm") + [", ".join(player.wrestlers)]
    return Row(player.name, details, tag=player.state, actions=actions)
