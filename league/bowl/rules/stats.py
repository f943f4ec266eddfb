"""The seven stats, and the one chart that every check is read from."""

from dataclasses import dataclass, replace
from enum import StrEnum

from league.names import word_key

Modifiers = tuple[tuple[str, int], ...]
"""What is added to a roll, each with its name."""


class Stat(StrEnum):
    MOVEMENT = "ma"
    STRENGTH = "st"
    AGILITY = "ag"
    ARMOUR = "av"
    KNOWLEDGE = "kn"
    CHARISMA = "ch"
    PERCEPTION = "pc"

    @property
    def label(self) -> str:
        return self.name.title()


MATCH_STATS = (Stat.MOVEMENT, Stat.STRENGTH, Stat.AGILITY, Stat.ARMOUR)
ROLEPLAY_STATS = (Stat.KNOWLEDGE, Stat.CHARISMA, Stat.PERCEPTION)


@dataclass(frozen=True, slots=True)
class Stats:
    """The seven scores. Someone who is only a name on a roster has 0 in the role-playing three."""

    ma: int
    st: int
    ag: int
    av: int
    kn: int = 0
    ch: int = 0
    pc: int = 0

    def __getitem__(self, stat: Stat) -> int:
        score: int = getattr(self, stat)
        return score

    def changed(self, stat: Stat, by: int) -> "Stats":
        return replace(self, **{stat.value: max(1, self[stat] + by)})


@dataclass(frozen=True, slots=True)
class Talent:
    """A role-playing skill, and the stat that it is rolled on."""

    name: str
    stat: Stat


def stat_called(word: str) -> Stat | None:
    """The stat with this name or these initials."""
    return next((s for s in Stat if word_key(word) in (s.value, s.name.lower())), None)


def named(*modifiers: tuple[str, int]) -> Modifiers:
    """These modifiers, without any that are 0."""
    return tuple(modifier for modifier in modifiers if modifier[1])


def added(modifiers: Modifiers) -> int:
    return sum(value for _, value in modifiers)


def face_needed(score: int, modifiers: Modifiers = ()) -> int:
    """The least d6 that passes a check. A 1 always fails and a 6 always succeeds."""
    return min(6, max(2, 7 - score - added(modifiers)))
