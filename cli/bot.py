"""`league bot`."""

import json
import os
from importlib.util import find_spec
from typing import Annotated

import typer

from league.app import Database, load_everything, opened, reading
from league.app.chat.binding import binding_of, unbind
from league.app.first_gm import invite_a_gm
from league.errors import LeagueError
from league.principals import Principal

from .parsing.shared import Shared
from .printing.messages import say

TOKEN = "LEAGUE_DISCORD_TOKEN"


def bot(
    shared: Shared,
    rebind: Annotated[
        bool, typer.Option("--rebind", help="Forget its server, so as to bind it to another.")
    ] = False,
) -> None:
    """Run the league in a Discord server, until Ctrl+C.

    The bot's token is in LEAGUE_DISCORD_TOKEN. It needs no open port. It prints the address that
    invites it to a server and, until it is bound to one, the code that binds it.
    """
    if find_spec("discord") is None:
        raise LeagueError(
            "The bot needs discord.py, which isn't installed.",
            "install League with its discord extra: pip install '.[discord]' in its folder.",
        )
    if not (token := os.environ.get(TOKEN, "").strip()):
        raise LeagueError(
            f"{TOKEN} is not set.",
            "make an application at https://discord.com/developers/applications, "
            "and set this to the token on its Bot page.",
        )
    from league.discord.bot import run  # discord.py is slow to load

    def greet(address: str) -> None:
        if rebind:
            unbind(database)
        announced = {"url": address}
        lines = [f"Invite the bot to your server at {address}"]
        if code := _binding_code(database, shared.actor):
            announced["code"] = code
            lines.append(f"Then type /bind there, and give it this code. It works once.\n{code}")
        print(json.dumps(announced) if shared.json else "\n".join(lines), flush=True)
        say("Press Ctrl+C to stop.")

    load_everything()
    with opened(shared.location) as database:
        run(database, token, greet)


def _binding_code(database: Database, actor: str) -> str | None:
    """The code of a GM's link, unless the league is bound already."""
    with reading(database) as view:
        if binding_of(view):
            return None
    return invite_a_gm(database, Principal.local(actor)).path.rpartition("/")[2]
