"""Refusals: what League says when it will not do something, and how to put it right."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

_PARTICULAR = re.compile(r'".*"|\d+')


class Code(StrEnum):
    """The kinds of refusal. Programs compare these words, so never change one."""

    USAGE = "usage"  # a parameter is missing, unknown, of the wrong type, or clashes with another
    INVALID = "invalid"  # a value can't be read, or is out of range
    NOT_FOUND = "not_found"
    AMBIGUOUS = "ambiguous"
    TAKEN = "taken"  # the name or the place is in use
    ILLEGAL = "illegal"  # the game's rules or the house's forbid it
    CANT_AFFORD = "cant_afford"
    WRONG_STATE = "wrong_state"  # too early or too late, as for a match that is over
    NO_CHANGE = "no_change"  # it is already so
    UNAVAILABLE = "unavailable"  # a wrestler is away, or on the card already
    HAS_DEPENDENTS = "has_dependents"
    STALE = "stale"  # the question that was answered is no longer being asked
    NOT_SIGNED_IN = "not_signed_in"
    FORBIDDEN = "forbidden"
    TOO_LARGE = "too_large"
    TOO_MANY = "too_many"  # too often in a minute, or too many at once
    BAD_FILE = "bad_file"
    BUSY = "busy"  # another writer has the league, so try again
    STORE = "store"
    FATE_UNKNOWN = "fate_unknown"


class LeagueError(Exception):
    """A request was refused and, unless this is `FateUnknown`, nothing was written.

    `field` is the parameter at fault. Code that doesn't know the parameter's name gives the faulty
    `value`, and `execute` finds the parameter that held it. A `hint` that names a command is a
    `Remedy`.
    """

    code: Code = Code.INVALID

    def __init__(
        self,
        message: str,
        hint: str,
        code: Code | None = None,
        *,
        field: str | None = None,
        value: object = None,
    ) -> None:
        super().__init__(message, hint)
        self.message, self.hint = message, hint
        self.code, self.field, self._value = code or self.code, field, value

    def __str__(self) -> str:
        return self.message

    def reworded(self, message: str | None = None, hint: str | None = None) -> Self:
        """This refusal, put in other words by a caller that knows more of the story."""
        self.message, self.hint = self.args = message or self.message, hint or self.hint
        return self

    def blame(self, parameters: Mapping[str, object]) -> None:
        """Set `field` to the one of these parameters that is at fault, or None if unclear."""
        if self.field in parameters:
            return
        holders = (
            [name for name, given in parameters.items() if any(map(holds, _items(given)))]
            for holds in (self._is, self._is_within)
        )
        found = next(filter(None, holders), []) if self._value is not None else []
        self.field = found[0] if len(found) == 1 else None

    def _is(self, item: object) -> bool:
        return type(item) is type(self._value) and item == self._value

    def _is_within(self, item: object) -> bool:
        return isinstance(item, str) and isinstance(self._value, str) and self._value in item


def _items(given: object) -> Sequence[object]:
    return given if isinstance(given, list | tuple) else [given]


class BadUsage(LeagueError):
    """The parameters are wrong in themselves, whatever the league holds."""

    code = Code.USAGE


class NotSignedIn(LeagueError):
    """Nobody is known to be asking: the link, sign-in or token is missing or no good."""

    code = Code.NOT_SIGNED_IN


class Forbidden(LeagueError):
    """Whoever is asking may not do this."""

    code = Code.FORBIDDEN


class NotFound(LeagueError):
    """Nothing in the league has that name or id."""

    code = Code.NOT_FOUND


class NearMiss(NotFound):
    """A name that isn't known, with the names that are like it in the hint."""


class StoreError(LeagueError):
    """The database could not be opened, read or written."""

    code = Code.STORE


class FateUnknown(StoreError):
    """The database failed as a change was being saved. All of it is there, or none."""

    code = Code.FATE_UNKNOWN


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

    code = Code.BAD_FILE
    can_set_aside = False
    """Whether each fault is one row's own, so that the other rows could be imported."""
    next_try = ""
    """The call that would get further, as a `Remedy`, if the faults point to one."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(problems, key=lambda problem: problem.line or 0)
        super().__init__("\n".join(map(str, self.problems)), self.problems[0].hint, field="file")

    def by_cause(self) -> list[list[Problem]]:
        """The problems, with those that end alike and have the same fix together."""
        causes: dict[tuple[str, ...], list[Problem]] = {}
        for problem in self.problems:
            message, hint = (_PARTICULAR.sub("", text) for text in (problem.message, problem.hint))
            causes.setdefault((*message.split()[-1:], hint), []).append(problem)
        return list(causes.values())
