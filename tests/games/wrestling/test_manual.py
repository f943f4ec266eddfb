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
from league.games.wrestling.styles import STYLES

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


def test_the_manual_has_every_style():
    assert [s.name for s in STYLES.values() if f"| {s.name} | {s.about} |" not in MANUAL] == []


@pytest.mark.parametrize("rule", HOUSE_RULES, ids=lambda rule: rule.key)
def test_a_house_rule_has_the_manuals_default_and_range(rule):
    if isinstance(rule.default, bool):
        assert f"| `{rule.key}` | {'on' if rule.default else 'off'} | |" in MANUAL
    else:
        assert f"| `{rule.key}` | {rule.default} | {rule.low} to {rule.high} |" in MANUAL
