"""Match types that a GM defines in a TOML file. docs/match-types.md gives the format."""

from collections.abc import Iterator
from dataclasses import asdict, fields, replace
from typing import get_args

from league.errors import BadFile, Code, LeagueError
from league.events import Json
from league.games.engine.game import KeyProblem
from league.games.engine.house import HouseRule, Setting
from league.games.wrestling import match_types
from league.games.wrestling.lineup import Parts
from league.games.wrestling.match_types import MATCH_TYPES, MAX_WRESTLERS, TEAMS, MatchType
from league.names import clean_name, look_up, name_key, word_key
from league.remedies import do

SOURCE = "match types"
MOST_TYPES = 200

_PARTS = {
    part.name: HouseRule(part.name, getattr(Parts(), part.name), "", 1, 50, get_args(part.type))
    for part in fields(Parts)
}
_LIMITS = {
    "min_sides": HouseRule("min_sides", 2, "", 2, MAX_WRESTLERS),
    "max_sides": HouseRule("max_sides", 2, "", 2, MAX_WRESTLERS),
    "teams": HouseRule("teams", "any", "", choices=tuple(TEAMS)),
    "time_limit": HouseRule("time_limit", 60, "", 1, 1440),
}
_KEYS = {key: key for key in ("like", *_PARTS, *_LIMITS)}
_TAKEN = {word_key(name) for kind in MATCH_TYPES for name in (kind.name, *kind.also)}
_SHAPE = 'start each type with its name in brackets, such as [texas-death], then "part = value".'


def read_types(document: Json | list[list[str]]) -> Json:
    """Each type as the entry that `known_types` reads back, under its name."""
    if not isinstance(document, dict):
        raise LeagueError(
            "Match types are written in a .toml file, and this is a table.",
            "if it is for another game, " + do("name that game", rules=True) + ".",
            Code.BAD_FILE,
        )
    if not document:
        raise LeagueError("The file defines no match types.", _SHAPE, Code.BAD_FILE)
    if len(document) > MOST_TYPES:
        raise LeagueError(
            f"The file defines over {MOST_TYPES} match types.", "split it up.", Code.BAD_FILE
        )
    entries: Json = {}
    problems = [
        KeyProblem(SOURCE, None, f"[{name}] {fault.message}", fault.hint, keys)
        for name, section in document.items()
        for keys, fault in _define(name, section, entries)
    ]
    if problems:
        raise BadFile(problems)
    return entries


def _define(
    name: str, section: object, entries: Json
) -> Iterator[tuple[tuple[str, ...], LeagueError]]:
    """Add the type to the entries, or else yield all that is wrong with it, and where."""
    if not isinstance(section, dict):
        yield (name,), LeagueError("This is a value, not a match type.", _SHAPE)
        return
    base, given, sound = MatchType(name), {}, True
    for typed, value in section.items():
        try:
            key = look_up("part of a match type", typed, _KEYS)
            if key == "like":
                base = match_types.combined(match_types.types_called(str(value), entries))
            else:
                given[key] = (_PARTS | _LIMITS)[key].read(str(value))
        except LeagueError as fault:
            sound = False
            yield (name, typed), fault
    try:
        proper = _new_name(name, entries)
        if sound:
            entries[proper] = _entry(proper, base, given)
    except LeagueError as fault:
        yield (name,), fault


def _new_name(name: str, entries: Json) -> str:
    key = word_key(name)
    if not key or "+" in name:
        raise LeagueError("A type's name needs a letter, and can't hold a +.", "rename it.")
    if key in _TAKEN or key in map(word_key, entries):
        raise LeagueError("There is already a match type of this name.", "rename it.")
    return name_key(clean_name(name)).replace("_", "-").replace(" ", "-")


def _entry(name: str, base: MatchType, given: dict[str, Setting]) -> Json:
    limits: Json = {key: value for key, value in given.items() if key in _LIMITS}
    changes = base.changes | {key: value for key, value in given.items() if key in _PARTS}
    kind = replace(base, changes=changes, **limits)
    match_types.checked_parts(name, changes)
    if kind.min_sides > kind.max_sides:
        raise LeagueError("min_sides is more than max_sides.", "change one of them.")
    return {key: value for key, value in asdict(kind).items() if key in ("changes", *_LIMITS)}
