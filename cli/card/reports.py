"""`league card`: the reports."""

from typing import Annotated

import typer

from league.progress import tracked
from league.projections.cards import all_cards, find_card
from league.projections.view import View
from league.promotion.cards import Card
from league.reports.cards import card_document, card_report, cards_document

from ..parsing.commands import Commands
from ..parsing.options import CardName
from ..printing.output import Output

commands = Commands()


@commands.report("show", "league card show last --with standings,xp,next")
def show(
    view: View,
    card: CardName,
    extras: Annotated[
        str,
        typer.Option(
            "--with", metavar="PARTS", help="Add any of standings, xp and next, with commas."
        ),
    ] = "",
) -> Output:
    """Show a card's running order and results."""
    found = find_card(view, card)
    if not extras:
        return shown(view, found)
    from .extras import with_extras

    return with_extras(view, found, filter(str.strip, extras.split(",")))


@commands.report("list", "league card list")
def list_cards(view: View) -> Output:
    """List the cards."""
    reports = [card_report(view, card) for card in tracked(all_cards(view), "Reading")]
    return Output(iter(reports), cards_document(reports))


def shown(view: View, card: Card) -> Output:
    report = card_report(view, card)
    return Output(report, card_document(report))
