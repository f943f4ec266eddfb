"""`league title import`."""

from league.actions.unit_of_work import UnitOfWork
from league.formats.document import Line
from league.formats.input_file import InputFile
from league.promotion.titles import Act, Decree
from league.reports.imports import SHOWN
from league.reports.phrasing import counted, dated, partners

from ..parsing.commands import Commands
from ..parsing.importing import Order, shown
from ..parsing.options import Encoding, File, TitleName
from ..printing.output import Output

commands = Commands()


@commands.change("import", "league title import World lineage.csv --dry-run", later=True)
def import_title(
    work: UnitOfWork, title: TitleName, file: File, order: Order = None, encoding: Encoding = None
) -> Output:
    """Bring in a title's history from a table, as encyclopedias publish one.

    The title and any unknown wrestlers and teams are created. Rows already in are passed over.
    """
    from league.actions.imports.lineage_import import import_lineage

    imported, new = import_lineage(work, title, InputFile.open(file, encoding), order)
    reigns = sum(bool(decree.holders) for decree in new)
    gaps = sum(not decree.holders and decree.act is not Act.RETIRE for decree in new)
    what = f"{counted(reigns, 'reign')} and {counted(gaps, 'vacancy', 'vacancies')}"
    return shown(work, imported, what, [_line(decree) for decree in new[:SHOWN]])


def _line(decree: Decree) -> Line:
    nobody = "Retired" if decree.act is Act.RETIRE else "Vacated"
    interim = " (interim)" if decree.interim else ""
    return Line(f"{dated(decree.date)}  {partners(decree.billed) or nobody}{interim}")
