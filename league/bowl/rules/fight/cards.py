"""A card that the campaign has revealed, in the fight that it interrupts."""

from collections.abc import Iterable
from dataclasses import replace

from league.bowl.rules.campaign.almanac import PlayingCard
from league.bowl.rules.campaign.team import CardPlay
from league.bowl.rules.fight.rulings import declaration
from league.bowl.rules.fight.state import Fight, Fighter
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
    played = {_CARD: play.commitment, "holder": play.holder}
    return replace(declared, detail=declared.detail | played)


def cards_declared(events: Iterable[Event]) -> set[str]:
    """The commitments of the cards that were played among these events."""
    return {e.detail[_CARD] for e in events if isinstance(e, Declared) and _CARD in e.detail}


def best_target(fight: Fight, side: int, card: PlayingCard) -> Fighter | None:
    """Whom an automatic side would play a card on now. None if it would keep the card."""
    own = [f for f in fight.members(side) if f.fighting]
    foes = fight.foes(side)
    match card.effect:
        case CardEffect.REROLL:
            among = own
        case CardEffect.STRENGTH:
            among = [f for f in (own if card.amount > 0 else foes) if not f.sheet.weapon]
        case CardEffect.RESTORE:
            among = [f for f in fight.members(side) if f.hurt]
        case effect:
            among = foes if effect.is_a_blow else []
    return max(among, key=lambda f: (f.sheet.weapon is not None, f.strength), default=None)


def futility(fight: Fight, declared: Declared) -> str | None:
    """Why a card would do nothing if it were played just now."""
    effect, who = CardEffect(declared.what), fight.fighters.get(declared.detail["who"])
    if effect is CardEffect.TURNOVER and (fight.active is None or fight.turned_over):
        return "no side has a turn to lose"
    if who is None:
        return None
    if effect in (CardEffect.MODIFIER, CardEffect.STRENGTH) and not who.fighting:
        return f"{who.name} is out of the fight"
    if effect is CardEffect.DOWN and not who.standing:
        return f"{who.name} is already down"
    return f"{who.name} is unhurt" if effect is CardEffect.RESTORE and who.standing else None
