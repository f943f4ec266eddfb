"""`league match`: changing a booking."""

from typing import Annotated

import typer

from league.actions.cards import booking, schedule
from league.actions.unit_of_work import UnitOfWork
from league.reports.matches import match_report

from ..card.reports import shown
from ..parsing.commands import Commands
from ..parsing.options import (
    AnyFinish,
    AnyReason,
    Force,
    Interim,
    MatchId,
    MatchType,
    Rules,
    TimeLimit,
    Titles,
    match_ids,
    wrestler_names,
)
from ..printing.output import Output, said
from ..printing.previews import compared
from .reports import shown_match

commands = Commands()


@commands.change("edit", "league match edit m12 --title World --type cage", later=True)
def edit(
    work: UnitOfWork,
    match: MatchId,
    titles: Titles = None,
    match_type: MatchType = None,
    time_limit: TimeLimit = None,
    rules: Rules = None,
    interim: Interim = False,
    any_finish: AnyFinish = False,
    reason: AnyReason = None,
) -> Output:
    """Change a match's belts, type, time limit or rules.

    `--title none` makes it a non-title match. A played match needs --reason.
    """
    asked = booking.Stipulations(titles or (), match_type, time_limit, rules, interim, any_finish)
    with compared(work) as preview:
        edited = booking.rebook(work, match, asked, reason)
    return preview.beneath(shown_match(work.view, edited), edited.id)


@commands.change("move", "league match move m12 --after m14", later=True)
def move(
    work: UnitOfWork,
    match: Annotated[
        str,
        typer.Argument(
            metavar="MATCH", help="A match's or a segment's id.", autocompletion=match_ids
        ),
    ],
    after: Annotated[
        str,
        typer.Option(
            "--after",
            metavar="MATCH",
            help="A match or segment on its card, or `start`.",
            autocompletion=match_ids,
        ),
    ],
    reason: AnyReason = None,
) -> Output:
    """Move a match or a segment in its card's running order."""
    with compared(work) as preview:
        card = schedule.move(work, match, after, reason)
    return preview.beneath(shown(work.view, card))


@commands.change("substitute", 'league match substitute m12 "El Halcon" "Kid Comet"')
def substitute(
    work: UnitOfWork,
    match: MatchId,
    old: Annotated[
        str, typer.Argument(metavar="OLD", help="Who comes out.", autocompletion=wrestler_names)
    ],
    new: Annotated[
        str, typer.Argument(metavar="NEW", help="Who goes in.", autocompletion=wrestler_names)
    ],
    force: Force = False,
) -> Output:
    """Put one wrestler in place of another in a booked match."""
    return shown_match(work.view, booking.substitute(work, match, old, new, force))


@commands.change("unbook", "league match unbook m12")
def unbook(work: UnitOfWork, match: MatchId) -> Output:
    """Take an unplayed match off its card."""
    return said(match_report(work.view, schedule.unbook(work, match)), f"{work.summary}.")
