"""A card that the campaign has revealed, as a declaration in the fight that it interrupts."""

from collections.abc import Iterable
from dataclasses import replace

from league.bowl.rules.campaign.team import CardPlay
from league.bowl.rules.fight.rulings import declaration
from league.bowl.rules.fight.state import Fight
from league.bowl.rules.harm import CardEffect
from league.events import Event
from league.games.engine.play import GM, Declared

_CARD = "card"


def card_declaration(fight: Fight, play: CardPlay) -> Declared:
    card = play.card
    holder = fight.fighters.get(play.holder or GM)
    target = play.target if card.effect.needs_target else None
    if card.effect is CardEffect.REROLL and holder:
        target = target or holder.name
    by = holder.id if holder else GM
    declared = declaration(fight, card.effect, target, card.amount, card.name, by)
    return replace(declared, detail=declared.detail | {_CARD: play.commitment})


def cards_declared(events: Iterable[Event]) -> set[str]:
    """The commitments of the cards that were played among these events."""
    return {e.detail[_CARD] for e in events if isinstance(e, Declared) and _CARD in e.detail}
