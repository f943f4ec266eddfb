"""A card's promos, drawn together from the inbox, the scores and the running order."""

from typing import NamedTuple

from league import clock
from league.projections.cards import matches_on, segments_on
from league.projections.inbox import has_inbox
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.promotion.absences import Status
from league.promotion.cards import Card, Segment
from league.promotion.inbox import InboxItem, ItemState, Promo
from league.promotion.roster import Wrestler
from league.store.inbox import Inbox


class CardPromo(NamedTuple):
    """A wrestler's promo. `segment` is its place in the running order, if it has one.

    After a restore, one that is in the running order has no `item`, as an export has no inbox.
    """

    id: str
    wrestler: Wrestler
    text: str
    score: int | None
    segment: Segment | None
    item: InboxItem | None = None

    @property
    def is_declined(self) -> bool:
        """Declining takes its score away, so with that undone it stands again."""
        return bool(self.item and self.item.state is ItemState.DECLINED and self.score is None)


def promos_on(view: View, card: Card) -> list[CardPromo]:
    """Each wrestler's, in the order that they came in."""
    aired = {
        s.wrestlers[0]: s for s in segments_on(view, card) if s.promo and s.wrestlers and s.text
    }
    promos: dict[str, CardPromo] = {}
    for item in Inbox(view.log).held_for(card.id):
        sent, stands = item.content, item.state is not ItemState.WITHDRAWN
        if stands and isinstance(sent, Promo) and (who := view[WRESTLERS].get(sent.wrestler)):
            if who.id in promos and item.state is ItemState.DECLINED:
                continue  # a merge has left them with two
            score = card.scores.get(who.id, sent.score)
            promos[who.id] = CardPromo(item.id, who, sent.text, score, None, item)
    for wrestler, segment in aired.items():
        own = promos.get(wrestler)
        promos[wrestler] = CardPromo(
            own.id if own else segment.id,
            view[WRESTLERS][wrestler],
            segment.text,
            card.scores.get(wrestler),
            segment,
            own.item if own and not own.is_declined else None,
        )
    return list(promos.values())


def scores_on(view: View, card: Card) -> dict[str, int]:
    """By wrestler, with those that wait in the inbox."""
    promos = promos_on(view, card) if has_inbox(view) else ()
    return {p.wrestler.id: p.score for p in promos if p.score is not None} | card.scores


def are_scores_secret(view: View, card: Card) -> bool:
    """With no deadline they never are, since an edge must be public before the bell."""
    return bool(card.deadline) and is_taking_promos(view, card)


def are_revealed(view: View, card: Card) -> bool:
    """Whether players may read each other's: from the deadline or, with none, the first bell."""
    if card.deadline:
        return clock.now() >= card.deadline.at
    return any(match.status != "booked" for match in matches_on(view, card))


def is_taking_promos(view: View, card: Card) -> bool:
    matches = matches_on(view, card)
    is_over = bool(matches) and all(match.verdict or match.void for match in matches)
    return not (is_over or are_revealed(view, card))


def yet_to_send(view: View, card: Card) -> list[Wrestler]:
    """The players' wrestlers on a card who have no promo. While none is booked, all who are fit."""
    booked = {w for match in matches_on(view, card) for w in match.booking.wrestlers}
    sent = {promo.wrestler.id for promo in promos_on(view, card) if not promo.is_declined}
    return [
        wrestler
        for wrestler in view[WRESTLERS].all()
        if wrestler.player and wrestler.id not in sent
        if wrestler.id in booked
        or (not booked and wrestler.spell_on(card.date).status is Status.ACTIVE)
    ]
