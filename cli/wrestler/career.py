"""`league wrestler career`."""

from league.projections.view import View
from league.projections.wrestlers import find_wrestler

from ..parsing.commands import Commands
from ..parsing.options import WrestlerName
from ..printing.output import Output

commands = Commands()


@commands.report("career", 'league wrestler career "Iron Anvil"')
def show_career(view: View, name: WrestlerName) -> Output:
    """Show a whole career: belts, rivals, and every match with the rating after it."""
    from league.reports.record_book.careers import career, career_document

    report = career(view, find_wrestler(view, name))
    return Output(report, career_document(report))
