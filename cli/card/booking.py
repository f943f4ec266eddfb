"""`league card book`."""

from typing import Annotated

import typer

from league.actions.cards import booking
from league.actions.unit_of_work import UnitOfWork

from ..match.reports import shown_match
from ..parsing.commands import Commands
from ..parsing.options import (
    AnyFinish,
    CardName,
    Force,
    Interim,
    MatchType,
    Rules,
    TimeLimit,
    Titles,
)
from ..printing.output import Output

commands = Commands()


@commands.change("book", 'league card book next "Iron Anvil vs El Halcon" --title World')
def book(
    work: UnitOfWork,
    card: CardName,
    sides: Annotated[
        str,
        typer.Argument(
            metavar="SIDES", help='Sides joined by vs, partners by &: "A & B vs C & D".'
        ),
    ],
    titles: Titles = None,
    match_type: MatchType = None,
    time_limit: TimeLimit = None,
    rules: Rules = None,
    interim: Interim = False,
    any_finish: AnyFinish = False,
    force: Force = False,
) -> Output:
    """Book a match at the end of a card."""
    asked = booking.Stipulations(titles or (), match_type, time_limit, rules, interim, any_finish)
    return shown_match(work.view, booking.book(work, card, sides, asked, force))
