"""Awarding the XP that a card has earned."""

from collections.abc import Sequence

from league.actions.unit_of_work import UnitOfWork
from league.actions.xp import check_xp_is_on, grant
from league.errors import Code, LeagueError
from league.projections.cards import find_card, matches_on
from league.projections.view import View
from league.projections.wrestlers import find_wrestler
from league.promotion.cards import Card
from league.remedies import do
from league.reports.xp_suggestions import XpSuggestion, suggest_xp


def played_card(view: View, name: str) -> Card:
    """A card that can earn XP."""
    card = find_card(view, name)
    check_xp_is_on(view, card.date)
    if not any(match.verdict for match in matches_on(view, card)):
        hint = do("play it first", "card.run", card=card.id) + "."
        raise LeagueError(f"{card.name} has no results yet.", hint, Code.WRONG_STATE, field="card")
    return card


def suggested_for(view: View, card: Card, only: Sequence[str] = ()) -> list[XpSuggestion]:
    """A card's suggestions, or those for the wrestlers named."""
    return [each for each in suggest_xp(view, card) if not only or each.name in only]


def award_suggested(work: UnitOfWork, card: Card, only: Sequence[str] = ()) -> list[XpSuggestion]:
    work.open(f"Awarded the suggested XP for {card.name}")
    suggestions = suggested_for(work.view, card, only)
    for s in suggestions:
        wrestler = find_wrestler(work.view, s.name)
        grant(work, wrestler, s.points, s.reason, card.date, s.earned_in)
    return suggestions
