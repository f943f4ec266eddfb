"""`league wrestler`: the reports."""

from league.projections.roster import on_the_roster
from league.projections.view import View
from league.projections.wrestlers import find_wrestler
from league.reports.roster.wrestlers import roster_document, sheet_document, wrestler_report

from ..parsing.commands import Commands
from ..parsing.options import WrestlerName
from ..printing.output import Output

commands = Commands()


@commands.report("list", "league wrestler list")
def list_wrestlers(view: View) -> Output:
    """List the roster."""
    roster = [wrestler_report(view, wrestler) for wrestler in on_the_roster(view)]
    return Output(roster, roster_document(roster))


@commands.report("show", 'league wrestler show "Iron Anvil"')
def show(view: View, name: WrestlerName) -> Output:
    """Show a character sheet."""
    report = wrestler_report(view, find_wrestler(view, name))
    return Output(report, sheet_document(report))
