"""Declaring what answers a slash command, a press, or a form: a plain function of a `Visit`."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, TypeVar

from league.discord.parts import Answer, Form

F = TypeVar("F", bound=Callable[..., Answer | Form])


class Manner(Enum):
    """Discord must be told this within three seconds, before the work is done."""

    PRIVATE = auto()
    PUBLIC = auto()
    FORM = auto()  # a form can't follow a "thinking", so its handler only reads
    QUIET = auto()  # the thread will show what came of it


@dataclass(frozen=True, slots=True)
class Handler:
    run: Callable[..., Any]
    manner: Manner


@dataclass(frozen=True, slots=True)
class About:
    """A slash command's option, for `Annotated`. `completes` is a kind in `completing.py`."""

    text: str
    completes: str | None = None


COMMANDS: dict[str, Handler] = {}
PRESSES: dict[str, Handler] = {}
SUBMISSIONS: dict[str, Handler] = {}


def slash(name: str, manner: Manner = Manner.PRIVATE) -> Callable[[F], F]:
    """Declare a slash command. Its parameters are the options, and its docstring describes it."""
    return _listing(COMMANDS, name, manner)


def press(verb: str, manner: Manner = Manner.PRIVATE) -> Callable[[F], F]:
    """Declare what a button or a menu does. It is given the action's arguments, as text."""
    return _listing(PRESSES, verb, manner)


def submission(verb: str) -> Callable[[F], F]:
    """Declare what a sent form does. A `press` of the same verb opens the form.

    It is given what was typed, and the action's arguments.
    """
    return _listing(SUBMISSIONS, verb, Manner.PRIVATE)


def _listing(handlers: dict[str, Handler], name: str, manner: Manner) -> Callable[[F], F]:
    def declare(run: F) -> F:
        assert name not in handlers, f"{name} is declared twice"
        handlers[name] = Handler(run, manner)
        return run

    return declare
