"""Cards and their matches as a printed programme sets them out."""

from datetime import date
from typing import NamedTuple

from league.projections.cards import CARDS, cards_between, cards_by_year, is_match, latest_cards
from league.projections.corrections import corrections_to
from league.projections.matches import MATCHES, billing
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.projections.xp import standing_awards
from league.promotion.cards import Card
from league.promotion.matches import Match, MatchBooked
from league.promotion.xp import XpEntry
from league.reports.cards import CardReport, card_report
from league.reports.disputes import DisputeReport, disputes_of
from league.reports.history.corrections import CorrectionMade, corrections_made
from league.reports.matches import MatchReport, match_report
from league.reports.play.seals import SealReport, seal_report
from league.reports.play.takes import TakeInBrief
from league.reports.stories.shows import Script, script_of
from league.store.codec import decode
from league.store.log import of_type

_LATEST_CARDS = 26


class Results(NamedTuple):
    """Some cards with their last matches, newest first, and the `years` that have their own."""

    cards: list[tuple[Card, MatchReport | None]]
    years: list[int]
    year: int | None


class CardProgramme(NamedTuple):
    """A card, its seal, and the XP that it earned each wrestler under their name of the day."""

    card: CardReport
    awards: list[tuple[str, XpEntry]]
    seal: SealReport
    script: Script


class MatchOnCard(NamedTuple):
    """A match and its card, with the ids of the matches on either side of it."""

    match: MatchReport
    card: Card
    before: str | None
    after: str | None
    corrections: list[CorrectionMade]
    disputes: list[DisputeReport]


class OffTheCard(NamedTuple):
    """A match that was booked and is no longer. Its `card` may have gone too."""

    card: Card | None


def results(view: View, year: int | None = None) -> Results:
    """The cards of a year, or else the latest."""
    if year:
        cards = cards_between(view, date(year, 1, 1), date(year, 12, 31))
    else:
        cards = latest_cards(view, _LATEST_CARDS)
    listed = [(card, _main_event(view, card)) for card in reversed(cards)]
    return Results(listed, years_of_results(view), year)


def years_of_results(view: View) -> list[int]:
    """The years that have cards, if those are more than the latest."""
    counts = cards_by_year(view)
    return sorted(counts) if sum(counts.values()) > _LATEST_CARDS else []


def _main_event(view: View, card: Card) -> MatchReport | None:
    last = next(filter(is_match, reversed(card.running_order)), None)
    return match_report(view, view[MATCHES][last]) if last else None


def card_programme(view: View, card: Card) -> CardProgramme:
    awards = [
        (view[WRESTLERS][award.wrestler].name_on(card.date), award)
        for award in standing_awards(view, [card.id, *card.running_order])
    ]
    report = card_report(view, card)
    return CardProgramme(report, awards, seal_report(view.log, card), script_of(view, card, report))


def match_on_card(view: View, match: Match) -> MatchOnCard:
    card = view[CARDS][match.card]
    order = [None, *filter(is_match, card.running_order), None]
    place = order.index(match.id)
    made = corrections_made(view, corrections_to(view, match.id))
    return MatchOnCard(
        match_report(view, match),
        card,
        order[place - 1],
        order[place + 1],
        made,
        disputes_of(view, match.id),
    )


def off_the_card(view: View, identifier: str) -> OffTheCard | None:
    """What is left to say of an id that is no match's, if it ever was."""
    for booked in map(decode, view.log.stream(identifier, of_type(MatchBooked.TYPE))):
        assert isinstance(booked, MatchBooked)
        return OffTheCard(view[CARDS].get(booked.card))
    return None


def take_in_brief(view: View, match: Match, number: int) -> TakeInBrief:
    current = number == match.take
    playing = match.playing and current
    disputes = tuple(one for one in disputes_of(view, match.id) if one.take == number)
    return TakeInBrief(
        match.id, number, billing(view, match), playing, match.card, current, disputes
    )
