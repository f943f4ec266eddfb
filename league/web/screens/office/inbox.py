"""One thing from the inbox, and the GM's answer to it."""

from league.reports.inbox import ItemReport, item_document, item_in_inbox, proposed_portrait
from league.reports.office import cards_to_book
from league.web.screens.forms import ANYWAY, Form, Input, Option, reason
from league.web.screens.parts import OFFICE, Buttons, Link, Part, Screen, Section, Template
from league.web.screens.visits import Visit, untitled


def inbox_item(visit: Visit, item: str) -> Screen:
    report = item_in_inbox(visit.view, item)
    if visit.only_forms or report.character:
        told = untitled(item_document(report, above_portrait=True))
    else:
        told = visit.tell("inbox.show", id=item)
    title = f"A change to {report.character.wrestler}" if report.character else report.summary
    answers = [_acceptance(visit, report), _refusal(report)] if report.status == "waiting" else []
    sent = proposed_portrait(visit.view, item)
    portrait = Template("portrait.html", {"sent": sent}) if sent else None
    return Screen("Inbox", title, [told, portrait, Section("Your answer", answers)], OFFICE)


def _acceptance(visit: Visit, item: ItemReport) -> Part:
    if item.wrestler:
        return Form("inbox.accept", "Put them on the roster", fixed={"id": item.id}, then="gm")
    if not item.challenge:
        return Form("inbox.accept", "Accept it", fixed={"id": item.id}, then="gm")
    if not (cards := cards_to_book(visit.view)):
        return Buttons([Link("Make a card to book it on", "gm/cards")])
    choices = [Option(*card) for card in cards.items()]
    coming = visit.ask("status").next_card
    inputs = [
        Input("card", "On the card", "menu", choices, coming.id if coming else [*cards][-1]),
        ANYWAY,
    ]
    return Form("inbox.accept", "Book it", inputs, {"id": item.id}, then="gm")


def _refusal(item: ItemReport) -> Form:
    why = reason(help=f"Only {item.player} sees it.")
    return Form("inbox.decline", "Decline it", [why], {"id": item.id}, folded="Decline", then="gm")
