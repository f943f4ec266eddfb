"""Cards, their matches, and the dice of every take."""

from league.projections.cards import CARDS, all_cards, is_match
from league.projections.matches import MATCHES, billing
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.projections.xp import awards_for
from league.promotion.cards import Card
from league.promotion.matches import Match
from league.reports.cards import card_report
from league.reports.matches import match_report
from league.reports.play.seals import seal_report
from league.web.page import Folder, Page
from league.web.pages.play import account_of, dice_page, take_called, takes_in


def results(view: View) -> Page:
    """Each card with its main event."""
    cards = []
    for card in reversed(all_cards(view)):
        last = next(filter(is_match, reversed(card.running_order)), None)
        cards.append((card, match_report(view, view[MATCHES][last]) if last else None))
    return Page("results.html", {"cards": cards})


def _card(view: View, card: Card) -> Page:
    report = card_report(view, card)
    awards = [
        (view[WRESTLERS][award.wrestler].name_on(card.date), award)
        for award in awards_for(view, [card.id, *card.running_order])
        if not award.reversed
    ]
    live = any(match.status in ("booked", "in_progress") for match in report.matches)
    shows = {"card": report, "awards": awards, "seal": seal_report(view.log, card)}
    return Page("card.html", shows, live=live)


def _match(view: View, match: Match) -> Page:
    card = view[CARDS][match.card]
    order = [None, *filter(is_match, card.running_order), None]
    place = order.index(match.id)
    shows = {
        "match": match_report(view, match),
        "card": card,
        "before": order[place - 1],
        "after": order[place + 1],
    }
    live = match.status in ("booked", "in_progress")
    return Page("match.html", shows, account_of(view, match.id, match.take), live)


def _dice(view: View, take: tuple[Match, int]) -> Page:
    match, number = take
    back = f"matches/{match.id}.html"
    sealed_with = (match.id, match.card)
    return dice_page(view, sealed_with, number, billing(view, match), back, match.playing)


CARD_PAGES = Folder(
    lambda view: {card.id: card for card in view[CARDS].all()},
    _card,
    lambda view, stem: view[CARDS].get(stem),
)
MATCH_PAGES = Folder(
    lambda view: {match.id: match for match in view[MATCHES].all()},
    _match,
    lambda view, stem: view[MATCHES].get(stem),
)
DICE_PAGES = Folder(
    lambda view: takes_in(view, MATCHES), _dice, lambda view, stem: take_called(view, MATCHES, stem)
)
