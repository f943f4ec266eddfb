"""A card that the campaign has revealed, as a declaration in the fight that it interrupts."""

from league.games.bowl.campaign.team import Play
from league.games.bowl.fight.rulings import declaration
from league.games.bowl.fight.state import Fight
from league.games.bowl.harm import Effect
from league.games.engine.play import GM, Declared


def card_declaration(fight: Fight, play: Play) -> Declared:
    card = play.card
    holder = fight.brawlers.get(play.holder or GM)
    target = play.target if card.effect.needs_target else None
    if card.effect is Effect.REROLL and holder:
        target = target or holder.name
    return declaration(
        fight, card.effect, target, card.amount, card.name, holder.id if holder else GM
    )
