"""What a front end asks between the writes of a live fight."""

from league.bowl.actions.cards import whose_hand
from league.bowl.actions.fights import LiveFight
from league.bowl.projections.almanac import almanac_of
from league.bowl.reports.hands import card_called
from league.bowl.rules.campaign.almanac import PlayingCard
from league.projections.view import View

__all__ = ["LiveFight", "card_in_almanac", "whose_hand"]


def card_in_almanac(view: View, name: str) -> PlayingCard:
    return card_called(almanac_of(view), name)
