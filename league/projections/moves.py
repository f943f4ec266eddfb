"""Moving a card or a match, and all that is dated by it."""

from dataclasses import replace
from datetime import date

from league.projections.cards import CARDS, cards_between, is_match, matches_on, restamp
from league.projections.matches import MATCHES
from league.projections.titles import redate_decrees
from league.projections.tournaments import redate_tournaments
from league.projections.view import View, fold
from league.projections.xp import redate_awards
from league.promotion.cards import Card, CardEdited, CardReordered, placed


def _move(view: View, card: Card, when: date, slot: int, keep_stakes: bool) -> None:
    counted = [match.id for match in matches_on(view, card) if match.stakes_verdict]
    restamp(view, card.moved(when, slot, counted if keep_stakes else ()))


@fold
def _edited(view: View, fact: CardEdited) -> None:
    card = view[CARDS][fact.card]
    view[CARDS].put(card := replace(card, name=fact.name or card.name))
    when = fact.date or card.date
    if fact.date:
        _move(view, card, when, card.slot, fact.keep_stakes)
        redate_awards(view, (card.id, *card.running_order), when)
        redate_decrees(view, {match.id: match.stakes_date for match in matches_on(view, card)})
        redate_tournaments(view, card)
    if fact.after:
        same_day = cards_between(view, when, when)
        order = placed(tuple(other.id for other in same_day), card.id, fact.after)
        for identifier, slot in zip(order, (other.slot for other in same_day), strict=True):
            _move(view, view[CARDS][identifier], when, slot, fact.keep_stakes)


@fold
def _reordered(view: View, fact: CardReordered) -> None:
    keep = fact.keep_stakes and is_match(fact.item) and view[MATCHES][fact.item].stakes_verdict
    restamp(view, view[CARDS][fact.card].with_item(fact.item, fact.after, bool(keep)))
