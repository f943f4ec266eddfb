"""The office's front page: what there is to do."""

from league.remedies import steps_in
from league.reports.disputes import unanswered
from league.reports.office import cards_in_hand
from league.reports.status import StatusReport
from league.web.screens.forms import Form, reason
from league.web.screens.office.cards import card_row, new_card
from league.web.screens.parts import (
    Buttons,
    Link,
    Row,
    Rows,
    Screen,
    Section,
)
from league.web.screens.visits import Visit

_ROOMS = [
    Link("Cards", "gm/cards"),
    Link("Roster", "gm/roster"),
    Link("Titles", "gm/titles"),
    Link("Players", "gm/players"),
    Link("Import", "gm/import"),
    Link("History", "gm/history"),
]
_PLACES = {
    "card": "gm/cards/{card}",
    "match": "gm/matches/{match}",
    "promo": "gm/promos/{card}",
    "xp.suggest": "gm/cards/{card}#xp",
    "xp.ledger": "gm/wrestlers/{wrestler}#xp",
    "card.new": "gm/cards",
    "wrestler": "gm/roster",
    "title": "gm/titles",
    "history": "gm/history",
    "inbox": None,
    "dispute": None,
}
"""Where a remedy's command is run, by its name or first word. None is this very page."""


def office_screen(visit: Visit) -> Screen:
    status: StatusReport = visit.ask("status")
    inbox = [
        Row(item.summary, [f"From {item.player}. {item.progress}"], f"gm/inbox/{item.id}")
        for item in visit.ask("inbox.list")
    ]
    disputes = [
        Row(
            dispute.billing or "A match that is now off the card",
            [", ".join(filter(None, (f"From {dispute.by}", dispute.place)))],
            f"gm/matches/{dispute.match}" if dispute.billing else "",
            quote=dispute.words,
            actions=[] if dispute.billing else [dismissal(dispute.id)],
        )
        for dispute in unanswered(visit.view)
    ]
    places = ((text, _place_for(visit, text)) for text in status.attention)
    to_do = [Row(text, to=to) for text, to in places if to is not None]
    if len(visit.ask("player.list")) == 1:
        to_do.insert(0, Row("Nobody else can sign in yet: invite your players.", to="gm/players"))
    cards = Rows([card_row(card) for card in cards_in_hand(visit.view)])
    return Screen(
        "The GM",
        "The office",
        [
            Buttons(_ROOMS),
            Section("Inbox", [Rows(inbox)]),
            Section("Disputes", [Rows(disputes)]),
            Section("To do", [Rows(to_do, "" if inbox or disputes else "Nothing needs you.")]),
            Section("Cards", [cards, new_card(visit)]),
        ],
    )


def dismissal(dispute: str) -> Form:
    answer = reason("Your answer", "Everyone will see it on the match's page.")
    return Form("dispute.close", "Dismiss the dispute", [answer], {"id": dispute}, folded="Dismiss")


def _place_for(visit: Visit, text: str) -> str | None:
    for step in steps_in(text):
        for key in (step.command or "", (step.command or "").partition(".")[0]):
            if key in _PLACES:
                place, known = _PLACES[key], {"card": "", "match": "", **step.parameters}
                if place and "{wrestler}" in place:
                    known["wrestler"] = visit.ask("wrestler.show", name=known["name"]).id
                return place and place.format_map(known)
    return ""
