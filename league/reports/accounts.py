"""Who has been invited, and the links that they are sent."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from league.formats.document import Block, Document, Drawing, Grid, Heading, Line
from league.formats.qr_codes import qr_lines
from league.projections.accounts import ACCOUNTS, wrestlers_of
from league.projections.view import View
from league.promotion.accounts import Account
from league.remedies import mention
from league.reports.phrasing import counted
from league.store.credentials import Credentials, Kind

USUAL_ADDRESS = "http://127.0.0.1:8000/"
_WAYS_IN = {
    Kind.SESSION: "other device",
    Kind.LINK: "unused link",
    Kind.TOKEN: "script token",
    Kind.MEMBER: "Discord account",
}


@dataclass(frozen=True, slots=True)
class PlayerReport:
    """An account. `joined` is whether it is signed in on a device, and `discord` in that chat."""

    name: str
    role: str
    wrestlers: tuple[str, ...]
    joined: bool
    revoked: bool
    discord: bool

    @property
    def state(self) -> str:
        if self.discord:
            return "joined, and on Discord" if self.joined else "on Discord"
        return "revoked" if self.revoked else "joined" if self.joined else "invited"


@dataclass(frozen=True, slots=True)
class Invitation:
    """A link that works once. `path` goes after the site's address."""

    name: str
    role: str
    path: str
    expires: datetime


@dataclass(frozen=True, slots=True)
class Token:
    token: str


def player_report(view: View, account: Account) -> PlayerReport:
    live = Credentials(view.log.connection).live(account.id)
    return PlayerReport(
        account.name,
        account.role,
        tuple(wrestler.name for wrestler in wrestlers_of(view, account)),
        Kind.SESSION in live,
        account.revoked,
        Kind.MEMBER in live,
    )


def other_ways_in(view: View, account: str) -> list[str]:
    """In words, all that opens an account but the sign-in that is asking."""
    live = Counter(Credentials(view.log.connection).live(account)) - Counter([Kind.SESSION])
    return [counted(live[kind], what) for kind, what in _WAYS_IN.items() if live[kind]]


def player_reports(view: View) -> list[PlayerReport]:
    return [player_report(view, account) for account in view[ACCOUNTS].all()]


def players_document(players: Sequence[PlayerReport]) -> Document:
    rows = [
        (p.name, "GM" if p.role == "gm" else p.role, p.state, ", ".join(p.wrestlers))
        for p in players
    ]
    grid = Grid(["Name", "Role", "State", "Wrestlers"], rows)
    if not players:
        start = mention("Invite someone", "player.invite", name=...)
        return Document([Line("Nobody can sign in yet. " + start + ".")], grid)
    return Document([Heading("Players"), grid])


def invitation_document(
    invitation: Invitation, wrestlers: Sequence[str], address: str | None
) -> Document:
    name, path = invitation.name, invitation.path
    role = "a GM" if invitation.role == "gm" else "a player"
    until = f"{invitation.expires:%Y-%m-%d %H:%M} UTC"
    blocks: list[Block] = [
        Line(f"This link signs {name} in as {role}. It works once, until {until}.", "strong")
    ]
    if wrestlers:
        blocks.append(Line(f"{name} runs {', '.join(wrestlers)}."))
    if address is None:
        note = f"The league hasn't been served with sign-in yet, so this assumes {USUAL_ADDRESS}."
        blocks.append(Line(note, "quiet"))
    link = (address or USUAL_ADDRESS) + path
    return Document([*blocks, Drawing([link]), Drawing(qr_lines(link))])
