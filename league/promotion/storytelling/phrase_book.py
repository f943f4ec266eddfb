"""The lines that shows are told in: the stock ones, and checking a league's own."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files
from typing import Any

from league.errors import BadFile
from league.games.engine.game import KeyProblem
from league.names import near_names
from league.promotion.settings import COMMENTARY
from league.promotion.storytelling.voice import PRONOUN_SLOTS, SLOT, Lines

LONGEST_LINE = 300
MOST_LINES = 100
"""For one key."""

Keys = tuple[str, ...]


def stock_file() -> str:
    return (files(__package__) / "lines.toml").read_text("utf-8")


@cache
def stock_lines() -> Lines:
    return {".".join(keys): lines for keys, lines in _entries(tomllib.loads(stock_file()))}


def read_lines(document: Mapping[str, Any]) -> dict[str, list[str]]:
    """A league's own lines by key, less any that are stock. It refuses with all that is wrong."""
    own, problems = {}, []
    for keys, value in _entries(document):
        key, lines = ".".join(keys), [value] if isinstance(value, str) else value
        faults = [KeyProblem(COMMENTARY, None, *fault, keys) for fault in _faults(key, lines)]
        problems += faults
        tidied = () if faults else dict.fromkeys(" ".join(line.split()) for line in lines)
        if new := [line for line in tidied if line not in stock_lines()[key]]:
            own[key] = new
    if problems:
        raise BadFile(problems)
    return own


def _entries(document: Mapping[str, Any]) -> Iterator[tuple[Keys, Any]]:
    for name, value in document.items():
        if isinstance(value, dict):
            yield from (((name, key), lines) for key, lines in value.items())
        else:
            yield (name,), value


def _faults(key: str, lines: object) -> Iterator[tuple[str, str]]:
    """Each fault's message and hint."""
    if key not in stock_lines():
        near = near_names(key, stock_lines())
        hint = f"did you mean {near[0]}?" if near else "use the keys of the stock lines."
        yield f'Nothing is told under "{key[:80]}".', hint
    elif not isinstance(lines, list) or not all(isinstance(line, str) for line in lines):
        yield f"{key} is not a list of lines.", 'write it as key = ["One line.", "Another."].'
    elif len(lines) > MOST_LINES:
        yield f"{key} has {len(lines):,} lines.", f"give it at most {MOST_LINES}."
    else:
        slots = _slots_of(key)
        offer = ", ".join(f"{{{slot}}}" for slot in slots) or "no slots"
        for line in lines:
            if (
                not line.strip()
                or len(line) > LONGEST_LINE
                or not " ".join(line.split()).isprintable()
            ):
                hint = f"give 1 to {LONGEST_LINE} printable characters."
                yield f"A line of {key} is empty, too long or has a control character.", hint
            elif unknown := [slot for slot in SLOT.findall(line) if slot not in slots]:
                yield f"A line of {key} has {{{unknown[0][:40]}}}.", f"it can have {offer}."
            elif {"{", "}"} & set(SLOT.sub("", line)):
                yield f"A line of {key} has a stray brace.", f"it can have {offer}."


def _slots_of(key: str) -> list[str]:
    """Those that its stock lines use, and the pronouns of anyone whom they name."""
    slots = {slot for line in stock_lines()[key] for slot in SLOT.findall(line)}
    people = {slot[0] for slot in slots if slot[1:2] in ("", ".", "'")}
    endings = ("", "'s", *(f".{pronoun}" for pronoun in PRONOUN_SLOTS))
    return sorted(slots | {one + ending for one in people for ending in endings})
