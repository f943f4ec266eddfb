"""Checks on an item of a card's running order, whether a match or a segment."""

from league.errors import Code, LeagueError
from league.names import name_key
from league.projections.view import View
from league.projections.xp import standing_awards
from league.promotion.cards import (
    START,
    Card,
)
from league.remedies import do


def check_no_xp(view: View, occasion: str) -> None:
    if awards := [award.id for award in standing_awards(view, [occasion])]:
        message = f"XP was awarded for {occasion}: {', '.join(awards)}."
        hint = do("take it back first", "xp.revoke") + "."
        raise LeagueError(message, hint, Code.WRONG_STATE, value=occasion)


def place_on(card: Card, after: str) -> str:
    if (key := name_key(after)) == START or key in card.running_order:
        return key
    hint = f"name one of {', '.join((*card.running_order, START))}."
    raise LeagueError(f'"{after}" is not on {card.name}.', hint, Code.NOT_FOUND, field="after")
