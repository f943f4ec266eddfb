"""Refusals: what League says when it will not do something, and how to put it right."""

from collections.abc import Iterable
from dataclasses import dataclass


class LeagueError(Exception):
    """A request was refused and, unless this is `FateUnknown`, nothing was written."""

    def __init__(self, message: str, hint: str) -> None:
        super().__init__(message, hint)
        self.message = message
        self.hint = hint

    def __str__(self) -> str:
        return self.message


class NotFound(LeagueError):
    """Nothing in the league has that name or id."""


class NearMiss(NotFound):
    """Its hint has the names that are like it."""


class StoreError(LeagueError):
    """The database could not be opened, read or written."""


class FateUnknown(StoreError):
    """The database failed as a change was being saved. All of it is there, or none."""


@dataclass(frozen=True, slots=True)
class Problem:
    """One fault in a file. `line` is None when it concerns the whole file."""

    source: str
    line: int | None
    message: str
    hint: str

    def __str__(self) -> str:
        place = self.source if self.line is None else f"{self.source}:{self.line}"
        return f"{place}: {self.message}"


class BadFile(LeagueError):
    """Every fault in a file at once, so that one round of editing fixes it."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(problems, key=lambda problem: problem.line or 0)
        super().__init__("\n".join(map(str, self.problems)), self.problems[0].hint)
