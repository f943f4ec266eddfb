"""What the bot shows, as plain values. Only `widgets` knows how Discord draws them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

Style = Literal["primary", "secondary", "success", "danger"]


def action(verb: str, *arguments: object) -> str:
    """All that a control needs to be understood, so that it outlives the process that made it."""
    return ":".join(map(str, (verb, *arguments)))


@dataclass(frozen=True, slots=True)
class Choice:
    value: str
    label: str
    about: str = ""


def choices(labels: Mapping[str, str]) -> tuple[Choice, ...]:
    return tuple(Choice(value, label) for value, label in labels.items())


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    action: str
    style: Style = "secondary"


@dataclass(frozen=True, slots=True)
class Menu:
    """The value that is chosen becomes its action's last argument."""

    prompt: str
    action: str
    choices: tuple[Choice, ...]


Control = Button | Menu


@dataclass(frozen=True, slots=True)
class Post:
    """One message. Its text is already escaped, and only its `mentions` can notify anyone."""

    text: str
    controls: tuple[Control, ...] = ()
    mentions: tuple[int, ...] = ()
    key: str = ""
    """What it stands for, if it is to be taken down once that has passed."""
    stays: str = ""
    """What is left of it then. With nothing left, it is deleted."""
    thread: str = ""
    """The name of a thread to start from it, where the posts after it go."""
    jpeg: str = ""
    """An image in base 64, for any message of an answer but its first."""


@dataclass(frozen=True, slots=True)
class Input:
    """A box to type in or, with `choices`, a menu. A menu's `value` has commas between choices."""

    name: str
    label: str
    about: str = ""
    value: str = ""
    required: bool = True
    longest: int = 200
    lines: bool = False
    choices: tuple[Choice, ...] = ()
    most: int = 1


@dataclass(frozen=True, slots=True)
class Form:
    title: str
    action: str
    inputs: Sequence[Input]


Answer = Sequence[Post]
Typed = Mapping[str, str]
"""What a form was sent with, by each input's name."""
