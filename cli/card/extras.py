"""What `league card show --with` adds to a card."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from league.formats.document import Block, Heading, Line
from league.names import look_up
from league.projections.cards import all_cards
from league.projections.view import View
from league.promotion.cards import Card
from league.reports.cards import CardReport, card_document, card_report
from league.reports.seasons.standings import Standing, standings_document, table_called
from league.reports.xp import LedgerEntry, awards_document, awards_on

from ..printing.joining import joined
from ..printing.output import Output

Extra = tuple[object, Sequence[Block]]
"""What a part adds to the JSON, and to the text."""


@dataclass(frozen=True, slots=True)
class _Standings:
    standings: list[Standing]


@dataclass(frozen=True, slots=True)
class _Xp:
    xp: list[LedgerEntry]


@dataclass(frozen=True, slots=True)
class _Next:
    next: CardReport | None


def with_extras(view: View, card: Card, words: Iterable[str]) -> Output:
    report = card_report(view, card)
    values: list[object] = [report]
    document = card_document(report)
    for part in dict.fromkeys(look_up("part of a card's report", word, _PARTS) for word in words):
        value, blocks = part(view, card)
        values.append(value)
        document = replace(document, blocks=[*document.blocks, *blocks])
    return Output(joined(*values), document)


def _standings(view: View, card: Card) -> Extra:
    heading, rows = table_called(view, None, None, all_time=False, teams=False)
    return _Standings(rows), standings_document(rows, heading).blocks


def _xp(view: View, card: Card) -> Extra:
    awards = awards_on(view, card)
    return _Xp(awards), [Heading("XP"), *awards_document(awards).blocks]


def _next(view: View, card: Card) -> Extra:
    cards = all_cards(view)
    if card == cards[-1]:
        return _Next(None), [Heading("Next"), Line("No later card is announced.", "quiet")]
    report = card_report(view, cards[cards.index(card) + 1])
    return _Next(report), card_document(report).blocks


_PARTS = {"standings": _standings, "xp": _xp, "next": _next}
