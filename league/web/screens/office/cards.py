"""Cards: making one, filling it and running it."""

from collections.abc import Iterator
from typing import Any

from league.names import MAX_TEXT
from league.promotion.cards import Card
from league.reports.cards import CardReport, SegmentReport
from league.reports.matches import MatchReport
from league.reports.office import (
    cards_in_hand,
    earlier_cards,
    usual_date,
    wrestling_now,
)
from league.reports.phrasing import counted, partners
from league.web.rendering import day_in_words
from league.web.screens.forms import PREVIEW, Fieldset, Form, Input, options, reason
from league.web.screens.office.awards import card_xp
from league.web.screens.office.booking_inputs import booking_form
from league.web.screens.office.suggestions import suggested_matches
from league.web.screens.parts import OFFICE, Buttons, Link, Part, Row, Rows, Screen, Section
from league.web.screens.visits import Visit


def card_row(card: Card) -> Row:
    items = counted(len(card.running_order), "thing")
    return Row(card.name, [f"{day_in_words(card.date)}, with {items} on it"], f"gm/cards/{card.id}")


def new_card(visit: Visit, folded: str = "Make a card") -> Form:
    inputs = [
        Input("name", "Name", required=True, help="Such as Week 12, or Winter Brawl."),
        Input("date", "Date", "date", value=usual_date(visit.view), required=True),
    ]
    return Form("card.new", "Make the card", inputs, folded=folded, then="gm/cards/{id}")


def all_cards(visit: Visit) -> Screen:
    parts: list[Part] = [
        Rows([*map(card_row, cards_in_hand(visit.view))]),
        Section("A new card", [new_card(visit, folded="")]),
        Section("The year before", [Rows([*map(card_row, earlier_cards(visit.view))])]),
        Buttons([Link("The lines that shows are told in", "gm/commentary")]),
    ]
    return Screen("The office", "Cards", parts, OFFICE)


def one_card(visit: Visit, card: str) -> Screen:
    report: CardReport = visit.ask("card.show", card=card)
    to_play = [match for match in report.matches if match.status == "booked"]
    played = any(match.status != "booked" for match in report.matches)
    roll = Form(
        "card.run", f"Roll {counted(len(to_play), 'match', 'matches')}", (), {"card": report.id}
    )
    done = played and not to_play
    fill: list[Part] = [
        *suggested_matches(visit, report),
        Rows([*_challenges(visit, report)]),
        booking_form(visit, report.id, "Book a match" if done else ""),
        _segment_form(visit, report, None),
    ]
    sections = [Section("Add to the card", fill, "add"), card_xp(visit, report) if played else None]
    return Screen(
        day_in_words(report.date),
        report.name,
        [
            Section("Running order", [Rows([*_running_order(visit, report)], "Nothing yet.")]),
            Buttons(
                [
                    *([roll] if to_play else []),
                    *([Link("Play it live", f"me/ring/{to_play[0].id}")] if to_play else []),
                    Link("Promos", f"gm/promos/{report.id}"),
                    Link("Its page", f"cards/{report.id}.html"),
                ]
            ),
            *(reversed(sections) if done else sections),
            Section("The card itself", _upkeep(report, played)),
        ],
        OFFICE,
    )


def _running_order(visit: Visit, card: CardReport) -> Iterator[Row]:
    items: dict[str, MatchReport | SegmentReport] = {m.id: m for m in card.matches}
    items |= {segment.id: segment for segment in card.segments}
    order = card.running_order
    for place, item in enumerate(map(items.__getitem__, order)):
        # Up is after the one two above, and down is after the one below.
        afters = {"Move up": ("start", *order)[place - 1] if place else None}
        afters["Move down"] = next(iter(order[place + 1 :]), None)
        moves = [
            Form("match.move", label, fixed={"match": item.id, "after": after}, quiet=True)
            for label, after in afters.items()
            if after
        ]
        if isinstance(item, SegmentReport):
            drop = Form("segment.drop", "Drop", fixed={"segment": item.id}, quiet=True)
            actions = [*moves, drop, _segment_form(visit, card, item)]
            yield Row(
                item.title,
                [partners(item.wrestlers)],
                tag="Promo" if item.promo else "Segment",
                actions=actions,
            )
        else:
            tag = {"in_progress": "In the ring", "void": "Void"}.get(item.status, "")
            actions = moves if item.status == "booked" else []
            yield Row(item.line, item.titles, f"gm/matches/{item.id}", tag, actions=actions)


def _challenges(visit: Visit, card: CardReport) -> Iterator[Row]:
    for item in visit.ask("inbox.list"):
        if item.challenge:
            book = Form(
                "inbox.accept", "Book it", fixed={"id": item.id, "card": card.id}, quiet=True
            )
            yield Row(item.summary, [item.progress], actions=[book])


def _segment_form(visit: Visit, card: CardReport, old: SegmentReport | None) -> Form:
    cast = old.wrestlers if old else ()
    names = options(dict.fromkeys([*cast, *wrestling_now(visit.view)]))
    inputs: list[Input | Fieldset] = [
        Input("title", "Title", value=old and old.title, required=True),
        Input("text", "What happens", "lines", value=old and old.text, limits=(1, MAX_TEXT)),
        Fieldset("Who is in it", [Input("with_", "Wrestlers", "checks", names, cast)], folded=True),
    ]
    if old:
        return Form("segment.edit", "Save", inputs, {"segment": old.id}, _emptied_too, "Edit")
    return Form("segment.new", "Add the segment", inputs, {"card": card.id}, folded="Add a segment")


def _emptied_too(values: dict[str, Any]) -> dict[str, Any]:
    return {"text": "", "with_": ["none"]} | values


def _upkeep(card: CardReport, played: bool) -> list[Part]:
    inputs = [
        Input("name", "Name", value=card.name, required=True),
        Input("date", "Date", "date", value=card.date, required=True),
        reason(required=False),
    ]
    preview = PREVIEW if played else ""
    edit = Form(
        "card.edit", "Save", inputs, {"card": card.id}, folded="Rename or move it", preview=preview
    )
    cancel = Form(
        "card.cancel", "Call it off", (), {"card": card.id}, folded="Call it off", then="gm"
    )
    return [edit, None if played else cancel]
