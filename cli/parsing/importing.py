"""What the two imports of history share."""

from collections.abc import Sequence
from typing import Annotated

import typer

from league.actions.unit_of_work import UnitOfWork
from league.formats.dates import DateOrder
from league.formats.document import Line
from league.reports.imports import Imported, import_document

from ..printing.output import Output

_MOST_NOTES = 30

Order = Annotated[
    DateOrder | None,
    typer.Option(
        "--date-order",
        case_sensitive=False,
        help="Whether 8/1/2027 has its day or its month first, if the file doesn't show.",
    ),
]


def shown(work: UnitOfWork, imported: Imported, what: str, sample: Sequence[Line]) -> Output:
    for note in imported.notes[:_MOST_NOTES]:
        work.notice(note)
    if (more := len(imported.notes) - _MOST_NOTES) > 0:
        work.notice(f"--json lists {more:,} more.")
    return Output(imported, import_document(imported, what, sample))
