"""Every module that declares a projection."""

from importlib import import_module
from typing import Any

from league.projections.projection import PROJECTIONS, Projection

SHAPE = 160770163
"""A digest of every table and document. When one changes, a test fails and gives the new digest."""
FOLDING = 1
"""Raise it when the same facts would fold into other documents of the same shape."""
VERSION = SHAPE + FOLDING
"""A league whose tables are of another version rebuilds them on opening."""

INTERLOCKING = (
    "settings",
    "wrestlers",
    "teams",
    "matches",
    "cards",
    "titles",
    "lineages",
    "xp",
    "identities",
    "seasons",
    "tournaments",
    "moves",
    "feuds",
    "seals",
)
"""Any write may reach these."""

SEPARATE = {"bowl": "league.bowl.projections"}
"""Only their own commands, which import them, and rebuilds need these."""


def load(modules: tuple[str, ...] = (*INTERLOCKING, *SEPARATE)) -> list[Projection[Any]]:
    for module in modules:
        import_module(SEPARATE.get(module) or f"league.projections.{module}")
    return PROJECTIONS
