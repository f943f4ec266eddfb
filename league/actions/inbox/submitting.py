"""A player's side of the inbox: sending something in, answering a challenge, and taking back."""

from dataclasses import replace

from league.actions.cards import promos
from league.actions.roster.characters import CharacterEdit, checked_edit
from league.actions.roster.naming import check_distinct, free_name
from league.actions.roster.sheets import SheetEdit, new_sheet
from league.actions.unit_of_work import UnitOfWork
from league.errors import Code, LeagueError
from league.names import clean_name, clean_text, look_of, name_key
from league.projections.accounts import account_or_none
from league.projections.inbox import find_item
from league.projections.titles import find_title
from league.projections.wrestlers import find_wrestler
from league.promotion.absences import Status
from league.promotion.inbox import (
    LONGEST_MESSAGE,
    Challenge,
    InboxItem,
    ItemState,
    NewWrestler,
    Promo,
    Submission,
)
from league.store.inbox import Inbox

MOST_WAITING = 10


def submit_wrestler(work: UnitOfWork, name: str, edit: SheetEdit, player: str | None) -> InboxItem:
    name = free_name(work.view, name)
    check_distinct(work.view, name, "name")
    for new in (item.content for item in Inbox(work.log).waiting()):
        if isinstance(new, NewWrestler) and any(
            k(new.name) == k(name) for k in (name_key, look_of)
        ):
            message = f"A wrestler called {name} is already waiting for the GM."
            raise LeagueError(message, "choose another name.", Code.TAKEN, field="name")
    return _send(work, player or work.actor, NewWrestler(name, new_sheet(work.view, name, edit)))


def propose_character(work: UnitOfWork, name: str, edit: CharacterEdit) -> InboxItem:
    wrestler = find_wrestler(work.view, name)
    new = checked_edit(work.view, wrestler, edit, work.view.today)
    if not new.parts:
        message = f"That is {wrestler.name}'s character as it is."
        raise LeagueError(message, "change something in it.", Code.NO_CHANGE)
    if short_name := new.fields.get("short_name"):
        check_distinct(work.view, short_name, "short_name", wrestler)
    return _send(work, wrestler.player or work.actor, new)


def challenge(
    work: UnitOfWork, name: str, opponent: str, title: str | None, text: str | None
) -> InboxItem:
    view = work.view
    one, other = find_wrestler(view, name), find_wrestler(view, opponent)
    if one.id == other.id:
        message = f"{one.name} is the challenger."
        raise LeagueError(message, "name someone else.", Code.ILLEGAL, field="opponent")
    for field, wrestler in (("name", one), ("opponent", other)):
        if wrestler.spell_on(view.today).status is Status.RETIRED:
            message, hint = f"{wrestler.name} has retired.", "name someone who still wrestles."
            raise LeagueError(message, hint, Code.UNAVAILABLE, field=field)
    for item in Inbox(work.log).waiting():
        made = item.content
        if isinstance(made, Challenge) and {made.challenger, made.opponent} == {one.id, other.id}:
            message = f"There is already a challenge between {one.name} and {other.name}."
            raise LeagueError(message, "wait for its answer.", Code.NO_CHANGE, field="opponent")
    belt = find_title(view, title).id if title else None
    words = clean_text(text, "message", LONGEST_MESSAGE) if text else ""
    return _send(work, one.player or work.actor, Challenge(one.id, other.id, belt, words))


def answer_challenge(
    work: UnitOfWork, identifier: str, agree: bool, reason: str | None = None
) -> InboxItem:
    item = waiting_item(work, identifier)
    if not isinstance(item.content, Challenge):
        raise LeagueError(f"{item.id} is not a challenge.", "name one that is.", field="id")
    if agree:
        return put(work, replace(item, content=replace(item.content, agreed=True)))
    why = f": {clean_text(reason, 'reason', LONGEST_MESSAGE)}" if reason else "."
    answer = f"{work.actor} turned it down{why}"
    return put(work, replace(item, state=ItemState.DECLINED, answer=answer))


def withdraw(work: UnitOfWork, identifier: str) -> InboxItem:
    item = waiting_item(work, identifier)
    if isinstance(item.content, Promo):
        promos.check_open(work.view, *promos.find_promo(work.view, item.id))
    return put(work, replace(item, state=ItemState.WITHDRAWN))


def waiting_item(work: UnitOfWork, identifier: str) -> InboxItem:
    item = find_item(work.view, identifier)
    if item.state is not ItemState.WAITING:
        message, hint = f"That has already been {item.state}.", "there is nothing to do."
        raise LeagueError(message, hint, Code.WRONG_STATE, field="id")
    return item


def put(work: UnitOfWork, item: InboxItem) -> InboxItem:
    work.wrote_beside_the_log = True
    Inbox(work.log).put(item)
    return item


def _send(work: UnitOfWork, player: str, content: Submission) -> InboxItem:
    account, inbox = account_or_none(work.view, player), Inbox(work.log)
    player = account.name if account else clean_name(player, "player's name")
    if sum(item.player == player for item in inbox.waiting()) >= MOST_WAITING:
        message = f"{player} has {MOST_WAITING} things waiting for the GM, which is the limit."
        raise LeagueError(message, "withdraw one, or wait for an answer.", Code.WRONG_STATE)
    work.wrote_beside_the_log = True
    return inbox.add(player, content)
