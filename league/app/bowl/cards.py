"""Hands of cards, which only their holders and the referee may see."""

from collections.abc import Collection, Mapping
from typing import Any

from league.actions.unit_of_work import UnitOfWork
from league.app.bowl.characters import the_character
from league.app.bowl.fights import posted
from league.app.replies import Reply
from league.app.use_cases import Owners, command, query
from league.bowl.actions import cards
from league.bowl.actions.dice import GivenDice
from league.bowl.actions.fights import LiveFight
from league.bowl.actions.notation import read_deck, read_figure
from league.bowl.actions.referee import Referee
from league.bowl.projections.clubs import teams_of
from league.bowl.reports.hands import (
    HeldCard,
    Played,
    hand,
    hand_document,
    played_report,
    whole_hand,
)
from league.bowl.rules.campaign.characters import REFEREE, find_character, find_team
from league.bowl.rules.campaign.facts import CardPlayed
from league.bowl.rules.campaign.team import MoneyUse, Team
from league.formats.document import Document, Line
from league.names import NumberOrText, Seed
from league.projections.view import View


@command("bowl.card.draw")
def draw(
    work: UnitOfWork,
    name: str,
    deck: str = "events",
    referee_deck: str | None = None,
    card: str | None = None,
    seed: Seed | None = None,
    referee_card: str | None = None,
) -> Reply[HeldCard]:
    """Draw a player's card as an episode starts, and one for the referee.

    Only the player's is shown. Neither is named in the log until it is played.
    """
    theirs = read_deck(referee_deck) if referee_deck else None
    decision = cards.draw(
        Referee(work),
        name,
        read_deck(deck),
        referees_deck=theirs,
        card=card,
        referees_card=referee_card,
        seed=seed,
    )
    (held,) = hand(work.view, decision.team, name, hidden=work.dry_run)
    shown = () if work.dry_run else hand_document([held]).blocks
    return Reply(held, Document([*map(Line, decision.told), *shown]))


def _the_holder(view: View, given: Mapping[str, Any]) -> Collection[str]:
    return () if given["name"].lower() == REFEREE else the_character(view, given)


@query("bowl.card.hand", owners=Owners(("name",), _the_holder))
def show_hand(view: View, name: str, team: str | None = None) -> Reply[list[HeldCard]]:
    """Show the unplayed cards of a character or of the referee."""
    held = whole_hand(view, *_holder(view, name, team))
    return Reply(held, hand_document(held))


@command("bowl.card.play", owners=Owners(("name", "card", "target", "as_"), _the_holder))
def play(
    work: UnitOfWork,
    name: str,
    card: str,
    dice: GivenDice,
    target: str | None = None,
    as_: MoneyUse | None = None,
    cancels: str | None = None,
    text: str = "",
    team: str | None = None,
    effect: str | None = None,
    amount: NumberOrText | None = None,
) -> Reply[Played]:
    """Play a card, at any time. In a fight it interrupts whatever is being asked.

    For a card of the table's own, give its effect as you would a ruling in a fight.
    """
    whose, holder = _holder(work.view, name, team)
    decision = cards.play(
        Referee(work, dice=dice),
        whose,
        holder,
        card,
        target=target,
        use=as_,
        cancels=cancels,
        text=text,
        effect=effect,
        amount=None if amount is None else read_figure(amount),
    )
    played = decision.first(CardPlayed)
    fight = posted(work.view, LiveFight(played.fight)) if played.fight else None
    blocks = [*map(Line, decision.told), *(fight.document.blocks if fight else ())]
    report = played_report(decision.team, played.play, fight.report if fight else None)
    return Reply(report, Document(blocks))


def _holder(view: View, name: str, team: str | None) -> tuple[Team, str | None]:
    """A hand's team, and its character's name, or None for the referee's."""
    if name.lower() == REFEREE:
        return find_team(teams_of(view), team) if team else cards.referees_table(view), None
    return find_character(teams_of(view), name)[0], name
