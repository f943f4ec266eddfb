"""What everything in the log has in common: a stable type name and a schema version."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Any, ClassVar, TypeAlias, TypeVar, dataclass_transform

from pydantic import TypeAdapter

Json: TypeAlias = dict[str, Any]
"""A JSON object with no floats in it."""

T = TypeVar("T")
E = TypeVar("E", bound="Event")


class Event:
    """Every event shares these methods, as generating them for each would slow every start-up."""

    __slots__ = ()

    TYPE: ClassVar[str]
    SCHEMA: ClassVar[int]
    __dataclass_fields__: ClassVar[dict[str, Any]]
    _values: ClassVar[Any]  # an `attrgetter` of the type and every field

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._values(self) == self._values(other)

    def __repr__(self) -> str:
        values = (f"{field.name}={getattr(self, field.name)!r}" for field in fields(self))
        return f"{type(self).__name__}({', '.join(values)})"


EVENT_TYPES: dict[str, type[Event]] = {}


@dataclass_transform()
def event(name: str, schema: int = 1) -> Callable[[type[E]], type[E]]:
    """Make a class a dataclass that is stored as `name`. Never rename a released event."""

    def register(cls: type[E]) -> type[E]:
        if name in EVENT_TYPES:
            raise TypeError(f"{cls.__name__} and {EVENT_TYPES[name].__name__} are both {name}")
        cls.TYPE, cls.SCHEMA = name, schema
        cls.__doc__ = cls.__doc__ or name  # or `dataclass` works out a signature to put there
        # Not frozen: that triples the cost of making one, and a match makes hundreds.
        made = dataclass(slots=True, eq=False, repr=False)(cls)
        made._values = attrgetter("TYPE", *(field.name for field in fields(made)))
        EVENT_TYPES[name] = made
        return made

    return register


_ADAPTERS: dict[object, TypeAdapter[Any]] = {}


def adapter(kind: Any) -> TypeAdapter[Any]:
    """Pydantic's validator for a type, built when first needed to keep start-up short."""
    if kind not in _ADAPTERS:
        _ADAPTERS[kind] = TypeAdapter(kind)
    return _ADAPTERS[kind]


def to_json(value: object) -> Json:
    """A dataclass as plain JSON data."""
    data: Json = adapter(type(value)).dump_python(value, mode="json")
    return data


def from_json(kind: type[T], data: Json) -> T:
    """Plain JSON data, validated, as a dataclass."""
    value: T = adapter(kind).validate_python(data)
    return value
