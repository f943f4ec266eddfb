"""`league card`: the reports."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

import typer

from league.events import to_json
from league.formats.document import Block, Heading, Line
from league.names import look_up
from league.projections.cards import all_cards, find_card
from league.projections.view import View
from league.promotion.cards import Card
from league.reports.cards import card_document, card_report, cards_document
from league.reports.competitions.standings import standings, standings_document
from league.reports.ledgers import awards_document, awards_on

from ..parsing.commands import Commands
from ..parsing.options import CardName
from ..printing.output import Output

commands = Commands()

Extra = tuple[object, Sequence[Block]]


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
    report = card_report(view, found)
    value, document = to_json(report), card_document(report)
    for word in filter(str.strip, extras.split(",")):
        name, part = look_up(
            "part of a card's report", word, {key: (key, part) for key, part in _PARTS.items()}
        )
        value[name], blocks = part(view, found)
        document = replace(document, blocks=[*document.blocks, *blocks])
    return Output(value, document)


@commands.report("list", "league card list")
def list_cards(view: View) -> Output:
    """List the cards."""
    reports = [card_report(view, card) for card in all_cards(view)]
    return Output(reports, cards_document(reports))


def shown(view: View, card: Card) -> Output:
    report = card_report(view, card)
    return Output(report, card_document(report))


def _standings(view: View, card: Card) -> Extra:
    rows = standings(view)
    return rows, standings_document(rows).blocks


def _xp(view: View, card: Card) -> Extra:
    awards = awards_on(view, card)
    return awards, [Heading("XP"), *awards_document(awards).blocks]


def _next(view: View, card: Card) -> Extra:
    cards = all_cards(view)
    if card == cards[-1]:
        return None, [Heading("Next"), Line("No later card is announced.", "quiet")]
    report = card_report(view, cards[cards.index(card) + 1])
    return report, card_document(report).blocks


_PARTS = {"standings": _standings, "xp": _xp, "next": _next}
