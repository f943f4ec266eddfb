"""Awarding XP, as suggested for a card or by hand, and taking it back."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from league.app.live_cards import xp_withheld
from league.errors import LeagueError
from league.promotion.xp import MAX_AWARD
from league.reports.cards import CardReport
from league.reports.office import (
    rules_for_sheets,
)
from league.reports.xp import LedgerEntry
from league.reports.xp_suggestions import XpSuggestion
from league.web.screens.forms import Form, Input, Option, options, reason
from league.web.screens.parts import Row, Rows, Section
from league.web.screens.visits import Visit


def award_form(names: Iterable[str], fixed: Mapping[str, object]) -> Form:
    """An award by hand. With no `names` to choose from, `fixed` says whose it is."""
    inputs = [
        Input("points", "XP", "number", value=1, required=True, limits=(1, MAX_AWARD)),
        reason("What for"),
    ]
    if choices := options(dict.fromkeys(names)):
        inputs.insert(0, Input("names", "To", "checks", choices, help="With none, to them all."))
    return Form("xp.award", "Award it", inputs, fixed, folded="Award XP by hand")


def entry_row(entry: LedgerEntry) -> Row:
    row = Row(f"{entry.name}, {entry.points:+} XP", [entry.reason])
    if entry.reversed:
        return replace(row, details=[entry.reason, entry.reversed], tag="Taken back")
    command, label = (
        ("xp.revoke", "Take it back") if entry.points > 0 else ("xp.refund", "Refund it")
    )
    return replace(
        row, actions=[Form(command, label, [reason()], {"entry": entry.id}, folded=label)]
    )


def card_xp(visit: Visit, card: CardReport) -> Section | None:
    if not rules_for_sheets(visit.view).xp:
        return None
    due: list[XpSuggestion] = []
    withheld: list[str] = []
    if any(match.result for match in card.matches):
        due, withheld = visit.ask("xp.suggest", card=card.id), xp_withheld(visit.view, card.id)
    choices = [Option(one.name, f"{one.name}, {one.points} XP", one.reason) for one in due]
    ticks = Input("only", "Suggested", "checks", choices, [one.name for one in due])
    suggested = Form(
        "xp.suggest", "Award these", [ticks], {"card": card.id, "accept": True}, _someone
    )
    given: list[LedgerEntry] = visit.ask("card.show", card=card.id, with_="xp").xp
    cast = [name for match in card.matches for side in match.sides for name in side]
    cast += [name for segment in card.segments for name in segment.wrestlers]
    rows = Rows([entry_row(entry) for entry in given])
    return Section(
        "XP",
        [suggested if due else None, *withheld, rows, award_form(cast, {"card": card.id})],
        "xp",
    )


def _someone(values: dict[str, Any]) -> dict[str, Any]:
    if not values:  # to the command, naming nobody means everybody
        raise LeagueError("Nobody is ticked.", "tick who is to have XP.", field="only")
    return values
