"""Wording a remedy for the terminal, as a command line to type."""

import re
import shlex
from dataclasses import replace

from league.formats.document import Document, with_lines_reworded
from league.remedies import NextStep, worded

from ..commands import wordings
from ..parsing.wording import USUAL, Spelling, argument
from . import streams

_SHARED = {"db": Spelling("", "PATH_OR_URL"), "actor": Spelling("", "NAME"), "json": Spelling("")}


def typed(text: str) -> str:
    """Any text, with each step that it suggests as it would be typed."""
    return worded(text, _spelled)


def with_commands(document: Document) -> Document:
    return replace(document, blocks=with_lines_reworded(document.blocks, typed))


def quoted(word: str) -> str:
    """A word as this system's shell reads it, in double quotes wherever they are safe."""
    if streams.ON_WINDOWS:
        return _quoted_for_windows(word)
    if shlex.quote(word) == word or re.search(r'["$`\\!]', word):
        return shlex.quote(word)
    return f'"{word}"'


def _quoted_for_windows(word: str) -> str:
    """For cmd.exe, which knows no single quotes."""
    if re.fullmatch(r"[\w./\\:+-]+", word):
        return word
    # Backslashes are plain, except before a quote. Doubling a quote keeps cmd.exe's count even.
    inside = re.sub(r'(\\+)(?="|$)', r"\1\1", word).replace('"', '""')
    return f'"{inside}"'


def command_line(step: NextStep) -> str:
    spelled = [(_spelling(step.command, name), name, v) for name, v in step.parameters.items()]
    words = ["league", *step.command.split(".")] if step.command else []
    for spelling, name, given in sorted(spelled, key=lambda each: not each[0].is_argument):
        flag = [] if spelling.is_argument else [spelling.flag_for(name)]
        for value in given if isinstance(given, list | tuple) else [given]:
            shown = spelling.metavar if value is ... else value is not True and quoted(str(value))
            words += [*flag, shown] if shown else flag
    return " ".join(words)


def _spelled(step: NextStep) -> str:
    return f"`{command_line(step)}`" if step.command else command_line(step)


def _spelling(command: str | None, name: str) -> Spelling:
    """How a command spells a parameter. With no command, how any spells it as an option."""
    if name in _SHARED:
        return _SHARED[name]
    if command:
        return wordings(command)[command].spelling(name) or argument(name.upper(), "")
    everyone = (wordings("") | wordings("bowl")).values()
    known = (USUAL.get(name), *(wording.spellings.get(name) for wording in everyone))
    return next((each for each in known if each and not each.is_argument), Spelling(""))
