"""`league site` and `league serve`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from league.app import Database, Executed, load_everything, opened
from league.app.first_gm import gms_of, invite_a_gm
from league.app.replies import said
from league.app.signing_in import announce_address
from league.errors import LeagueError
from league.formats.qr_codes import qr_lines
from league.principals import DEFAULT_ACTOR, Principal
from league.reports.accounts import Invitation
from league.reports.phrasing import counted
from league.web.building import build_site
from league.web.hosting import Hosting, hosting_at, listening, url_of

from .parsing.shared import Shared
from .parsing.wording import USUAL
from .printing.messages import say
from .printing.output import print_outcome


def site(
    shared: Shared,
    folder: Annotated[str, typer.Argument(metavar="DIR", help="The folder to write it in.")],
    dry_run: Annotated[bool, typer.Option("--dry-run", help=USUAL["dry_run"].help)] = False,
    workers: Annotated[
        int | None, typer.Option(min=1, metavar="N", help=USUAL["workers"].help)
    ] = None,
) -> None:
    """Write the league as a static site.

    Run it again after each card: it writes only the pages that have changed, removes those that
    are gone, and never touches a file that it didn't write.
    """
    if not folder.strip():
        raise LeagueError("The folder's name is empty.", "name a folder, such as public.")
    root = Path(folder).expanduser()
    with opened(shared.location) as database:
        built = build_site(database, root, dry_run, workers)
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
    sign_in: Annotated[
        bool, typer.Option("--sign-in", help="Let the GM and players sign in, and make changes.")
    ] = False,
    private: Annotated[
        bool, typer.Option("--private", help="With --sign-in, show nothing to anyone else.")
    ] = False,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="With --sign-in, the address that a proxy gives it."),
    ] = None,
) -> None:
    """Show the site's pages live, and the reports as JSON, until Ctrl+C.

    A match in progress keeps its own page up to date. Unless people can sign in, it only reads
    the league. The first time that they can, it prints the GM's link.
    """
    from league.web import server  # FastAPI is slow to load

    if (private or public_url) and not sign_in:
        raise typer.BadParameter("--private and --public-url go with --sign-in.")
    load_everything()
    with opened(shared.location) as database, listening(host, port) as listener:
        port = listener.getsockname()[1]
        hosting = hosting_at(host, port, public_url, private) if sign_in else None
        url = hosting.url if hosting else url_of(host, port)
        lines = [f"The site is at {url}", f"Its JSON is described at {url}api/openapi.json"]
        announced = {"url": url_of(host, port)}
        if hosting and (first := _open_the_doors(database, hosting, shared.actor)):
            announced["link"] = link = url + first.path
            lines += [
                "",
                f"Open this to sign in as the GM. It works once.\n{link}",
                *qr_lines(link),
            ]
        print(json.dumps(announced) if shared.json else "\n".join(lines), flush=True)
        say("Press Ctrl+C to stop.")
        server.serve(database, listener, hosting)


def _open_the_doors(database: Database, hosting: Hosting, actor: str) -> Invitation | None:
    announce_address(database, hosting.url)
    if hosting.is_local_only:
        say("Note: only this machine can reach it. For phones on your network, add --host 0.0.0.0.")
    by = Principal.local(actor)
    gms = gms_of(database, by)
    if any(gm.joined for gm in gms):
        return None
    # A GM is invited by name to keep links out of the server's journal.
    if any(gm.name != DEFAULT_ACTOR for gm in gms):
        say("Note: no GM is signed in. `league player invite NAME --gm` makes a new link.")
        return None
    return invite_a_gm(database, by)
