"""The cards in people's hands, which only the league's own secrets can name."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from league.bowl.projections.almanac import almanac_of
from league.bowl.reports.almanac import effect_of
from league.bowl.reports.fights import FightReport
from league.bowl.rules.campaign.almanac import Almanac, Deck, PlayingCard
from league.bowl.rules.campaign.cards import HiddenCard
from league.bowl.rules.campaign.team import CardPlay, MoneyUse, Team
from league.formats.document import Document, Grid, Line
from league.names import look_up
from league.projections.view import View
from league.store.vault import Vault


@dataclass(frozen=True, slots=True)
class HeldCard:
    """A card in a hand. `card` is None if it is hidden, or the league has lost its secrets."""

    holder: str | None
    deck: Deck
    card: PlayingCard | None


@dataclass(frozen=True, slots=True)
class Played:
    """A card played, and the `fight` that it interrupted. The referee's has no `holder`."""

    holder: str | None
    card: PlayingCard
    target: str | None
    use: MoneyUse | None
    fight: FightReport | None


def played_report(team: Team, play: CardPlay, fight: FightReport | None) -> Played:
    target = play.target and team.names.get(play.target, play.target)
    return Played(team.names.get(play.holder or ""), play.card, target, play.use, fight)


def secrets_of(view: View, team: Team) -> list[HiddenCard]:
    """What the cards drawn in this episode really are."""
    vault, almanac = Vault(view.log.connection), almanac_of(view)
    kept = filter(None, (vault.find(drawn.commitment) for drawn in team.playing().drawn))
    # It keeps the spelling that was sealed, in case its deck has been loaded again.
    return [
        HiddenCard(replace(card_called(almanac, k.text), name=k.text), k.salt, k.commitment)
        for k in kept
    ]


def card_called(almanac: Almanac, name: str) -> PlayingCard:
    return look_up("card", name, {card.name: card for card in almanac.cards})


def hand(view: View, team: Team, name: str | None, hidden: bool = False) -> list[HeldCard]:
    """The cards that a character holds or, with no name, that the referee does."""
    holder = team.called(name) if name else None
    cards = {} if hidden else {secret.commitment: secret.card for secret in secrets_of(view, team)}
    return [
        HeldCard(holder.name if holder else None, drawn.deck, cards.get(drawn.commitment))
        for drawn in team.playing().in_hand
        if drawn.holder == (holder.id if holder else None)
    ]


def hand_document(held: Sequence[HeldCard]) -> Document:
    rows = [
        (h.card.name, h.deck.label, effect_of(h.card), h.card.text)
        if h.card
        else ("?", h.deck.label, "", "Its secret is lost. Play it by the name that was seen.")
        for h in held
    ]
    grid = Grid(["Card", "Deck", "Effect", "Text"], rows)
    return Document([grid if rows else Line("There is no card in that hand.")], grid)
