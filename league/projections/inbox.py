"""Looking in the inbox. It is no projection, and is the same whatever moment a view shows."""

import re

from league.errors import NotFound
from league.projections.accounts import account_or_none
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.promotion.inbox import Angle, Challenge, InboxItem, ItemState
from league.remedies import see
from league.store import schema
from league.store.inbox import Inbox
from league.store.privileges import may_read


def has_inbox(view: View) -> bool:
    """Whether a report can draw on the inbox, which has no past and may be closed to this user."""
    return view.connection is view.log.connection and may_read(view.connection, schema.inbox)


def stored_item(view: View, identifier: str) -> InboxItem | None:
    typed = re.fullmatch(r"i([0-9]{1,9})", identifier.strip().lower())
    return Inbox(view.log).get(int(typed[1])) if typed else None


def item_or_none(view: View, identifier: str) -> InboxItem | None:
    """Something that a player sent."""
    item = stored_item(view, identifier)
    return None if item and isinstance(item.content, Angle) else item


def angles_for(view: View, match: str) -> dict[str, Angle]:
    """What the GM has planned, by id."""
    return {
        item.id: item.content
        for item in Inbox(view.log).held_for(match)
        if isinstance(item.content, Angle) and item.state is ItemState.WAITING
    }


def find_item(view: View, identifier: str) -> InboxItem:
    if item := item_or_none(view, identifier):
        return item
    hint = "give an id such as i1: " + see("the inbox", "inbox.list") + "."
    raise NotFound(f'There is no "{identifier[:80]}" in the inbox.', hint, value=identifier)


def agreed_challenges(view: View) -> dict[str, Challenge]:
    """By their ids, the challenges that both sides want and that are yet to be booked."""
    waiting = ((item.id, item.content) for item in Inbox(view.log).waiting())
    agreed = ((key, c) for key, c in waiting if isinstance(c, Challenge) and c.agreed)
    return {key: c for key, c in agreed if c.challenger != c.opponent}  # a merge can make them one


def awaited_player(view: View, challenge: Challenge) -> str | None:
    """Who has yet to answer a challenge. The GM answers for anyone whose player can't sign in."""
    opponent = view[WRESTLERS].get(challenge.opponent)
    account = account_or_none(view, opponent.player) if opponent else None
    return account.name if account and not (challenge.agreed or account.revoked) else None
