"""`league card`: dice that nobody can rig."""

from typing import Annotated

import typer

from league.actions.play import sealing
from league.actions.unit_of_work import UnitOfWork
from league.projections.cards import find_card
from league.projections.view import View
from league.promotion.cards import Card
from league.reports.play.seals import seal_document, seal_report

from ..parsing.commands import Commands
from ..parsing.options import CardName
from ..printing.output import Output

commands = Commands()


@commands.change("commit", "league card commit next")
def commit(work: UnitOfWork, card: CardName) -> Output:
    """Seal a card: publish a commitment to a secret seed.

    Post the commitment, then collect the players' words with `league card word`.
    """
    return _shown(work.view, sealing.commit(work, card))


@commands.change("word", 'league card word next "purple moose" --by Dana')
def word(
    work: UnitOfWork,
    card: CardName,
    word: Annotated[
        str, typer.Argument(metavar="WORD", help="Any word or phrase that the GM couldn't guess.")
    ],
    by: Annotated[
        str | None, typer.Option("--by", metavar="NAME", help="Whose word. Else the actor's.")
    ] = None,
) -> Output:
    """Mix a player's word into a sealed card's dice."""
    return _shown(work.view, sealing.add_word(work, card, word, by))


@commands.change("reveal", "league card reveal last")
def reveal(work: UnitOfWork, card: CardName) -> Output:
    """Reveal a sealed card's seed before the card is over.

    When its last match ends, the seed is revealed without this.
    """
    return _shown(work.view, sealing.reveal(work, card))


@commands.report("seal", "league card seal last --format discord")
def seal(view: View, card: CardName) -> Output:
    """Show a card's commitment, words and revealed seed."""
    return _shown(view, find_card(view, card))


def _shown(view: View, card: Card) -> Output:
    report = seal_report(view.log, card)
    return Output(report, seal_document(report, card))
