"""`league results`."""

from typing import Annotated

import typer

from league.actions.unit_of_work import UnitOfWork
from league.formats.document import Line
from league.formats.input_file import InputFile
from league.projections.matches import MATCHES
from league.reports.imports import SHOWN
from league.reports.matches import match_line
from league.reports.phrasing import counted

from .parsing.commands import Commands
from .parsing.importing import Order, shown
from .parsing.options import Encoding, File
from .printing.output import Output

commands = Commands()


@commands.change("import", "league results import past.xlsx --create-missing --dry-run", later=True)
def import_results(
    work: UnitOfWork,
    file: File,
    create_missing: Annotated[
        bool, typer.Option("--create-missing", help="Enter the wrestlers and titles that are new.")
    ] = False,
    order: Order = None,
    encoding: Encoding = None,
) -> Output:
    """Bring in past results from a table, or from result lines under `NAME, DATE`.

    Results already in are passed over, and a booked match gets its result.
    """
    from league.actions.imports import results_import

    source = InputFile.open(file, encoding)
    imported, added = results_import.import_results(work, source, create_missing, order)
    first = (work.view[MATCHES][match] for match in added[:SHOWN])
    sample = [Line(f"{m.date}  {match_line(work.view, m)}", tag=m.id) for m in first]
    return shown(work, imported, counted(imported.added, "result"), sample)
