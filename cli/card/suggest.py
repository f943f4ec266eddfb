"""`league card suggest`."""

from dataclasses import replace
from typing import Annotated

import typer

from league.actions.access import opened, reading
from league.actions.unit_of_work import UnitOfWork
from league.errors import NotFound
from league.projections.cards import find_card
from league.projections.view import View
from league.promotion.cards import Card
from league.promotion.matchmaking import CARD_SIZE

from ..parsing.commands import AsOf, AtEvent, Commands, PasteFormat
from ..parsing.options import CardName, DryRun
from ..parsing.proposals import CardSize, carry_out, check_in_the_present, propose
from ..parsing.shared import Shared
from ..printing.output import Output

commands = Commands()


@commands.plain("suggest", "league card suggest next\nleague card suggest next --accept")
def suggest(
    shared: Shared,
    card: CardName,
    accept: Annotated[bool, typer.Option("--accept", help="Book what is suggested.")] = False,
    size: CardSize = CARD_SIZE,
    as_of: AsOf = None,
    at_event: AtEvent = None,
    paste: PasteFormat = None,
    dry_run: DryRun = False,
) -> None:
    """Propose matches to fill a card, with the reason for each."""
    from league.actions.cards import suggesting
    from league.reports.card_suggestions import suggested_card, suggestion_document

    def to_fill(view: View) -> Card:
        """A card after --as-of is out of that day's sight, so it is taken as announced, empty."""
        try:
            return find_card(view, card)
        except NotFound:
            if as_of is None:
                raise
        with opened(shared.location) as database, reading(database, None, at_event) as later:
            return replace(find_card(later, card), running_order=())

    def shown(view: View, work: UnitOfWork | None = None) -> Output:
        advice = suggesting.suggest_card(view, to_fill(view), size)
        booked = [match.id for match in suggesting.accept(work, advice)] if work else []
        report = suggested_card(view, advice.card, advice.proposals, advice.left_out, booked)
        return Output(report, suggestion_document(report))

    check_in_the_present(accept, as_of, at_event)
    if accept:
        carry_out(shared, lambda work: shown(work.view, work), paste, dry_run)
    else:
        propose(shared, shown, paste, as_of, at_event)
