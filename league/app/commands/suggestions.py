"""The assistant's suggestions, of matches and of XP, and accepting them."""

from collections.abc import Sequence
from dataclasses import replace

from league.actions.cards import suggesting
from league.actions.unit_of_work import UnitOfWork
from league.actions.xp_suggestions import award_suggested, played_card, suggested_for
from league.app.parameters import CardSize
from league.app.replies import Reply
from league.app.use_cases import suggestion
from league.errors import NotFound
from league.projections.cards import find_card
from league.projections.view import View
from league.projections.wrestlers import find_wrestler
from league.promotion.cards import Card
from league.promotion.matches import Match
from league.promotion.matchmaking import CARD_SIZE
from league.reports.card_suggestions import SuggestedCard, suggested_card, suggestion_document
from league.reports.xp_suggestions import XpSuggestion, passed_over, suggestions_document


def _suggested(
    view: View, advice: suggesting.Suggestion, only: Sequence[int], booked: Sequence[Match] = ()
) -> Reply[SuggestedCard]:
    proposals, ids = suggesting.chosen(advice, only), [match.id for match in booked]
    left_off = advice.players_left_out
    report = suggested_card(view, advice.card, proposals, advice.left_out, left_off, ids)
    return Reply(report, suggestion_document(report))


def _book(
    work: UnitOfWork, card: str, matches: CardSize = CARD_SIZE, only: Sequence[int] = ()
) -> Reply[SuggestedCard]:
    advice = suggesting.suggest_card(work.view, find_card(work.view, card), matches)
    return _suggested(work.view, advice, only, suggesting.accept(work, advice, only))


@suggestion("card.suggest", accept=_book)
def suggest_card(
    view: View, card: str, matches: CardSize = CARD_SIZE, only: Sequence[int] = ()
) -> Reply[SuggestedCard]:
    """Propose matches to fill a card, with the reason for each."""
    return _suggested(view, suggesting.suggest_card(view, _to_fill(view, card), matches), only)


def _to_fill(view: View, name: str) -> Card:
    """A card after the view's day is out of its sight, so it is taken as announced, empty."""
    try:
        return find_card(view, name)
    except NotFound:
        if view.uncut is None:
            raise
        return replace(find_card(view.uncut, name), running_order=())


def _award(work: UnitOfWork, card: str, only: Sequence[str] = ()) -> Reply[list[XpSuggestion]]:
    played, only = played_card(work.view, card), _names(work.view, only)
    passed = passed_over(work.view, played, only)
    awards = award_suggested(work, played, only)
    return Reply(awards, suggestions_document(played, awards, passed, awarded=True, only=only))


@suggestion("xp.suggest", accept=_award)
def suggest_awards(view: View, card: str, only: Sequence[str] = ()) -> Reply[list[XpSuggestion]]:
    """Propose XP for a card, within the book's advice of 1 for every two matches."""
    played, only = played_card(view, card), _names(view, only)
    awards, passed = suggested_for(view, played, only), passed_over(view, played, only)
    return Reply(awards, suggestions_document(played, awards, passed, awarded=False, only=only))


def _names(view: View, typed: Sequence[str]) -> list[str]:
    return [find_wrestler(view, name).name for name in typed]
