"""The cards in people's hands, which only the league's own secrets can name."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from league.bowl.projections.almanac import almanac_of
from league.bowl.projections.clubs import tables_of
from league.bowl.reports.almanac import effect_of
from league.bowl.reports.fights import FightReport
from league.bowl.rules.campaign.almanac import Deck, PlayingCard
from league.bowl.rules.campaign.cards import HiddenCard
from league.bowl.rules.campaign.team import CardPlay, MoneyUse, Team
from league.formats.document import Document, Grid, Line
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
    secrets = []
    for drawn in team.playing().drawn:
        if kept := vault.find(drawn.commitment):
            card = almanac.card(kept.text) or PlayingCard(kept.text, drawn.deck, "")
            # It keeps the spelling that was sealed, in case its deck has been loaded again.
            secrets.append(HiddenCard(replace(card, name=kept.text), kept.salt, kept.commitment))
    return secrets


def hand(view: View, team: Team, name: str | None, hidden: bool = False) -> list[HeldCard]:
    """The cards that a character holds or, with no name, that the referee does."""
    holder = team.called(name) if name else None
    cards = {} if hidden else {secret.commitment: secret.card for secret in secrets_of(view, team)}
    return [
        HeldCard(holder.name if holder else None, drawn.deck, cards.get(drawn.commitment))
        for drawn in team.playing().in_hand
        if drawn.holder == (holder.id if holder else None)
    ]


def whole_hand(view: View, team: Team, name: str | None) -> list[HeldCard]:
    """The same with those that a rewind has given back, in the order that they are numbered."""
    return [held for table in tables_of(view, team) or [team] for held in hand(view, table, name)]


def hand_document(held: Sequence[HeldCard]) -> Document:
    rows = list(map(_row, held))
    grid = Grid(["Card", "Deck", "Effect", "Text"], rows)
    numbered = Grid(["#", *grid.columns], [(n, *row) for n, row in enumerate(rows, start=1)])
    return Document([numbered if rows else Line("There is no card in that hand.")], grid)


def _row(held: HeldCard) -> tuple[str, ...]:
    card, deck = held.card, held.deck.label
    if card is None:
        return "?", deck, "", "Its secret is lost. Play it by the name that was seen."
    if card.is_the_tables:
        return card.name, deck, "", "The table's own. Say what it does when you play it."
    return card.name, deck, effect_of(card), card.text
