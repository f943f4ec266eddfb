"""The options that work before or after any subcommand, and finding the league they name."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer

from league.errors import LeagueError
from league.principals import DEFAULT_ACTOR

FILE_NAME = "league.db"

Db = Annotated[
    str | None,
    typer.Option(
        "--db",
        metavar="PATH_OR_URL",
        help="The league. Else LEAGUE_DB, else the nearest league.db.",
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]
Actor = Annotated[
    str | None,
    typer.Option("--actor", metavar="NAME", help="Who is doing this. Else LEAGUE_ACTOR, else GM."),
]


@dataclass(slots=True)
class Shared:
    db: str | None = None
    json: bool = False
    actor: str = "GM"

    @property
    def named(self) -> str | None:
        """The league that was asked for by name, if any."""
        return self.db or os.environ.get("LEAGUE_DB") or None

    @property
    def location(self) -> str:
        if self.named:
            return self.named
        for folder in (Path.cwd(), *Path.cwd().parents):
            if (folder / FILE_NAME).is_file():
                return FILE_NAME if folder == Path.cwd() else str(folder / FILE_NAME)
        raise LeagueError(
            f"There is no {FILE_NAME} here or in a folder above.",
            "start one with `league init NAME`, try `league demo`, or name one with --db.",
        )


def take_shared_options(
    ctx: typer.Context, db: Db = None, as_json: AsJson = False, actor: Actor = None
) -> None:
    """Add one level of the command line's options to those of the levels before it."""
    if ctx.obj is None:
        ctx.obj = Shared(actor=os.environ.get("LEAGUE_ACTOR") or DEFAULT_ACTOR)
    shared: Shared = ctx.obj
    if db == "":
        raise LeagueError("--db is empty.", "give a file's path or a PostgreSQL address.")
    shared.db = db or shared.db
    shared.json = as_json or shared.json
    shared.actor = shared.actor if actor is None else actor
