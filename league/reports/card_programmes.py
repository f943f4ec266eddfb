"""Cards and their matches as a printed programme sets them out."""

from collections.abc import Iterator
from typing import NamedTuple

from league.projections.cards import CARDS, all_cards, is_match
from league.projections.matches import MATCHES, billing
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.projections.xp import standing_awards
from league.promotion.cards import Card
from league.promotion.matches import Match
from league.promotion.xp import XpEntry
from league.reports.cards import CardReport, card_report
from league.reports.matches import MatchReport, match_report
from league.reports.play.seals import SealReport, seal_report
from league.reports.play.takes import TakeInBrief


class CardProgramme(NamedTuple):
    """A card, its seal, and the XP that it earned each wrestler under their name of the day."""

    card: CardReport
    awards: list[tuple[str, XpEntry]]
    seal: SealReport


class MatchOnCard(NamedTuple):
    """A match and its card, with the ids of the matches on either side of it."""

    match: MatchReport
    card: Card
    before: str | None
    after: str | None


def main_events(view: View) -> Iterator[tuple[Card, MatchReport | None]]:
    """Each card with its last match, newest first."""
    for card in reversed(all_cards(view)):
        last = next(filter(is_match, reversed(card.running_order)), None)
        yield card, match_report(view, view[MATCHES][last]) if last else None


def card_programme(view: View, card: Card) -> CardProgramme:
    awards = [
        (view[WRESTLERS][award.wrestler].name_on(card.date), award)
        for award in standing_awards(view, [card.id, *card.running_order])
    ]
    return CardProgramme(card_report(view, card), awards, seal_report(view.log, card))


def match_on_card(view: View, match: Match) -> MatchOnCard:
    card = view[CARDS][match.card]
    order = [None, *filter(is_match, card.running_order), None]
    place = order.index(match.id)
    return MatchOnCard(match_report(view, match), card, order[place - 1], order[place + 1])


def take_in_brief(view: View, match: Match, number: int) -> TakeInBrief:
    return TakeInBrief(match.id, number, billing(view, match), match.playing, match.card)
