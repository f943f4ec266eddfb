"""What a front end asks between the writes of a live fight."""

from league.bowl.actions.cards import card_at, holders_at
from league.bowl.actions.fights import LiveFight

__all__ = ["LiveFight", "card_at", "holders_at"]
