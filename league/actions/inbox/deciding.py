"""The GM's side of the inbox. Accepting does what the GM would have typed, in the player's name."""

from dataclasses import replace

from league.actions.cards import promos
from league.actions.cards.booking import Stipulations, book_sides
from league.actions.inbox.submitting import put, waiting_item
from league.actions.roster.characters import set_character
from league.actions.roster.sheets import SheetEdit
from league.actions.roster.wrestlers import Details, new_wrestler
from league.actions.unit_of_work import UnitOfWork
from league.errors import BadUsage, Code, LeagueError
from league.names import MAX_REASON, clean_text
from league.projections.cards import find_card
from league.projections.inbox import awaited_player
from league.projections.titles import TITLES
from league.projections.wrestlers import WRESTLERS
from league.promotion.inbox import Challenge, InboxItem, ItemState, NewCharacter, NewWrestler, Promo
from league.promotion.matches import Side
from league.remedies import do, mention


def accept(work: UnitOfWork, identifier: str, card: str | None, force: bool) -> InboxItem:
    item = waiting_item(work, identifier)
    if isinstance(item.content, Promo):
        promos.air(work, item.id, None, None)
        return item
    work.credit(item.player, f"Accepted by {work.actor}.")
    if card is not None and not isinstance(item.content, Challenge):
        hint = "leave out " + mention("the card", card=True) + "."
        raise BadUsage("Only a challenge goes on a card.", hint, field="card")
    match item.content:
        case NewWrestler(name, sheet):
            new_wrestler(work, name, SheetEdit.of(sheet), Details(item.player))
        case NewCharacter() as new:
            if (wrestler := work.view[WRESTLERS].get(new.wrestler)) is None:
                raise _outdated("That wrestler", item)
            work.open(f"Changed {wrestler.name}'s character")
            set_character(work, new, work.date(None))
        case Challenge() as challenge:
            _book(work, item, challenge, card or "next", force)
    return put(work, replace(item, state=ItemState.ACCEPTED, operation=work.operation))


def decline(work: UnitOfWork, identifier: str, reason: str) -> InboxItem:
    item, answer = waiting_item(work, identifier), clean_text(reason, "reason", MAX_REASON)
    if isinstance(item.content, Promo):
        promos.decline(work, item.id, answer)
        item = replace(item, content=replace(item.content, score=None))
    return put(work, replace(item, state=ItemState.DECLINED, answer=answer))


def _book(work: UnitOfWork, item: InboxItem, challenge: Challenge, card: str, force: bool) -> None:
    view, rivals = work.view, (challenge.challenger, challenge.opponent)
    belt = view[TITLES].get(challenge.title) if challenge.title else None
    if not all(map(view[WRESTLERS].get, rivals)) or (challenge.title and not belt):
        raise _outdated("A wrestler or a title in this challenge", item)
    if player := awaited_player(view, challenge):
        work.notice(f"{player} had not answered the challenge.")
    sides = [Side((wrestler,)) for wrestler in rivals]
    book_sides(work, find_card(view, card), sides, Stipulations([belt.name] if belt else ()), force)


def _outdated(subject: str, item: InboxItem) -> LeagueError:
    hint = do("decline it", "inbox.decline", id=item.id, reason=...) + "."
    return LeagueError(f"{subject} has since been undone.", hint, Code.WRONG_STATE)
