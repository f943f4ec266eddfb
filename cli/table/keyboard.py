"""Asking a person, and letting them leave."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from importlib import import_module

import typer

from league.errors import LeagueError

from ..main import INTERRUPTED
from ..parsing.shared import Shared
from ..printing.messages import harmless, say

QUIT = ("quit", "q", "exit")


class Quit(Exception):
    """The table has stopped for now."""


def ask(prompt: str) -> str:
    """One line. `quit` and the end of input leave the table, whatever was being asked."""
    try:
        line = " ".join(input(f"{harmless(prompt)} > ").split())
    except EOFError:
        print()
        raise Quit from None
    except UnicodeDecodeError:
        say("That wasn't text in this terminal's encoding.")
        return ask(prompt)
    if line.lower() in QUIT:
        raise Quit
    return line


def need_a_terminal(instead: str) -> None:
    if sys.stdin is None or not sys.stdin.isatty():
        raise LeagueError("Playing at the table needs a terminal.", f"without one, use {instead}.")


@contextmanager
def at_the_table(shared: Shared, resume: Callable[[], str]) -> Iterator[None]:
    """However the table leaves, it is told how to come back. With --json it talks on stderr."""
    with suppress(ImportError):  # line editing, where Python has it
        import_module("readline")
    farewell = "Every accepted answer is saved. Carry on with `{}`."
    try:
        with redirect_stdout(sys.stderr if shared.json else sys.stdout):
            yield
    except Quit:
        say(farewell.format(resume()))
    except KeyboardInterrupt:
        say("\n" + farewell.format(resume()))
        raise typer.Exit(INTERRUPTED) from None
