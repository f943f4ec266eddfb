"""A command line as a call of `execute`, and printing what comes of it."""

from dataclasses import dataclass
from typing import Any

import typer

from league.app import Database, Executed, execute, executing
from league.formats.paste import Format
from league.principals import Principal

from .parsing.shared import Shared
from .printing.output import print_outcome

MISMATCH = 3


@dataclass(frozen=True, slots=True)
class Invocation:
    """A use case's name and parameters, with the options that say where to run it and how."""

    name: str
    parameters: dict[str, Any]
    shared: Shared
    later: str | None = None
    dry_run: bool = False
    paste: Format | None = None
    spoilers: bool = False

    def __post_init__(self) -> None:
        if self.shared.json and self.paste:
            raise typer.BadParameter("give --json or --format, not both.")

    @property
    def how(self) -> dict[str, Any]:
        by = Principal.local(self.shared.actor)
        return {"by": by, "dry_run": self.dry_run, "later": self.later}

    def run(self, location: str | None = None) -> None:
        """Run it and print it, by default on the league that the shared options find."""
        league = location or self.shared.location
        with executing(league, self.name, self.parameters, **self.how) as outcome:
            self.print(outcome)
        if not getattr(outcome.report, "ok", True):
            raise typer.Exit(MISMATCH)

    def execute(self, league: Database | str) -> Executed:
        return execute(league, self.name, self.parameters, **self.how)

    def print(self, outcome: Executed) -> None:
        print_outcome(outcome, self.shared.json, self.paste, self.spoilers)
