"""Making and arranging cards."""

import datetime as dt
import re
from collections.abc import Iterator, Sequence

from league.actions.cards.running_order import check_no_xp, place_on
from league.actions.cards.segments import drop_segment
from league.actions.unit_of_work import UnitOfWork
from league.errors import Code, LeagueError
from league.names import clean_name, name_key
from league.projections.cards import (
    CARDS,
    LONG_BREAK,
    SEGMENTS,
    cards_called,
    find_card,
    is_match,
    last_card,
)
from league.projections.matches import MATCHES, billing, find_match
from league.projections.tournaments import BRACKETS, tournaments_on
from league.projections.view import View
from league.promotion.bracket import Fixture
from league.promotion.calendar import Day, day
from league.promotion.cards import (
    START,
    Card,
    CardAnnounced,
    CardCancelled,
    CardEdited,
    CardReordered,
)
from league.promotion.matches import Later, Match, MatchUnbooked
from league.remedies import do, mention, see


def new_card(work: UnitOfWork, name: str, date: dt.date) -> Card:
    name = _free_name(work.view, name, date)
    work.open(f"Announced {name}, {date}")
    _mention_odd_date(work, date)
    return announce(work, name, date)


def announce(work: UnitOfWork, name: str, date: dt.date) -> Card:
    work.record(CardAnnounced(identifier := work.new_id(CARDS, "c"), name, date))
    return work.view[CARDS][identifier]


def edit_card(
    work: UnitOfWork,
    card_name: str,
    *,
    name: str | None = None,
    date: Day = None,
    after: str | None = None,
    reason: str | None = None,
) -> Card:
    """Rename or move a card. `after` is another card of the same day, or `start`."""
    card = find_card(work.view, card_name)
    on_day, following = mention("a date", date=True), mention("a card to follow", after=True)
    if (name, date, after) == (None, None, None):
        others = mention("a name", name=True) + ", " + mention("a deadline", deadline=True)
        hint = "give " + others + ", " + on_day + " or " + following + "."
        raise LeagueError("There is nothing to change.", hint)
    new_name = _free_name(work.view, card.name if name is None else name, date or card.date, card)
    if after is not None and (after := name_key(after)) != START:
        other = find_card(work.view, after)
        if other.id == card.id or other.date != (date or card.date):
            raise LeagueError(
                f"{other.name} is not another card of the same day.",
                following + " orders the cards of one day; " + on_day + " moves a card to another.",
                field="after",
            )
        after = other.id
    work.open(f"Edited {card.name}: it is {new_name}, {date or card.date}", reason)
    edit = CardEdited(
        card.id,
        new_name if new_name != card.name else None,
        date if date != card.date else None,
        after,
        keep_stakes=work.later is Later.KEEP,
    )
    if edit.name or edit.date or edit.after:
        _record_in_turn(work, card, edit)
    return work.view[CARDS][card.id]


def cancel_card(work: UnitOfWork, card_name: str) -> None:
    card = find_card(work.view, card_name)
    work.open(f"Cancelled {card.name}")
    check_no_xp(work.view, card.id)
    for item in card.running_order:
        (unbook if is_match(item) else drop_segment)(work, item)
    work.record(CardCancelled(card.id))
    if card.running_order:
        work.notice(f"What was on {card.name} goes with it: {', '.join(card.running_order)}.")


def unbook(work: UnitOfWork, identifier: str) -> Match:
    match = find_match(work.view, identifier)
    if match.status != "booked":
        message = f"{match.id} has been played, or begun, so it stays on the card."
        hint: str = do("strike it out", "match.void", match=match.id, reason=...) + "."
        hint = "it is void, so it already counts for nothing." if match.void else hint
        if match.take is None:
            back = do("put it back to booked", "match.unrecord", match=match.id, reason=...)
            hint = back + " first." if match.void else back + " first, or " + hint
        raise LeagueError(message, hint, Code.WRONG_STATE, value=identifier)
    check_no_xp(work.view, match.id)
    work.open(f"Unbooked {match.id}, {billing(work.view, match)}")
    work.record(MatchUnbooked(match.id))
    return match


def move(work: UnitOfWork, item: str, after: str, reason: str | None = None) -> Card:
    """Put a match or segment straight after another on its card, or at the `start`."""
    view = work.view
    moved = view[SEGMENTS].get(item.lower()) or find_match(view, item)
    card = view[CARDS][moved.card]
    if (after := place_on(card, after)) == moved.id:
        raise LeagueError(
            f"{moved.id} can't come after itself.", "name another match, or `start`.", field="after"
        )
    work.open(f"Moved {moved.id} {'to the start' if after == START else f'after {after}'}", reason)
    _record_in_turn(work, card, CardReordered(card.id, moved.id, after, work.later is Later.KEEP))
    return view[CARDS][card.id]


def _mention_odd_date(work: UnitOfWork, date: dt.date) -> None:
    """Note a date that may be in the wrong year, which would upset the title histories."""
    last = last_card(work.view)
    mend = " If that is a slip, " + see("how to change its date", "card.edit", date=True) + "."
    if last and date < last.date:
        work.notice(f"{date} is before {last.name}, on {last.date}, so it goes in the past." + mend)
    elif last and date - last.date > LONG_BREAK:
        work.notice(f"{date} is over a year after {last.name}, on {last.date}." + mend)


def _record_in_turn(work: UnitOfWork, card: Card, move: CardEdited | CardReordered) -> None:
    """Refuse a move that puts a tournament's match before what decides who is in it."""
    already = set(_out_of_turn(work.view, card))
    work.record(move)
    if faults := [fault for fault in _out_of_turn(work.view, card) if fault not in already]:
        raise LeagueError(
            faults[0], "keep its rounds in order: move the other round first.", Code.ILLEGAL
        )


def _out_of_turn(view: View, card: Card) -> Iterator[str]:
    for tournament in tournaments_on(view, card):
        fixtures = view[BRACKETS][tournament.id].fixtures
        for fixture in fixtures:
            last = fixture.booked or (fixture.settled_by == "match" and fixture.played[-1])
            if last and _is_early(view, view[MATCHES][last], fixture, fixtures):
                yield f"In {tournament.name}, {last} would come before a round that it follows."


def _is_early(view: View, match: Match, own: Fixture, fixtures: Sequence[Fixture]) -> bool:
    """Whether a match comes before one that led to it. A block's rounds go in any order."""
    led_to_it = (
        view[MATCHES][earlier]
        for fixture in fixtures[: fixtures.index(own)]
        if own.stage != "block" and set(fixture.known) & set(own.known)
        for earlier in fixture.played
    )
    return match.stakes_date < day(own.date) or any(
        match.stakes_moment < earlier.stakes_moment for earlier in led_to_it
    )


def _free_name(view: View, name: str, date: dt.date, own: Card | None = None) -> str:
    name = clean_name(name, "card's name")
    if re.fullmatch(r"last|next|c\d+", name_key(name)):
        hint = "choose another name."
        raise LeagueError(
            f'"{name}" already means a card, so it can\'t name one.', hint, Code.TAKEN, field="name"
        )
    for other in cards_called(view, name):
        if other.date == date and other != own:
            message = f"There is already a card called {other.name} on {date} ({other.id})."
            hint = "book onto that one, or choose another name."
            raise LeagueError(message, hint, Code.TAKEN, field="name")
    return name
