"""A card that is being played: what comes next, its usual seats, and the XP at its end."""

from collections.abc import Container

from league.actions.play.live_matches import LiveMatch
from league.games.engine.play import Seats
from league.projections.cards import CARDS, SEGMENTS, find_card, is_match, matches_on
from league.projections.matches import MATCHES
from league.projections.settings import sheet_rules
from league.projections.view import View
from league.reports.cards import SegmentReport, segment_report
from league.reports.matches import MatchReport, match_report
from league.reports.xp import LedgerEntry, awards_on
from league.reports.xp_suggestions import XpSuggestion, passed_over, suggest_xp


def segments_behind(view: View, card: str) -> set[str]:
    """The segments that a table resuming a card has seen: those before a match that has begun."""
    found = find_card(view, card)
    begun = [match.id for match in matches_on(view, found) if match.status != "booked"]
    before = found.running_order[: found.running_order.index(begun[-1])] if begun else ()
    return {item for item in before if not is_match(item)}


def next_on_card(
    view: View, card: str, passed: Container[str]
) -> MatchReport | SegmentReport | None:
    """The first segment or unfinished match of a card that the table hasn't passed."""
    for item in find_card(view, card).running_order:
        if item in passed:
            continue
        if not is_match(item):
            return segment_report(view, view[SEGMENTS][item])
        if (match := view[MATCHES][item]).status in ("booked", "in_progress"):
            return match_report(view, match)
    return None


def xp_due(view: View, card: str) -> list[XpSuggestion] | None:
    """The XP suggested for a card, or None in a league that doesn't use XP."""
    found = find_card(view, card)
    return suggest_xp(view, found) if sheet_rules(view, found.date)["xp"] else None


def xp_withheld(view: View, card: str) -> list[str]:
    return passed_over(view, find_card(view, card))


def awards_for_card(view: View, card: str) -> list[LedgerEntry]:
    return awards_on(view, find_card(view, card))


def usual_seats(view: View, card: str) -> Seats:
    """Those that the card's latest match with people in it began with."""
    for match in reversed(matches_on(view, view[CARDS][card])):
        if logged := LiveMatch(match.id).latest(view):
            first = next(event for event in logged.take.events if isinstance(event, Seats))
            if not first.unattended:
                return first
    return Seats()
