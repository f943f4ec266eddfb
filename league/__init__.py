"""League: a campaign and league manager for tabletop wrestling.

What this module exports is the public API, described in docs/python.md. The rest is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from league.errors import BadFile, LeagueError, NotFound, StoreError

if TYPE_CHECKING:
    from league.api import League

__all__ = ["BadFile", "League", "LeagueError", "NotFound", "StoreError"]


def __getattr__(name: str) -> object:
    # Imported on first use, as every command passes through here and few need all of it.
    if name == "League":
        return import_module("league.api").League
    raise AttributeError(f"module 'league' has no attribute {name!r}")
