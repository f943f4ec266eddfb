"""`league card suggest`."""

from typing import Annotated

import typer

from league.actions.desk import Desk
from league.projections.cards import find_card
from league.projections.view import View
from league.promotion.matchmaking import CARD_SIZE

from .commands import Commands, PasteFormat
from .options import CardName, DryRun
from .output import Output
from .proposals import CardSize, carry_out, propose
from .shared import Shared

commands = Commands()


@commands.plain("suggest", "league card suggest next\nleague card suggest next --accept")
def suggest(
    shared: Shared,
    card: CardName,
    accept: Annotated[bool, typer.Option("--accept", help="Book what is suggested.")] = False,
    size: CardSize = CARD_SIZE,
    paste: PasteFormat = None,
    dry_run: DryRun = False,
) -> None:
    """Propose matches to fill a card, with the reason for each."""
    from league.actions import suggesting
    from league.reports.card_suggestions import suggested_card, suggestion_document

    def shown(view: View, desk: Desk | None = None) -> Output:
        advice = suggesting.suggest_card(view, find_card(view, card), size)
        booked = [match.id for match in suggesting.accept(desk, advice)] if desk else []
        report = suggested_card(view, advice.card, advice.proposals, advice.left_out, booked)
        return Output(report, suggestion_document(report))

    if accept:
        carry_out(shared, lambda desk: shown(desk.view, desk), paste, dry_run)
    else:
        propose(shared, shown, paste)
