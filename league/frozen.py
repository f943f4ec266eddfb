"""Dataclasses that are quick to declare.

`dataclass` compiles up to six methods for each class, and a command declares a hundred classes
before it starts work. These share the three that only compare and show fields.
"""

from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Any, TypeVar, cast, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True)
def frozen(cls: type[T]) -> type[T]:
    """As `@dataclass(frozen=True, slots=True)`."""
    return slotted(cls, frozen=True)


def slotted(cls: type[T], *, frozen: bool) -> type[T]:
    cls.__doc__ = cls.__doc__ or cls.__name__  # or `dataclass` works out a signature to put there
    made: Any = dataclass(slots=True, frozen=frozen, eq=False, repr=False)(cls)
    made._values = attrgetter("__class__", *(field.name for field in fields(made)))
    made.__eq__, made.__repr__, made.__hash__ = _equals, _shown, _hash if frozen else None
    return cast(type[T], made)


def _equals(self: Any, other: Any) -> bool:
    return type(other) is type(self) and self._values(self) == self._values(other)


def _hash(self: Any) -> int:
    return hash(self._values(self))


def _shown(self: Any) -> str:
    values = (f"{field.name}={getattr(self, field.name)!r}" for field in fields(self))
    return f"{type(self).__name__}({', '.join(values)})"
