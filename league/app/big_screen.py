"""A card as the room follows it: the match in the ring, what has been, and what is next."""

from dataclasses import dataclass

from league.app.live import LiveMatch
from league.app.live_cards import next_on_card, segments_behind
from league.app.ringside import Ringside, ringside
from league.projections.cards import CARDS, find_card, matches_on, next_card
from league.projections.matches import matches_that_are
from league.projections.view import View
from league.promotion.cards import Card
from league.reports.cards import SegmentReport
from league.reports.matches import MatchReport, match_report


@dataclass(frozen=True, slots=True)
class BigScreen:
    """A card as it stands. `featured` is the match last played in, which stays up till another."""

    card: Card
    featured: Ringside | None
    matches: list[MatchReport]
    next: MatchReport | SegmentReport | None


def big_screen(view: View, card: str) -> BigScreen:
    found = find_card(view, card)
    matches = matches_on(view, found)
    begun = [match for match in matches if match.playing]
    begun = begun or [match for match in matches if match.verdict and match.take]
    takes = (logged for match in begun[-8:] if (logged := LiveMatch(match.id).latest(view)))
    latest = max(takes, key=lambda logged: logged.request, default=None)
    passed = segments_behind(view, found.id) | {match.id for match in begun}
    return BigScreen(
        found,
        ringside(view, latest.contest) if latest else None,
        [match_report(view, match) for match in matches],
        next_on_card(view, found.id, passed),
    )


def tonights_card(view: View) -> Card:
    """The card that is being played, or else the next, or else the last."""
    if playing := matches_that_are(view, "in_progress"):
        return view[CARDS][playing[-1].card]
    return next_card(view) or find_card(view, "last")
