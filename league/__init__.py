"""League: a campaign and league manager for tabletop wrestling.

The names in `__all__` are the whole public API, described in docs/python.md. Every module under
`league`, and all of `league_cli`, is private and may change in any release.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from league.errors import BadFile, FateUnknown, LeagueError, NotFound, StoreError

__all__ = [
    "Audit",
    "BadFile",
    "CardReport",
    "CommandResult",
    "Correction",
    "FateUnknown",
    "League",
    "LeagueError",
    "Ledger",
    "LedgerEntry",
    "MatchReport",
    "NotFound",
    "RosterChanges",
    "Standing",
    "StoreError",
    "TitleHistory",
    "Verification",
    "WrestlerReport",
]

if TYPE_CHECKING:
    from league.api import League
    from league.app.replies import CommandResult
    from league.reports.backups.verification import Verification
    from league.reports.cards import CardReport
    from league.reports.changes import Correction
    from league.reports.matches import MatchReport
    from league.reports.play.audit import Audit
    from league.reports.roster.wrestlers import RosterChanges, WrestlerReport
    from league.reports.seasons.standings import Standing
    from league.reports.titles import TitleHistory
    from league.reports.xp import Ledger, LedgerEntry
else:
    # Imported on first use, as every command passes through here and few need all of it.

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'league' has no attribute {name!r}")
        return getattr(import_module("league.api"), name)

    def __dir__() -> list[str]:
        return __all__
