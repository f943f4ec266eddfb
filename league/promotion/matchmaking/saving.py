"""Which of the matches that are booked on later cards are saved for them."""

import datetime as dt
from collections import defaultdict
from collections.abc import Iterable, Sequence

from league.names import word_key
from league.promotion.cards import Card
from league.promotion.matches import Match

SAVED_FOR_DAYS = 91
"""A quarter of a year: the build to a card that is further off has yet to begin."""

_WEEK = 7
_REGULAR_GAPS = (_WEEK, 2 * _WEEK)


def saved_matches(today: dt.date, later: Iterable[Match], cards: Sequence[Card]) -> list[Match]:
    """Those that are worth the wait: on a big card, for a belt, or no more than a week off."""
    regular = _regular_shows(cards)
    return [
        match
        for match in later
        if (wait := (match.date - today).days) <= SAVED_FOR_DAYS
        and (wait <= _WEEK or match.booking.titles or match.card not in regular)
    ]


def _regular_shows(cards: Sequence[Card]) -> set[str]:
    """The cards of each weekly or fortnightly show, whose names differ only in their numbers."""
    shows: dict[str, list[Card]] = defaultdict(list)
    for card in cards:
        shows["".join(filter(str.isalpha, word_key(card.name)))].append(card)
    return {card.id for run in shows.values() if _is_regular(run) for card in run}


def _is_regular(run: Sequence[Card]) -> bool:
    days = {card.date.toordinal() for card in run}
    return any(day + gap in days for day in days for gap in _REGULAR_GAPS)
