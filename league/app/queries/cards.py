"""Cards."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, make_dataclass, replace
from functools import cache

from league.app.replies import Reply, combined
from league.app.use_cases import query
from league.formats.document import Document, Heading, Line
from league.names import look_up
from league.principals import Role
from league.progress import tracked
from league.projections.cards import all_cards, card_after, find_card
from league.projections.view import View
from league.promotion.cards import Card
from league.reports.cards import CardReport, card_document, card_report, cards_document
from league.reports.seasons.standings import Standing, standings_document, table_called
from league.reports.xp import LedgerEntry, awards_document, awards_on


def card_reply(view: View, card: Card) -> Reply[CardReport]:
    report = card_report(view, card)
    return Reply(report, card_document(report))


@query("card.show", Role.VISITOR)
def show(view: View, card: str, with_: str = "", story: bool = False) -> Reply[CardReport]:
    """Show a card's running order and results, or tell it as a show."""
    found = find_card(view, card)
    usual = card_reply(view, found)
    words = filter(str.strip, with_.split(","))
    parts = dict.fromkeys(look_up("part of a card's report", word, _PARTS) for word in words)
    if not (parts or story):
        return usual
    replies: list[Reply[object]] = [usual]
    if story:  # it takes the place of the running order, and ends with the next card
        replies = [replace(usual, document=Document([])), _story(view, found, usual.report)]
        parts.pop(_next, None)
    replies += (part(view, found) for part in parts)
    reports = [reply.report for reply in replies]
    blocks = [block for reply in replies for block in reply.document.blocks]
    report = combined(_card_with(*map(type, reports[1:])), *reports)
    return Reply(report, replace(usual.document, blocks=blocks))


@query("card.list", Role.VISITOR)
def list_cards(view: View) -> Reply[Iterator[CardReport]]:
    """List the cards."""
    reports = [card_report(view, card) for card in tracked(all_cards(view), "Reading")]
    return Reply(iter(reports), cards_document(reports))


@dataclass(frozen=True)
class _Standings:
    standings: list[Standing]


@dataclass(frozen=True)
class _Xp:
    xp: list[LedgerEntry]


@dataclass(frozen=True)
class _Next:
    next: CardReport | None


@cache
def _card_with(*parts: type) -> type[CardReport]:
    """A card's report has the keys of only those parts that were asked for."""
    return make_dataclass("CardReport", [], bases=(*reversed(parts), CardReport), frozen=True)


def _standings(view: View, card: Card) -> Reply[_Standings]:
    heading, rows = table_called(view, None, None, all_time=False, teams=False)
    return Reply(_Standings(rows), standings_document(rows, heading))


def _xp(view: View, card: Card) -> Reply[_Xp]:
    awards = awards_on(view, card)
    return Reply(_Xp(awards), Document([Heading("XP"), *awards_document(awards).blocks]))


def _next(view: View, card: Card) -> Reply[_Next]:
    if (later := card_after(view, card)) is None:
        none = Line("No later card is announced.", "quiet")
        return Reply(_Next(None), Document([Heading("Next"), none]))
    following = card_reply(view, later)
    return Reply(_Next(following.report), following.document)


def _story(view: View, card: Card, report: CardReport) -> Reply[object]:
    # Imported here, as few calls need the storyteller.
    from league.reports.stories.shows import Told, script_of, tell_show
    from league.reports.stories.text import show_document

    script = script_of(view, card, report)
    told = tell_show(view, script)
    return Reply(Told(told, script.next), show_document(script, told))


_PARTS: dict[str, Callable[[View, Card], Reply[object]]] = {
    "standings": _standings,
    "xp": _xp,
    "next": _next,
}
