"""`league feud`."""

from typing import Annotated

import typer

from league.actions import feuds
from league.actions.unit_of_work import UnitOfWork
from league.projections.feuds import FEUDS, find_feud
from league.projections.view import View
from league.promotion.feuds import Feud
from league.reports.feuds import feud_document, feud_report, feuds_document

from .parsing.commands import Commands
from .parsing.options import NewName, OnDate, completing, wrestler_names
from .printing.output import Output

commands = Commands()

FeudName = Annotated[
    str,
    typer.Argument(
        metavar="FEUD",
        help="A feud's name or id.",
        autocompletion=completing(lambda view: (feud.name for feud in view[FEUDS].all())),
    ),
]


@commands.change("new", 'league feud new "Bad Blood" "Iron Anvil" "El Halcon"')
def new(
    work: UnitOfWork,
    name: NewName,
    rivals: Annotated[
        list[str],
        typer.Argument(
            metavar="WRESTLER...",
            help='Two or more rivals. Each is a wrestler, a team, or "A & B".',
            autocompletion=wrestler_names,
        ),
    ],
    date: OnDate = None,
) -> Output:
    """Start a feud. From its date on, the rivals' matches and segments count toward it."""
    return _shown(work.view, feuds.new_feud(work, name, rivals, date))


@commands.report("list", "league feud list")
def list_feuds(view: View) -> Output:
    """List the feuds and their scores."""
    reports = [feud_report(view, feud) for feud in view[FEUDS].all()]
    return Output(reports, feuds_document(reports))


@commands.report("show", 'league feud show "Bad Blood"')
def show(view: View, feud: FeudName) -> Output:
    """Show a feud's score, and its matches and segments card by card."""
    return _shown(view, find_feud(view, feud))


@commands.change("end", 'league feud end "Bad Blood"')
def end(work: UnitOfWork, feud: FeudName, date: OnDate = None) -> Output:
    """End a feud. That day's matches still count."""
    return _shown(work.view, feuds.end_feud(work, feud, date))


def _shown(view: View, feud: Feud) -> Output:
    report = feud_report(view, feud)
    return Output(report, feud_document(view, report))
