"""The matches that are suggested for a card, to tick and book."""

import math
import re
from contextlib import suppress
from typing import Any

from league.errors import LeagueError
from league.promotion.matchmaking import CARD_SIZE
from league.reports.card_suggestions import SuggestedCard, no_place_for
from league.reports.cards import CardReport
from league.web.screens.forms import Form, Input, Option
from league.web.screens.parts import Buttons, Link, Part, Row, Rows
from league.web.screens.visits import Visit


def suggested_matches(visit: Visit, card: CardReport) -> list[Part]:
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
    fixed = {"card": card.id, "accept": True, "matches": size}
    shown = [choice.label for choice in choices]
    book = Form("card.suggest", "Book these", [ticks], fixed, _some_match, of=shown)
    left_off = [Row(no_place_for(advice))] if advice.players_left_out else []
    longer = suggested = booked + len(choices)
    if suggested == size and not visit.only_forms:  # else there were no more to be had
        wanted = size + max(math.ceil(len(advice.players_left_out) / 2), 1)
        with suppress(LeagueError):  # no card may be so long
            longer = booked + len(visit.ask("card.suggest", card=card.id, matches=wanted).matches)
    return [
        book if choices else Rows([], "There is nothing to suggest."),
        Rows(left_off),
        Buttons([ask_for(f"Suggest a card of {longer}", longer)]) if longer > suggested else None,
    ]


def _some_match(values: dict[str, Any]) -> dict[str, Any]:
    if not values:  # to the command, naming none means all
        raise LeagueError("No match is ticked.", "tick those that you want.", field="only")
    return values
