"""What everything in the log has in common: a stable type name and a schema version."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar, TypeAlias, TypeVar, dataclass_transform

from pydantic import TypeAdapter

Json: TypeAlias = dict[str, Any]
"""A JSON object with no floats in it."""

T = TypeVar("T")
E = TypeVar("E", bound="Event")


class Event:
    """Something that is stored in the log. Declare each kind with `event`."""

    __slots__ = ()

    TYPE: ClassVar[str]
    SCHEMA: ClassVar[int]
    __dataclass_fields__: ClassVar[dict[str, Any]]


EVENT_TYPES: dict[str, type[Event]] = {}
"""By stored name. It grows when a game is first imported, so go through it with `kinds_of`."""


def kinds_of(base: type[E]) -> list[type[E]]:
    """The event types under a class. It is safe while another thread declares more."""
    return [kind for kind in EVENT_TYPES.copy().values() if issubclass(kind, base)]


@dataclass_transform()
def event(name: str, schema: int = 1) -> Callable[[type[E]], type[E]]:
    """Make a class a dataclass that is stored as `name`. Never rename a released event."""

    def register(cls: type[E]) -> type[E]:
        if name in EVENT_TYPES:
            raise TypeError(f"{cls.__name__} and {EVENT_TYPES[name].__name__} are both {name}")
        cls.TYPE, cls.SCHEMA = name, schema
        # Not frozen: that triples the cost of making one, and a match makes hundreds.
        made = EVENT_TYPES[name] = dataclass(slots=True)(cls)
        return made

    return register


adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)
"""Pydantic's validator for a type, built when first needed."""


def to_json(value: object) -> Json:
    """A dataclass as plain JSON data."""
    data: Json = adapter(type(value)).dump_python(value, mode="json")
    return data


def from_json(kind: type[T], data: Json) -> T:
    """Plain JSON data, validated, as a dataclass."""
    value: T = adapter(kind).validate_python(data)
    return value
