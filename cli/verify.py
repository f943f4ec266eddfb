"""`league verify`."""

from contextlib import closing
from typing import Annotated

import typer

from league.actions.backups import verifying
from league.reports.backups.verification import verification_document
from league.store.database import Database

from .parsing.commands import Commands
from .parsing.shared import Shared
from .printing.output import MISMATCH, Output

commands = Commands()


@commands.plain("verify", "league verify\nleague verify --quick --head 9f2c41d07be85a36")
def verify(
    shared: Shared,
    quick: Annotated[bool, typer.Option("--quick", help="Don't replay the matches.")] = False,
    head: Annotated[
        str | None,
        typer.Option(
            "--head", metavar="HASH", help="A head posted earlier: nothing up to it may differ."
        ),
    ] = None,
) -> Output:
    """Check the log, the reports and every rolled match.

    It changes nothing, names the first bad event, and exits with 3 if anything is wrong.
    """
    with closing(Database.open(shared.location)) as database:
        report = verifying.verify(database, quick, head)
    return Output(report, verification_document(report), 0 if report.ok else MISMATCH)
