"""Cards from the table's own deck, of which League knows only the name until they are played."""

from dataclasses import replace

from league.bowl.rules.campaign.almanac import Almanac, Deck, PlayingCard
from league.bowl.rules.campaign.context import MOST_MONEY, within
from league.bowl.rules.harm import MOST_AMOUNT, CardEffect
from league.errors import LeagueError, NearMiss
from league.names import clean_name, look_up, near_names
from league.remedies import do, mention

EFFECTS = {effect.value: effect for effect in CardEffect if effect is not CardEffect.END}
_A_SLIP = 86
"""How like a known card's a name must be, in percent, to be taken for a slip in typing it."""


def named_card(almanac: Almanac, deck: Deck, name: str) -> PlayingCard:
    """The known card of this name, whatever its deck, or else one of the table's own."""
    if known := almanac.card(name := clean_name(name, "card's name")):
        return known
    if name.isdigit():
        raise LeagueError(f"{name} is no card's name.", "give the name on the card.", value=name)
    if near := near_names(name, [card.name for card in almanac.cards], _A_SLIP):
        raise NearMiss(
            f'There is no card called "{name}".',
            f"did you mean {' or '.join(near)}? If it really is another, "
            + do("load it from a file", "bowl.load", file=...)
            + ".",
            value=name,
        )
    return PlayingCard(name, deck, "")


def described(
    card: PlayingCard, effect: str | None, amount: int | None, money: bool
) -> PlayingCard:
    """One of the table's own cards, with what its holder says that it does."""
    does = look_up("effect", effect, EFFECTS) if effect else CardEffect.STORY
    if money and effect:
        raise LeagueError(
            "A money card has no other effect.", "give one of the two.", field="effect"
        )
    if not (money or does.needs_amount):
        if amount is not None:
            hint = "leave it out, or say that it is a modifier, Strength or money."
            raise LeagueError(f"{card.name} has no use for an amount.", hint, field="amount")
        return replace(card, effect=does)
    if not amount:
        hint = "add " + mention("the amount", amount=...) + "."
        raise LeagueError(f"League can't tell how much {card.name} is for.", hint, field="amount")
    if money:
        return replace(card, money=within(amount, 1, MOST_MONEY, "A card's worth"))
    return replace(
        card, effect=does, amount=within(amount, -MOST_AMOUNT, MOST_AMOUNT, "Its amount")
    )
