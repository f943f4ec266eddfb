"""The latest shows, for a feed."""

import datetime as dt
from itertools import islice
from typing import NamedTuple
from uuid import NAMESPACE_URL, uuid5

from league.projections.cards import all_cards, matches_on
from league.projections.history import find_operation
from league.projections.view import View
from league.promotion.cards import Card
from league.reports.cards import card_report
from league.reports.history.versions import league_identity
from league.reports.stories.shows import Script, script_of
from league.store.log import in_streams

SHOWS = 10


class FeedEntry(NamedTuple):
    """`updated` is when the card, or anything on it, last changed by the real clock."""

    id: str
    updated: dt.datetime
    script: Script


class Feed(NamedTuple):
    id: str
    updated: dt.datetime
    entries: list[FeedEntry]


def feed(view: View) -> Feed:
    """The cards that are over, newest first."""
    league = league_identity(view)
    over = (card for card in reversed(all_cards(view)) if _is_over(view, card))
    entries = [
        FeedEntry(
            _urn(league, card.id),
            _last_change(view, card),
            script_of(view, card, card_report(view, card)),
        )
        for card in islice(over, SHOWS)
    ]
    founded = find_operation(view.log, 1).at
    return Feed(_urn(league), max((entry.updated for entry in entries), default=founded), entries)


def _is_over(view: View, card: Card) -> bool:
    return {match.status for match in matches_on(view, card)} - {"void"} == {"finished"}


def _last_change(view: View, card: Card) -> dt.datetime:
    (last,) = view.log.latest(1, in_streams([card.id, *card.running_order]))
    return find_operation(view.log, last.operation).at


def _urn(*parts: str) -> str:
    """An id that no rename or change of address alters."""
    return uuid5(NAMESPACE_URL, "league:" + "/".join(parts)).urn
