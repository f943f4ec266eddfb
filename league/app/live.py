"""What front ends need of live play between its writes, as they import no action."""

from league.actions.play.contests import Contest
from league.actions.play.live import MovedOn, last_answer
from league.actions.play.live_cards import seed_for
from league.actions.play.live_matches import LiveMatch
from league.actions.play.seating import EVERYONE, FOR_EVERYONE, When

__all__ = [
    "EVERYONE",
    "FOR_EVERYONE",
    "Contest",
    "LiveMatch",
    "MovedOn",
    "When",
    "last_answer",
    "seed_for",
]
