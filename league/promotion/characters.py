"""Who a wrestler is, beside their numbers. It changes over time, as the sheet does."""

from base64 import b64decode, b64encode
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from hashlib import sha256
from typing import TypeVar

from league.events import event, from_json
from league.facts import Fact
from league.names import name_key
from league.promotion.calendar import Day
from league.references import WrestlerId

T = TypeVar("T")

LABELS = {
    "alignment": "alignment",
    "short_name": "short name",
    "pronouns": "pronouns",
    "hometown": "hometown",
    "theme": "theme",
    "bio": "biography",
    "finishers": "finisher descriptions",
    "portrait": "portrait",
}
"""What people call each field of a `Character`."""
LONGEST = {"short_name": 40, "pronouns": 40, "hometown": 100, "theme": 100, "bio": 2_000}
LONGEST_DESCRIPTION = 300


class Alignment(StrEnum):
    FACE = "face"
    HEEL = "heel"
    TWEENER = "tweener"


@dataclass(frozen=True, slots=True)
class Character:
    """A wrestler's persona. `finishers` describes each by name, and `portrait` is a digest."""

    alignment: Alignment | None = None
    short_name: str | None = None
    pronouns: str | None = None
    hometown: str | None = None
    theme: str | None = None
    bio: str | None = None
    finishers: dict[str, str] = field(default_factory=dict)
    portrait: str | None = None

    def description_of(self, move: str) -> str | None:
        found = (text for name, text in self.finishers.items() if name_key(name) == name_key(move))
        return next(found, None)


@dataclass(frozen=True, slots=True)
class Portrait:
    """A JPEG, in base 64. Its `id` is its digest."""

    id: str
    jpeg: str

    @classmethod
    def of(cls, image: bytes) -> "Portrait":
        return cls(sha256(image).hexdigest()[:32], b64encode(image).decode())

    @property
    def image(self) -> bytes:
        return b64decode(self.jpeg)


@dataclass(frozen=True, slots=True)
class CharacterChange:
    """The fields and the finishers' descriptions that were set on a day. None clears one."""

    date: Day
    fields: dict[str, str | None] = field(default_factory=dict)
    finishers: dict[str, str | None] = field(default_factory=dict)

    def without(self, parts: Collection[str]) -> "CharacterChange":
        fields = {key: value for key, value in self.fields.items() if key not in parts}
        return CharacterChange(self.date, fields, {} if "finishers" in parts else self.finishers)


def character_after(changes: tuple[CharacterChange, ...]) -> Character:
    if not changes:
        return Character()
    finishers = settings_after(change.finishers for change in changes)
    fields = settings_after(change.fields for change in changes)
    return from_json(Character, {**fields, "finishers": finishers})


def settings_after(changes: Iterable[Mapping[str, T | None]]) -> dict[str, T]:
    """The last value given to each key, but for those that were cleared."""
    latest = {key: value for change in changes for key, value in change.items()}
    return {key: value for key, value in sorted(latest.items()) if value is not None}


@event("wrestler.character_set")
class CharacterSet(Fact):
    STANDS_ALONE = True

    wrestler: WrestlerId
    fields: dict[str, str | None]
    finishers: dict[str, str | None]
    date: Day


@event("wrestler.portrait_stored")
class PortraitStored(Fact):
    """The image that a `CharacterSet` beside it names."""

    STANDS_ALONE = True

    wrestler: WrestlerId
    portrait: Portrait


@event("wrestler.character_hidden")
class CharacterHidden(Fact):
    """These fields of a character are taken out of every day so far."""

    STANDS_ALONE = True

    wrestler: WrestlerId
    parts: tuple[str, ...]
