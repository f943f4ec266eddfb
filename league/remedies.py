"""Advice that names a command as data, so that each front end can word it its own way."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Self


@dataclass(frozen=True, slots=True)
class NextStep:
    """A command to run or, with no `command`, parameters to give to the one in hand.

    A parameter's value is `...` where the reader must supply it, and `True` to only name it.
    """

    command: str | None
    parameters: Mapping[str, object]
    plain: str
    """What stands in its place where there is no command line."""
    lead: str = ""
    """What comes before it where there is one."""


class Remedy(str):
    """Plain words for anyone, which also know the steps behind them.

    Join it to other text with `+`. In an f-string it becomes its plain words alone.
    """

    parts: tuple[str | NextStep, ...]

    def __new__(cls, *parts: str | NextStep) -> Self:
        plain = (part.plain if isinstance(part, NextStep) else part for part in parts)
        text = super().__new__(cls, "".join(plain))
        text.parts = tuple(q for p in parts for q in (p.parts if isinstance(p, Remedy) else [p]))
        return text

    def __add__(self, other: str) -> "Remedy":
        return Remedy(self, other)

    def __radd__(self, other: str) -> "Remedy":
        return Remedy(other, self)


def do(words: str, command: str | None = None, /, **parameters: object) -> Remedy:
    """Words that a step follows: "strike it out", or "strike it out with COMMAND"."""
    return Remedy(NextStep(command, parameters, words, f"{words} with "))


def mention(words: str, command: str | None = None, /, **parameters: object) -> Remedy:
    """Words that a step replaces: "a reason", or the option that gives one."""
    return Remedy(NextStep(command, parameters, words))


def see(words: str, command: str, /, **parameters: object) -> Remedy:
    """A report to look at: "see the history", or "see COMMAND"."""
    return "see " + mention(words, command, **parameters)


def worded(text: str, spell: Callable[[NextStep], str | None]) -> str:
    """Any text, with each step as a front end spells it, or in plain words where it can't."""

    def word(step: NextStep) -> str:
        return step.plain if (spelled := spell(step)) is None else step.lead + spelled

    parts = text.parts if isinstance(text, Remedy) else [text]
    return "".join(word(part) if isinstance(part, NextStep) else part for part in parts)


def steps_in(text: str) -> list[NextStep]:
    """The steps that any text suggests."""
    return [part for part in Remedy(text).parts if isinstance(part, NextStep)]
