"""`league title`: the reports."""

from league.projections.lineages import titles_so_far
from league.projections.titles import find_title
from league.projections.view import View
from league.reports.titles import champions_document, history_document, title_history

from ..parsing.commands import Commands
from ..parsing.options import TitleName
from ..printing.output import Output

commands = Commands()


@commands.report("list", "league title list")
def list_titles(view: View) -> Output:
    """List the titles and their champions."""
    histories = [title_history(view, title) for title in titles_so_far(view)]
    return Output(histories, champions_document(histories))


@commands.report("history", "league title history World")
def history(view: View, title: TitleName) -> Output:
    """Show a title's reigns, vacancies and combined reigns."""
    report = title_history(view, find_title(view, title))
    return Output(report, history_document(report))
