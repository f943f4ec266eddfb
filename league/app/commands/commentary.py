"""The lines that shows are told in."""

from league.actions.commentary import load_lines
from league.actions.unit_of_work import UnitOfWork
from league.app.replies import Reply, said
from league.app.use_cases import command, query
from league.formats.input_file import InputFile
from league.projections.view import View
from league.reports.phrasing import counted
from league.reports.stories.lines import OwnLines, lines_document, lines_report


@query("commentary.show")
def show(view: View) -> Reply[OwnLines]:
    """Print the lines that shows are told in, as a file to edit and load."""
    report = lines_report(view)
    return Reply(report, lines_document(report))


@command("commentary.load")
def load(work: UnitOfWork, file: InputFile) -> Reply[OwnLines]:
    """Load your own lines of commentary from a TOML file, in place of any loaded before."""
    count = sum(map(len, load_lines(work, file).values()))
    news = f"Loaded {counted(count, 'line')} of your own, to be used before the stock ones."
    none = "The file has no lines of your own, so shows are told in the stock ones."
    return said(lines_report(work.view), news if count else none)
