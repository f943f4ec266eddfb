"""Ids that facts and documents declare by type, and one walk that finds or replaces them.

A field typed `WrestlerId`, at any depth of dataclasses, tuples and dicts, refers to a wrestler.
It is stored as a plain string. A field typed `str` refers to nothing, whatever it holds.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields, is_dataclass, replace
from functools import cache, partial
from types import NoneType
from typing import Annotated, Any, TypeAlias, TypeVar, get_args, get_origin, get_type_hints

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class IdOf:
    """Marks a string as the id of something."""

    what: str
    prefix: str = ""
    """For a field that may hold free text instead: how an id is told from that."""


WRESTLER = IdOf("wrestler")

WrestlerId = Annotated[str, WRESTLER]
TeamId = Annotated[str, IdOf("team")]
TitleId = Annotated[str, IdOf("title")]
CardId = Annotated[str, IdOf("card")]
MatchId = Annotated[str, IdOf("match")]
SegmentId = Annotated[str, IdOf("segment")]
ItemId = Annotated[str, IdOf("match or segment")]
OccasionId = Annotated[str, IdOf("match, segment or card")]
XpEntryId = Annotated[str, IdOf("XP entry")]
SeasonId = Annotated[str, IdOf("season")]
TournamentId = Annotated[str, IdOf("tournament")]
FeudId = Annotated[str, IdOf("feud")]
AccountId = Annotated[str, IdOf("account")]
DisputeId = Annotated[str, IdOf("dispute")]

Change: TypeAlias = Callable[[IdOf, str], str]
_Walk: TypeAlias = Callable[[Any, Change], Any]


def references(value: object) -> set[tuple[IdOf, str]]:
    """Every id that a dataclass declares, with what it is the id of."""
    found: set[tuple[IdOf, str]] = set()

    def collect(kind: IdOf, identifier: str) -> str:
        found.add((kind, identifier))
        return identifier

    with_ids_changed(value, collect)
    return found


def with_wrestler_replaced(value: T, old: str, new: str) -> T:
    """A dataclass with one wrestler in place of another, and nobody listed twice."""
    return with_ids_changed(value, lambda kind, i: new if (kind, i) == (WRESTLER, old) else i)


def with_ids_changed(value: T, change: Change) -> T:
    """A dataclass with each declared id put through `change`. A list of ids loses its repeats."""
    changed: T = (_walk_of(type(value)) or _as_it_is)(value, change)
    return changed


def _build_walk(hint: Any) -> _Walk | None:
    """How to reach the ids in a value of this type, or None if it can hold none."""
    if isinstance(hint, type) and is_dataclass(hint):
        hints = get_type_hints(hint, include_extras=True)
        inner = {f.name: walk for f in fields(hint) if (walk := _walk_of(hints[f.name]))}
        return partial(_in_fields, inner) if inner else None
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        kind = next((mark for mark in arguments if isinstance(mark, IdOf)), None)
        return partial(_an_id, kind) if kind else _walk_of(arguments[0])
    if not any(map(_walk_of, arguments)):
        return None
    walks = [_walk_of(argument) or _as_it_is for argument in arguments]
    if origin is dict:
        return partial(_in_dict, walks[0], walks[1])
    if origin is tuple and arguments[-1] is ...:
        return partial(_in_ids if get_origin(arguments[0]) is Annotated else _in_each, walks[0])
    if origin is tuple:
        return partial(_in_places, walks)
    if len(arguments) == 2 and NoneType in arguments:
        return partial(_unless_none, walks[1 - arguments.index(NoneType)])
    raise TypeError(f"{hint} holds ids: use a dataclass, a tuple, a dict or an optional value")


_walk_of: Callable[[Any], _Walk | None] = cache(_build_walk)


def _as_it_is(value: Any, _: Change) -> Any:
    return value


def _an_id(kind: IdOf, value: str, change: Change) -> str:
    return change(kind, value) if value.startswith(kind.prefix) else value


def _unless_none(walk: _Walk, value: object, change: Change) -> object:
    return None if value is None else walk(value, change)


def _in_fields(walks: Mapping[str, _Walk], value: Any, change: Change) -> object:
    return replace(value, **{f: walk(getattr(value, f), change) for f, walk in walks.items()})


def _in_dict(key: _Walk, item: _Walk, value: Mapping[object, object], change: Change) -> object:
    return {key(k, change): item(v, change) for k, v in value.items()}


def _in_each(walk: _Walk, value: Sequence[object], change: Change) -> tuple[object, ...]:
    return tuple(walk(item, change) for item in value)


def _in_ids(walk: _Walk, value: Sequence[str], change: Change) -> object:
    return tuple(dict.fromkeys(_in_each(walk, value, change)))


def _in_places(walks: Sequence[_Walk], value: Sequence[object], change: Change) -> object:
    return tuple(walk(item, change) for walk, item in zip(walks, value, strict=True))
