"""`league site` and `league serve`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from league.app import Executed, load_everything, opened, reading
from league.app.replies import said
from league.errors import LeagueError
from league.reports.phrasing import counted
from league.web.building import build_site

from .parsing.shared import Shared
from .parsing.wording import USUAL
from .printing.messages import say
from .printing.output import print_outcome


def site(
    shared: Shared,
    folder: Annotated[str, typer.Argument(metavar="DIR", help="The folder to write it in.")],
    dry_run: Annotated[bool, typer.Option("--dry-run", help=USUAL["dry_run"].help)] = False,
) -> None:
    """Write the league as a static site.

    Run it again after each card: it writes only the pages that have changed, removes those that
    are gone, and never touches a file that it didn't write.
    """
    if not folder.strip():
        raise LeagueError("The folder's name is empty.", "name a folder, such as public.")
    root = Path(folder).expanduser()
    with opened(shared.location) as database, reading(database) as view:
        built = build_site(view, root, dry_run)
    files = counted(built.files, "file")
    lines = [
        f"The site has {files}: {built.written:,} written, {built.removed:,} removed.",
        f"Open {root / 'index.html'}, or copy the folder to any web host.",
    ]
    if dry_run:
        lines = [f"Of {files}, {built.written:,} to write; {built.removed:,} to remove."]
    print_outcome(Executed.of(said(built, *lines), dry_run), shared.json)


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
    from league.web import server  # FastAPI is slow to load

    def announce(url: str) -> None:
        words = f"The site is at {url}\nIts JSON is described at {url}api/openapi.json"
        print(json.dumps({"url": url}) if shared.json else words, flush=True)
        say("Press Ctrl+C to stop.")

    load_everything()
    with opened(shared.location) as database:
        server.serve(database, host, port, announce)
