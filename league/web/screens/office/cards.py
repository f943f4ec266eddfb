"""Cards: making one, filling it, running it, and giving out its XP."""

import math
import re
from collections.abc import Iterator
from typing import Any

from league.errors import LeagueError
from league.names import MAX_TEXT
from league.promotion.cards import Card
from league.promotion.matchmaking import CARD_SIZE
from league.reports.card_suggestions import SuggestedCard, no_place_for
from league.reports.cards import CardReport, SegmentReport
from league.reports.matches import MatchReport
from league.reports.office import (
    cards_in_hand,
    earlier_cards,
    rules_for_sheets,
    usual_date,
    wrestling_now,
)
from league.reports.phrasing import counted, partners
from league.reports.xp import LedgerEntry
from league.reports.xp_suggestions import XpSuggestion
from league.web.rendering import in_words
from league.web.screens.forms import Fieldset, Form, Input, Option, options, reason
from league.web.screens.office.awards import award_form, entry_row
from league.web.screens.office.booking_inputs import booking_form
from league.web.screens.parts import OFFICE, Buttons, Link, Part, Row, Rows, Screen, Section, Visit


def card_row(card: Card) -> Row:
    items = counted(len(card.running_order), "thing")
    return Row(card.name, [f"{in_words(card.date)}, with {items} on it"], f"gm/cards/{card.id}")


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
    roll = Form("card.run", f"Roll {counted(len(to_play), 'match', 'matches')}", (), _of(report))
    done = played and not to_play
    fill: list[Part] = [
        *_suggestions(visit, report),
        Rows([*_challenges(visit, report)]),
        booking_form(visit, report.id, "Book a match" if done else ""),
        _segment_form(visit, report, None),
    ]
    sections = [Section("Add to the card", fill, "add"), _xp(visit, report) if played else None]
    return Screen(
        in_words(report.date),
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


def _of(card: CardReport) -> dict[str, object]:
    return {"card": card.id}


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


def _suggestions(visit: Visit, card: CardReport) -> list[Part]:
    def ask_for(label: str, size: int) -> Link:
        return Link(label, f"gm/cards/{card.id}?suggest={size}#add")

    booked = sum(match.status != "void" for match in card.matches)
    usual = max(CARD_SIZE, booked + 1)
    if "suggest" not in visit.query:
        return [Buttons([ask_for("Suggest matches", usual)])]
    asked = visit.query["suggest"]
    size = int(asked) if re.fullmatch("[0-9]{1,2}", asked) else usual
    if size <= booked:  # they have just been booked
        return [Buttons([ask_for("Suggest more matches", usual)])]
    advice: SuggestedCard = visit.ask("card.suggest", card=card.id, matches=size)
    choices = [
        Option(str(match.number), ", for ".join((match.line, *match.titles)), match.reason)
        for match in advice.matches
    ]
    ticks = Input("only", "Suggested", "checks", choices, [choice.value for choice in choices])
    fixed = {**_of(card), "accept": True, "matches": size}
    shown = [choice.label for choice in choices]
    book = Form("card.suggest", "Book these", [ticks], fixed, _some_match, of=shown)
    left_off = [Row(no_place_for(advice))] if advice.players_left_out else []
    longer = size + max(math.ceil(len(advice.players_left_out) / 2), 1)
    return [
        book if choices else Rows([], "There is nothing to suggest."),
        Rows(left_off),
        Buttons([ask_for(f"Suggest a card of {longer}", longer)]) if choices else None,
    ]


def _some_match(values: dict[str, Any]) -> dict[str, Any]:
    if not values:  # to the command, naming none means all
        raise LeagueError("No match is ticked.", "tick those that you want.", field="only")
    return values


def _challenges(visit: Visit, card: CardReport) -> Iterator[Row]:
    for item in visit.ask("inbox.list"):
        if item.challenge:
            book = Form("inbox.accept", "Book it", fixed={"id": item.id, **_of(card)}, quiet=True)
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
    return Form("segment.new", "Add the segment", inputs, _of(card), folded="Add a segment")


def _emptied_too(values: dict[str, Any]) -> dict[str, Any]:
    return {"text": "", "with_": ["none"]} | values


def _xp(visit: Visit, card: CardReport) -> Section | None:
    if not rules_for_sheets(visit.view).xp:
        return None
    due: list[XpSuggestion] = []
    if any(match.result for match in card.matches):
        due = visit.ask("xp.suggest", card=card.id)
    choices = [Option(one.name, f"{one.name}, {one.points} XP", one.reason) for one in due]
    ticks = Input("only", "Suggested", "checks", choices, [one.name for one in due])
    suggested = Form("xp.suggest", "Award these", [ticks], {**_of(card), "accept": True}, _someone)
    given: list[LedgerEntry] = visit.ask("card.show", card=card.id, with_="xp").xp
    cast = [name for match in card.matches for side in match.sides for name in side]
    cast += [name for segment in card.segments for name in segment.wrestlers]
    rows = Rows([entry_row(entry) for entry in given])
    return Section("XP", [suggested if due else None, rows, award_form(cast, _of(card))], "xp")


def _someone(values: dict[str, Any]) -> dict[str, Any]:
    if not values:  # to the command, naming nobody means everybody
        raise LeagueError("Nobody is ticked.", "tick who is to have XP.", field="only")
    return values


def _upkeep(card: CardReport, played: bool) -> list[Part]:
    inputs = [
        Input("name", "Name", value=card.name, required=True),
        Input("date", "Date", "date", value=card.date, required=True),
        reason(required=False),
    ]
    preview = "See what would change" if played else ""
    edit = Form("card.edit", "Save", inputs, _of(card), folded="Rename or move it", preview=preview)
    cancel = Form("card.cancel", "Call it off", (), _of(card), folded="Call it off", then="gm")
    return [edit, None if played else cancel]
