"""What players send the GM: new wrestlers, changes of character and challenges."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import fields
from typing import Any

from league.actions.inbox import deciding, submitting
from league.actions.roster.characters import CharacterEdit
from league.actions.roster.naming import check_distinct, free_name
from league.actions.roster.sheets import new_sheet
from league.actions.simulations.forecast import set_up_forecast
from league.actions.unit_of_work import UnitOfWork
from league.app.commands.roster import SheetForm
from league.app.done import Done
from league.app.queries.roster import the_wrestler
from league.app.replies import Reply, said
from league.app.use_cases import Owners, command, query
from league.formats.document import Document
from league.games.wrestling.sheet import Attribute
from league.principals import Role
from league.projections.accounts import account_or_none
from league.projections.inbox import find_item, item_or_none
from league.projections.view import View
from league.promotion.inbox import Challenge, InboxItem, ItemState, NewWrestler
from league.reports.inbox import (
    ItemReport,
    inbox_document,
    inbox_reports,
    item_document,
    item_report,
)
from league.reports.simulations.forecast import Forecast, forecast_document

_ON_THE_SHEET = ("name", *Attribute, "finishers", "styles", "moves")
_IN_THE_CHARACTER = ("name", *(field.name for field in fields(CharacterEdit) if field.init))


def _told(done: Done, item: InboxItem) -> Reply[ItemReport]:
    report = item_report(done.view, item)
    return said(report, f"{done.summary or report.summary}. {report.progress}")


def _the_sender(view: View, given: Mapping[str, Any]) -> Collection[str]:
    item = item_or_none(view, given["id"])
    return [account.id] if item and (account := account_or_none(view, item.player)) else []


def _the_challenged(view: View, given: Mapping[str, Any]) -> Collection[str]:
    item = item_or_none(view, given["id"])
    return [item.content.opponent] if item and isinstance(item.content, Challenge) else []


@query("wrestler.forecast", Role.PLAYER)
def forecast(view: View, name: str, sheet: SheetForm) -> Callable[[], Reply[Forecast]]:
    """Try a new sheet against the roster, by playing many matches. Nothing is recorded."""
    check_distinct(view, name := free_name(view, name), "name")
    run = set_up_forecast(view, name, new_sheet(view, name, sheet.edit()))
    return lambda: Reply(report := run.play(), forecast_document(report))


@command("wrestler.submit", _told, owners=Owners(_ON_THE_SHEET, previews=True))
def submit(work: UnitOfWork, name: str, sheet: SheetForm, player: str | None = None) -> InboxItem:
    """Send a new wrestler to the GM's inbox."""
    return submitting.submit_wrestler(work, name, sheet.edit(), player)


@command("wrestler.propose", _told, owners=Owners(_IN_THE_CHARACTER, the_wrestler, previews=True))
def propose(work: UnitOfWork, name: str, character: CharacterEdit) -> InboxItem:
    """Send a change of character, or a portrait, to the GM's inbox."""
    return submitting.propose_character(work, name, character)


@command(
    "challenge.new",
    _told,
    owners=Owners(("name", "opponent", "title", "text"), the_wrestler, previews=True),
)
def challenge(
    work: UnitOfWork, name: str, opponent: str, title: str | None = None, text: str | None = None
) -> InboxItem:
    """Challenge another wrestler. Their player answers, and the GM books it."""
    return submitting.challenge(work, name, opponent, title, text)


@command("challenge.accept", _told, owners=Owners(("id",), _the_challenged))
def accept_challenge(work: UnitOfWork, id: str) -> InboxItem:
    """Agree to a challenge, for the wrestler who was challenged."""
    return submitting.answer_challenge(work, id, agree=True)


@command("challenge.decline", _told, owners=Owners(("id", "reason"), _the_challenged))
def decline_challenge(work: UnitOfWork, id: str, reason: str | None = None) -> InboxItem:
    """Turn a challenge down, for the wrestler who was challenged."""
    return submitting.answer_challenge(work, id, agree=False, reason=reason)


@command("inbox.withdraw", _told, owners=Owners(("id",), _the_sender))
def withdraw(work: UnitOfWork, id: str) -> InboxItem:
    """Take something back, for the player who sent it."""
    return submitting.withdraw(work, id)


@command("inbox.accept", _told)
def accept(work: UnitOfWork, id: str, card: str | None = None, force: bool = False) -> InboxItem:
    """Carry out what a player has sent. Undoing it puts it back in the inbox."""
    return deciding.accept(work, id, card, force)


@command("inbox.decline", _told)
def decline(work: UnitOfWork, id: str, reason: str) -> InboxItem:
    """Turn something down. Its player sees the reason, and nothing goes in the log."""
    return deciding.decline(work, id, reason)


@query("inbox.list", beside_the_log=True)
def list_items(view: View, all: bool = False) -> Reply[list[ItemReport]]:
    """List what players have sent, and is waiting."""
    items = inbox_reports(view, settled_too=all)
    return Reply(items, inbox_document(items))


@query("inbox.show", beside_the_log=True)
def show(view: View, id: str) -> Reply[ItemReport] | Callable[[], Reply[ItemReport]]:
    """Show one thing in the inbox. A new wrestler is tried against the roster."""
    item = find_item(view, id)
    report = item_report(view, item)
    document = item_document(report)
    if item.state is not ItemState.WAITING or not isinstance(item.content, NewWrestler):
        return Reply(report, document)
    run = set_up_forecast(view, item.content.name, item.content.sheet)
    return lambda: Reply(
        report, Document([*document.blocks, *forecast_document(run.play()).blocks])
    )
