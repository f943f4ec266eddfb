"""The fields of a roster, and the headers and keys that files give them."""

import re
from collections.abc import Sequence
from dataclasses import replace

from league.errors import LeagueError
from league.formats import character_columns
from league.formats.character_columns import (
    DESCRIPTIONS,
    description_column,
)
from league.formats.fields import Fields, meant_for
from league.formats.reading import Reading
from league.formats.tabular.headers import Header, Schema, chosen_columns, synonyms
from league.games.wrestling.sheet import SHORT_NAMES, Attribute
from league.names import word_key
from league.remedies import do

LISTS = {
    "finisher": "finishers, finishing move",
    "style": "styles",
    "move": "moves, signature move, signature moves",
    "alias": "aliases, aka",
    "tactic": "tactics",
}
_KEYS = {
    "name": "wrestler, wrestler name, ring name, character",
    **{attribute.value: short for short, attribute in SHORT_NAMES.items()},
    "player": "player name, played by",
    "xp": "experience, xp balance",
    "bought endurance": "extra endurance",
    "status": "",
    "attributes": "",
    **LISTS,
}
_ON_THE_SHEET = ("weight", "finisher", "style", "move", "bought", "description")
_SPELLINGS = (*_KEYS, *(others.split(",")[0] for others in LISTS.values()))
key_called = synonyms(_KEYS | character_columns.KEYS | {DESCRIPTIONS: ""})
# Columns that people keep beside a sheet, and that are one letter from ours.
_NO_SLIPS = frozenset({"height", "stats", "fame", "game", "played"})


def column_called(header: str) -> str | None:
    """Our name for a column. A list may have numbered columns: `Style 2`."""
    if described := description_column(word_key(header)):
        return described
    stem = word_key(header).rstrip("0123456789")
    if (key := key_called(stem)) in LISTS:
        return f"{key} {word_key(header)[len(stem) :]}".strip()
    return key_called(header) or key_called(re.sub(r"\(.*\)$", "", header))


def _without_a_lone_weight(header: Header, _: object) -> Header:
    """Without other scores, a weight is in pounds, and moves and styles are on no sheet."""
    if header.found & {attribute.value for attribute in Attribute} - {"weight"}:
        return header
    sheetless = (c if c and c.split()[0] not in _ON_THE_SHEET else None for c in header.columns)
    return replace(header, columns=list(sheetless))


ROSTER = Schema(
    tuple(key for key in _KEYS | character_columns.KEYS if key != "attributes"),
    column_called,
    lambda fields: "name" in fields,
    refine=_without_a_lone_weight,
)


def refuse_slips(fields: Fields, others: Sequence[str], reading: Reading) -> None:
    settled = chosen_columns(ROSTER, reading.steering)
    for other in others:
        ours = None if word_key(other) in _NO_SLIPS else meant_for(other, _SPELLINGS)
        if ours and column_called(ours) not in settled:
            number = "".join(re.findall(r" ?\d+$", other))
            hint = "correct it, give it a name unlike League's own, or "
            hint += do("read it", column=f"{ours}{number}={other}") + "."
            message = f'"{other[:100]}" would be ignored, but it looks like "{ours}".'
            fields.refuse(LeagueError(message, hint))
