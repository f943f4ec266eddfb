"""`league site` and `league serve`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from league.actions.access import opened, reading
from league.errors import LeagueError
from league.reports.phrasing import counted

from .parsing.commands import Commands
from .parsing.options import DryRun
from .parsing.shared import Shared
from .printing.messages import DRY_RUN, say
from .printing.output import Output, said

commands = Commands()


@commands.plain("site", "league site public")
def site(
    shared: Shared,
    folder: Annotated[str, typer.Argument(metavar="DIR", help="The folder to write it in.")],
    dry_run: DryRun = False,
) -> Output:
    """Write the league as a static site.

    Run it again after each card: it writes only the pages that have changed, removes those that
    are gone, and never touches a file that it didn't write.
    """
    from league.web.building import build_site

    if not folder.strip():
        raise LeagueError("The folder's name is empty.", "name a folder, such as public.")
    root = Path(folder).expanduser()
    with opened(shared.location) as database, reading(database) as view:
        built = build_site(view, root, dry_run)
    files = counted(built.files, "file")
    if dry_run:
        say(DRY_RUN)
        return said(built, f"Of {files}, {built.written:,} to write; {built.removed:,} to remove.")
    return said(
        built,
        f"The site has {files}: {built.written:,} written, {built.removed:,} removed.",
        f"Open {root / 'index.html'}, or copy the folder to any web host.",
    )


@commands.plain("serve", "league serve --port 8080")
def serve(
    shared: Shared,
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free port.")
    ] = 8000,
    host: Annotated[
        str,
        typer.Option(
            "--host", metavar="HOST", help="Where to listen. 0.0.0.0 lets in your whole network."
        ),
    ] = "127.0.0.1",
) -> None:
    """Show the site's pages live, and the reports as JSON, until Ctrl+C.

    It only reads the league. A match in progress keeps its own page up to date.
    """
    from league.web import server

    def announce(url: str) -> None:
        words = f"The site is at {url}\nIts JSON is described at {url}api/openapi.json"
        print(json.dumps({"url": url}) if shared.json else words, flush=True)
        say("Press Ctrl+C to stop.")

    with opened(shared.location) as database:
        server.serve(database, host, port, announce)
