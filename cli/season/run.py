"""`league season run`."""

import datetime as dt
from typing import Annotated

import typer

from league.actions.unit_of_work import UnitOfWork
from league.promotion.matchmaking import CARD_SIZE

from ..parsing.commands import Commands
from ..parsing.options import Seed, date_option
from ..parsing.proposals import CardSize
from ..printing.output import Output

commands = Commands()


@commands.change("run", "league season run --weeks 12 --seed spring")
def run(
    work: UnitOfWork,
    weeks: Annotated[int, typer.Option(min=1, max=10_000, metavar="N", help="How many weeks.")],
    seed: Seed = None,
    first_night: Annotated[
        dt.date | None, date_option("--from", "The first night. Else a week after the last card.")
    ] = None,
    size: CardSize = CARD_SIZE,
) -> Output:
    """Book and play weekly cards, using those already announced. It is one operation to undo."""
    from league.actions.seasons.running import Weeks, run_weeks
    from league.reports.seasons.running import weeks_document, weeks_report

    stretch = Weeks(weeks, first_night, size, seed)
    cards = run_weeks(work, stretch)
    report = weeks_report(work.view, cards)
    return Output(report, weeks_document(report))
