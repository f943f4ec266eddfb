"""`league bowl fight`: putting one right."""

from typing import Annotated

import typer

from league.actions.unit_of_work import UnitOfWork
from league.bowl.actions import corrections
from league.bowl.projections.fights import find_fight
from league.bowl.reports.changes import BooksCorrection, Figures, changes, changes_document, figures
from league.bowl.reports.fights import fight_report
from league.bowl.reports.pauses import how_to_go_on

from ..parsing.commands import Commands
from ..parsing.options import Reason
from ..printing.joining import joined
from ..printing.output import Output
from .options import FightId

commands = Commands()


@commands.change("rewind", 'league bowl fight rewind bf3 --to-turn 4 --reason "forgot an assist"')
def rewind(
    work: UnitOfWork,
    fight: FightId,
    reason: Reason,
    to_turn: Annotated[
        int,
        typer.Option(metavar="N", help="The turn to play again from."),
    ] = 1,
) -> Output:
    """Start a new take of a fight. Its injuries, deaths and points are taken back at once.

    Cards played from that turn on go back to their hands. An automatic fight keeps its dice, so
    it goes the same way again unless you give a ruling, other answers or another --seed.
    """
    before = figures(work.view)
    return _compared(work, before, corrections.rewind(work, fight, reason, to_turn))


@commands.change("correct-die", 'league bowl fight correct-die bf3 14 5 --reason "typed 6 for 5"')
def correct_die(
    work: UnitOfWork,
    fight: FightId,
    die: Annotated[
        int, typer.Argument(metavar="DIE", help="Its number in the audit, after the #.")
    ],
    face: Annotated[int, typer.Argument(metavar="FACE", help="What it really showed.")],
    reason: Reason,
) -> Output:
    """Put one mistyped die right, in a new take.

    The dice and choices after it are used again for as long as they still fit.
    """
    before = figures(work.view)
    return _compared(work, before, corrections.correct_die(work, fight, die, face, reason))


@commands.change("void", 'league bowl fight void bf3 --reason "it was all a dream"')
def void(work: UnitOfWork, fight: FightId, reason: Reason) -> Output:
    """Strike a fight out, with its injuries, its points and all that was spent in it."""
    before = figures(work.view)
    return _compared(work, before, corrections.void(work, fight, reason))


def _compared(work: UnitOfWork, before: Figures, identifier: str) -> Output:
    view, fight = work.view, find_fight(work.view, identifier)
    changed, later = changes(before, figures(view)), corrections.fought_since(view, fight)
    notes = [f"Fought since, and standing as played: {', '.join(later)}."] if later else []
    if fight.status == "in_progress" and not work.dry_run:
        notes.append(how_to_go_on(fight.id))
    value = joined(fight_report(view, fight), BooksCorrection(later, changed))
    return Output(value, changes_document(work.summary, changed, *notes))
