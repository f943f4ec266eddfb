"""`league season run`."""

import datetime as dt
from typing import Annotated

import typer

from league.actions.unit_of_work import Desk
from league.promotion.matchmaking import CARD_SIZE

from ..parsing.commands import Commands
from ..parsing.options import Seed, date_option
from ..parsing.proposals import CardSize
from ..printing.output import Output

commands = Commands()


@commands.change("run", "league season run --weeks 12 --seed spring")
def run(
    desk: Desk,
    weeks: Annotated[int, typer.Option(min=1, max=10_000, metavar="N", help="How many weeks.")],
    seed: Seed = None,
    first_night: Annotated[
        dt.date | None, date_option("--from", "The first night. Else a week after the last card.")
    ] = None,
    size: CardSize = CARD_SIZE,
) -> Output:
    """Book and play weekly cards, using those already announced. It is one operation to undo."""
    from league.actions.seasons.running import Stretch, run_weeks
    from league.reports.seasons.running import stretch_document, stretch_report

    stretch = Stretch(weeks, first_night, size, seed)
    cards = run_weeks(desk, stretch)
    report = stretch_report(desk.view, cards)
    return Output(report, stretch_document(report))
