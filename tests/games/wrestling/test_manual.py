"""The manual names everything that a GM can type."""

from dataclasses import fields
from pathlib import Path

import pytest

from league.games.wrestling.house import HOUSE_RULES
from league.games.wrestling.lineup import Parts
from league.games.wrestling.match_types import MATCH_TYPES
from league.games.wrestling.moves.catalog import MOVES
from league.games.wrestling.orders import ORDERS
from league.games.wrestling.rulings import FORMS

DOCS = Path(__file__).parents[3] / "docs"
MANUAL = "".join((DOCS / page).read_text("utf-8") for page in ("wrestling.md", "match-types.md"))


@pytest.mark.parametrize(
    "words",
    [
        list(MOVES),
        list(FORMS),
        [rule.key for rule in HOUSE_RULES],
        [word for order in ORDERS.values() for word in (order.key, *order.values)],
        [kind.name for kind in MATCH_TYPES],
        [part.name for part in fields(Parts)],
    ],
)
def test_the_manual_has_every_word(words):
    assert [word for word in words if f"`{word}" not in MANUAL] == []
