"""Every module that declares a projection."""

from importlib import import_module
from typing import Any

from league.projections.projection import PROJECTIONS, Projection
from league.projections.view import Derived

SHAPE = 67907362
"""A digest of every table and document. When one changes, a test fails and gives the new digest."""
FOLDING = 2
"""Raise it when the same facts would fold into other documents of the same shape."""
VERSION = SHAPE + FOLDING
"""A league whose tables are of another version rebuilds them on opening."""

INTERLOCKING = (
    "settings",
    "wrestlers",
    "teams",
    "matches",
    "cards",
    "edges",
    "write_ups",
    "titles",
    "lineages",
    "xp",
    "identities",
    "seasons",
    "tournaments",
    "moves",
    "feuds",
    "seals",
    "accounts",
    "disputes",
    "corrections",
)
"""The modules that any write may reach."""

SEPARATE = {"bowl": "league.bowl.projections"}
"""The modules that only rebuilds need, and their own commands, which import them."""


def load(modules: tuple[str, ...] = (*INTERLOCKING, *SEPARATE)) -> list[Projection[Any]]:
    """Declare the projections, their tables, facts and folds. After all are, none is added."""
    for module in modules:
        import_module(SEPARATE.get(module) or f"league.projections.{module}")
    return list(PROJECTIONS)


def folded() -> list[Projection[Any]]:
    """Every projection that facts are folded into. The rest follow from these."""
    return [projection for projection in load() if not isinstance(projection, Derived)]
