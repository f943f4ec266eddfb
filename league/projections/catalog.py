"""Every module that declares a projection."""

from importlib import import_module
from typing import Any

from league.projections.projection import PROJECTIONS, Projection

VERSION = 1
"""Raise it when any projection's shape or fold changes: leagues then rebuild on opening."""

INTERLOCKING = (
    "settings",
    "wrestlers",
    "teams",
    "matches",
    "cards",
    "titles",
    "lineages",
    "ledgers",
    "identities",
    "seasons",
    "tournaments",
    "feuds",
    "seals",
)
"""Any write may reach these."""

SEPARATE = ("bowl",)
"""Only their own commands, which import them, and rebuilds need these."""


def load(modules: tuple[str, ...] = INTERLOCKING + SEPARATE) -> list[Projection[Any]]:
    for module in modules:
        import_module(f"league.projections.{module}")
    return PROJECTIONS
