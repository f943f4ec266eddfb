"""One wrestler of a roster, out of the fields that a row or an object gives."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from league.formats.character_columns import (
    TypedCharacter,
    read_character,
)
from league.formats.fields import Fields, name_of, text_of, whole_number
from league.formats.sheet_columns import read_sheet
from league.games.wrestling.sheet import Sheet
from league.names import look_up

STATUSES = ("active", "injured", "suspended", "retired")


@dataclass(frozen=True, slots=True)
class RosterEntry:
    line: int
    name: str
    sheet: Sheet | None = None
    player: str | None = None
    xp: int | None = None
    status: str | None = None
    aliases: tuple[str, ...] = ()
    tactics: tuple[str, ...] = ()
    character: TypedCharacter = field(default_factory=TypedCharacter)


def read_entry(fields: Fields) -> RosterEntry | None:
    name = fields.need("name", name_of, "give every wrestler a name.")
    entry = RosterEntry(
        fields.line or 0,
        name or "",
        sheet := read_sheet(fields, name or "This wrestler"),
        fields.get("player", name_of),
        fields.get("xp", _xp),
        fields.get("status", _status),
        fields.each("alias", name_of),
        fields.each("tactic", name_of),
        read_character(fields, sheet),
    )
    return entry if fields.sound else None


def _xp(value: object, what: str) -> int:
    return whole_number(value.get("balance") if isinstance(value, Mapping) else value, what)


def _status(value: object, what: str) -> str:
    return look_up(what, text_of(value, what)[:100], {status: status for status in STATUSES})
