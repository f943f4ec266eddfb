"""A wrestler's character in a roster file. Its limits are checked elsewhere."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from league.errors import LeagueError
from league.formats.fields import Fields, text_of
from league.games.wrestling.sheet import Sheet

TEXTS = {
    "alignment": "face or heel, face heel, heel face, disposition",
    "short name": "short",
    "pronouns": "",
    "hometown": "billed from",
    "theme": "theme song, theme music, entrance music, entrance theme",
    "bio": "biography, backstory",
}
"""Each column of text, with its other headers."""
KEYS = TEXTS | {"portrait": ""}
DESCRIPTIONS = "descriptions"

_NUMBERED = re.compile(r"(?:finisher)?description([12])|finisher([12])description")


@dataclass(frozen=True, slots=True)
class TypedCharacter:
    """`texts` is by the character's field, and each of `descriptions` is `FINISHER:TEXT`."""

    texts: Mapping[str, str] = field(default_factory=dict)
    descriptions: tuple[str, ...] = ()
    portrait: str | None = None


def flattened(entry: dict[str, Any]) -> dict[str, Any]:
    """An entry with what is under `character`, as League's own JSON has it, beside the rest."""
    if not isinstance(inner := entry.get("character"), dict):
        return entry
    own = {DESCRIPTIONS if key == "finishers" else key: value for key, value in inner.items()}
    if isinstance(digest := own.get("portrait"), str) and "." not in digest:
        del own["portrait"]  # it names no file
    return {key: value for key, value in entry.items() if key != "character"} | own


def read_character(fields: Fields, sheet: Sheet | None) -> TypedCharacter:
    texts = {key.replace(" ", "_"): fields.get(key, text_of) for key in TEXTS}
    return TypedCharacter(
        {key: text for key, text in texts.items() if text},
        fields.get(DESCRIPTIONS, lambda given, what: _descriptions(given, what, sheet)) or (),
        fields.get("portrait", text_of),
    )


def _descriptions(given: object, what: str, sheet: Sheet | None) -> tuple[str, ...]:
    """From a table of them by the finisher's name or, for numbered columns, its number."""
    if not isinstance(given, dict):
        hint = "give a table of them, with each finisher's name as its key."
        raise LeagueError("The descriptions don't say which finisher each is of.", hint)
    numbered = dict(enumerate(sheet.finishers if sheet else (), start=1))
    if strays := [key for key in given if isinstance(key, int) and key not in numbered]:
        message = f"There is a description {strays[0]}, but no finisher {strays[0]}."
        raise LeagueError(message, "give the sheet and its finishers in the same row.")
    return tuple(
        f"{numbered[key].name if key in numbered else key}:{text_of(text, what)}"
        for key, text in given.items()
    )


def description_column(key: str) -> str | None:
    """Our name for a header's key that is `Description 1` or `Finisher 1 description`."""
    found = _NUMBERED.fullmatch(key)
    return f"description {found[1] or found[2]}" if found else None
