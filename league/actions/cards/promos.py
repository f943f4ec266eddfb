"""Promos: setting a card's deadline, sending one in, scoring it, and putting it on the card."""

from dataclasses import replace

from league import clock
from league.actions.cards.segments import add_segment, drop_segment, edit_segment
from league.actions.consequences.promo_effects import ScoreEffects
from league.actions.unit_of_work import UnitOfWork
from league.errors import Code, LeagueError, NotFound
from league.formats.deadlines import read_deadline
from league.names import MAX_REASON, clean_text, name_key, word_key
from league.projections.cards import CARDS, SEGMENTS, find_card, matches_on
from league.projections.inbox import item_or_none
from league.projections.promos import (
    CardPromo,
    are_revealed,
    are_scores_secret,
    is_taking_promos,
    promos_on,
)
from league.projections.view import View
from league.projections.wrestlers import find_wrestler
from league.projections.xp import standing_awards
from league.promotion.cards import Card, Segment
from league.promotion.inbox import InboxItem, ItemState, Promo
from league.promotion.promos import LONGEST_PROMO, TOP_SCORE, Deadline, DeadlineSet, PromoScored
from league.promotion.roster import Wrestler
from league.remedies import do, see
from league.reports.promos import promo_report, promo_round, why_too_late
from league.store.inbox import Inbox


def set_deadline(work: UnitOfWork, card: Card, typed: str, reason: str | None = None) -> Card:
    """Set when a card's promos are due. `now` closes it to them, and `none` sets no deadline."""
    words = {"none": None, "now": Deadline(clock.now(), "UTC")}
    try:
        deadline = words[key] if (key := word_key(typed)) in words else read_deadline(typed)
    except LeagueError as error:
        error.field = "deadline"
        raise
    work.open(f"Set the deadline of {card.name} to {deadline or 'none'}", reason)
    if str(deadline) == str(card.deadline):
        return card
    were_read = are_revealed(work.view, card) and promos_on(work.view, card)
    work.record(DeadlineSet(card.id, deadline))
    card = work.view[CARDS][card.id]
    if deadline and key != "now" and deadline.at <= clock.now():
        work.notice(f"{deadline} has passed, so {card.name} takes no more promos.")
    if were_read and not are_revealed(work.view, card):
        work.notice("The promos are hidden again, but players may have read them.")
    return card


def submit(work: UnitOfWork, name: str, card_name: str, text: str) -> str:
    """Send in a wrestler's promo, in place of any earlier one for the card. Gives its id."""
    view, inbox = work.view, Inbox(work.log)
    wrestler, card = find_wrestler(view, name), find_card(view, card_name)
    earlier = next((p for p in promos_on(view, card) if p.wrestler.id == wrestler.id), None)
    check_open(view, card, earlier)
    promo = Promo(card.id, wrestler.id, clean_text(text, "promo", LONGEST_PROMO))
    work.wrote_beside_the_log = True
    player = wrestler.player or work.actor
    if earlier is None or earlier.item is None:
        return inbox.add(player, promo).id
    work.notice(f"It replaces the promo that {wrestler.name} had sent.")
    inbox.put(InboxItem(earlier.item.number, player, clock.now(), promo))
    return earlier.id


def check_open(view: View, card: Card, sent: CardPromo | None) -> None:
    """Refuse to take, change or give back a promo when it is too late."""
    if message := why_too_late(view, card.id):
        hint: str = "send one for a card that is still to come."
        if card.deadline and are_revealed(view, card):
            hint = do("move the deadline", "card.edit", card=card.id, deadline=...) + "."
        raise LeagueError(message, hint, Code.WRONG_STATE, field="card")
    if sent and (message := promo_report(card, sent).why_fixed):
        raise LeagueError(message, "ask the GM to decline it first.", Code.WRONG_STATE)


def score(work: UnitOfWork, identifier: str, points: int) -> str:
    card, promo = _standing_promo(work.view, identifier)
    if not 0 <= points <= TOP_SCORE:
        hint = f"give a whole number from 0 to {TOP_SCORE}."
        raise LeagueError(f"A promo can't score {points}.", hint, field="points")
    work.open(f"Scored {promo.wrestler.name}'s promo for {card.name}: {points} of {TOP_SCORE}")
    is_public = promo.segment or promo.wrestler.id in card.scores
    if promo.item and not is_public and are_scores_secret(work.view, card):
        _keep(work, promo.item, points)
        work.notice("Other players won't see the score until the deadline.")
    elif points != card.scores.get(promo.wrestler.id):
        work.record(PromoScored(card.id, promo.wrestler.id, points))
    if promo.score is None and is_taking_promos(work.view, card):
        work.notice(f"{card.name} is still taking promos, but this one can no longer be changed.")
    return promo.id


def _keep(work: UnitOfWork, item: InboxItem, points: int | None) -> None:
    """Store a promo in the inbox, with the score that is to wait there."""
    assert isinstance(item.content, Promo)
    work.wrote_beside_the_log = True
    Inbox(work.log).put(replace(item, content=replace(item.content, score=points)))


def air(work: UnitOfWork, identifier: str, title: str | None, after: str | None) -> Segment:
    """Put a promo in the running order, once it may be public."""
    card, promo = _standing_promo(work.view, identifier)
    name = promo.wrestler.name_on(card.date)
    if promo.segment:
        hint = do("move it", "match.move", match=promo.segment.id, after=...) + "."
        raise LeagueError(f"{name}'s promo is on the card already.", hint, Code.NO_CHANGE)
    if not promo_round(work.view, card.id).may_air(promo_report(card, promo)):
        until = card.deadline or "the first bell"
        raise LeagueError(
            f"The promos are secret until {until}, and the running order is public.",
            "wait, or " + do("end the wait", "card.edit", card=card.id, deadline="now") + ".",
            Code.WRONG_STATE,
            field="id",
        )
    segment = put_on_the_card(work, card.id, promo.wrestler, promo.text, title, after)
    if promo.score != card.scores.get(promo.wrestler.id):
        work.record(PromoScored(card.id, promo.wrestler.id, promo.score))
    return segment


def put_on_the_card(
    work: UnitOfWork,
    card_id: str,
    wrestler: Wrestler,
    text: str,
    title: str | None = None,
    after: str | None = None,
) -> Segment:
    """Add a promo as a segment, by default just before its wrestler's match."""
    card = work.view[CARDS][card_id]
    name = wrestler.name_on(card.date)
    own = (m.id for m in matches_on(work.view, card) if wrestler.id in m.booking.wrestlers)
    if after is None and (match := next(own, None)):
        after = card.item_before(match)
    work.open(f"Put {name}'s promo on {card.name}")
    title = title or f"{name} speaks"
    return add_segment(work, card.id, title, [wrestler.id], text, after, promo=True)


def decline(work: UnitOfWork, identifier: str, reason: str) -> None:
    """Hide a promo from all but its player, take its words off the card, and clear its score."""
    card, promo = _standing_promo(work.view, identifier)
    work.open(f"Declined {promo.wrestler.name}'s promo for {card.name}")
    effects = ScoreEffects.of(work.view, card)  # the inbox keeps no earlier state to compare with
    if promo.segment:
        # XP that was given for the segment needs it to stay, but not its words.
        if standing_awards(work.view, [promo.segment.id]):
            edit_segment(work, promo.segment.id, None, (), "")
        else:
            drop_segment(work, promo.segment.id)
    if promo.wrestler.id in card.scores:
        work.record(PromoScored(card.id, promo.wrestler.id, None))
    if promo.item:
        answer = clean_text(reason, "reason", MAX_REASON)
        _keep(work, replace(promo.item, state=ItemState.DECLINED, answer=answer), None)
    for notice in effects.changes(work.view):
        work.notice(notice)


def find_promo(view: View, identifier: str) -> tuple[Card, CardPromo]:
    """A promo by its own id, or its segment's."""
    item, segment = item_or_none(view, identifier), view[SEGMENTS].get(name_key(identifier))
    held = item.held_for if item else segment and segment.card
    if held and (card := view[CARDS].get(held)):
        for promo in promos_on(view, card):
            if promo.id == item.id if item else promo.segment == segment:
                return card, promo
    hint = "give an id such as i1: " + see("the card's promos", "promo.list", card=...) + "."
    raise NotFound(f'There is no promo "{identifier[:80]}".', hint, field="id")


def _standing_promo(view: View, identifier: str) -> tuple[Card, CardPromo]:
    card, promo = find_promo(view, identifier)
    if promo.is_declined:
        hint = f"have {promo.wrestler.name}'s sent in again."
        raise LeagueError("That promo was declined.", hint, Code.WRONG_STATE, field="id")
    return card, promo
