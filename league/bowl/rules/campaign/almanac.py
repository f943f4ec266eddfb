"""The races, skills and cards that a league plays with."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol, TypeVar

from league.bowl.rules.harm import CardEffect
from league.bowl.rules.stats import Stats, Talent
from league.errors import LeagueError
from league.names import look_up, word_key
from league.remedies import see


class Deck(StrEnum):
    DIRTY_TRICKS = "dirty_tricks"
    RANDOM_EVENTS = "random_events"
    MAGIC_ITEMS = "magic_items"

    @property
    def label(self) -> str:
        return self.replace("_", " ").title()


@dataclass(frozen=True, slots=True)
class Position:
    name: str
    limit: int
    cost: int
    stats: Stats
    skills: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Race:
    name: str
    reroll: int
    positions: tuple[Position, ...]

    @property
    def lineman(self) -> Position:
        return self.positions[0]

    def position(self, name: str) -> Position:
        """The position of that name. `Lineman` finds the first, whatever the race calls it."""
        known = {position.name: position for position in self.positions}
        if word_key(name) == "lineman":
            return self.lineman
        return look_up(f"{self.name} position", name, known)


@dataclass(frozen=True, slots=True)
class PlayingCard:
    """A card of a deck: a `money` card, or one with an `effect`, by `amount` if it takes one."""

    name: str
    deck: Deck
    text: str
    effect: CardEffect = CardEffect.STORY
    amount: int = 0
    money: int = 0

    @property
    def is_the_tables(self) -> bool:
        """Whether it is from a real deck that was never loaded. Every other card has a text."""
        return not self.text


@dataclass(frozen=True, slots=True)
class Almanac:
    races: tuple[Race, ...] = ()
    talents: tuple[Talent, ...] = ()
    skills: tuple[str, ...] = ()
    """Blood Bowl skills, beyond those that some position starts with."""
    cards: tuple[PlayingCard, ...] = ()

    def plus(self, more: "Almanac") -> "Almanac":
        """The almanac with more entries, each replacing any of the same name."""
        return Almanac(
            _latest(self.races + more.races),
            _latest(self.talents + more.talents),
            tuple(dict.fromkeys(self.skills + more.skills)),
            _latest(self.cards + more.cards),
        )

    def race(self, name: str) -> Race:
        return look_up("race", name, {race.name: race for race in self.races})

    def talent(self, name: str) -> Talent:
        known = {word_key(talent.name) for talent in self.talents}
        for skill in self.match_skills:
            if word_key(skill) == word_key(name) and word_key(name) not in known:
                raise LeagueError(
                    f"{skill} is a match skill, not a role-playing skill.",
                    see("the list of skills", "bowl.skills")
                    + ". To dodge or the like, check Agility.",
                    value=name,
                )
        return look_up("role-playing skill", name, {t.name: t for t in self.talents})

    def sorted_skills(self, names: Iterable[str]) -> tuple[tuple[Talent, ...], tuple[str, ...]]:
        """Skills of either kind, as the role-playing ones and the Blood Bowl ones."""
        known: dict[str, Talent | str] = {skill: skill for skill in self.match_skills}
        known |= {talent.name: talent for talent in self.talents}
        found = dict.fromkeys(look_up("skill", name, known) for name in names)
        talents = tuple(skill for skill in found if isinstance(skill, Talent))
        return talents, tuple(skill for skill in found if isinstance(skill, str))

    @property
    def match_skills(self) -> list[str]:
        starting = (s for race in self.races for p in race.positions for s in p.skills)
        return sorted({*self.skills, *starting})

    def card(self, name: str) -> PlayingCard | None:
        return next((card for card in self.cards if word_key(card.name) == word_key(name)), None)

    def deck(self, deck: Deck) -> list[PlayingCard]:
        return [card for card in self.cards if card.deck is deck]


class _Named(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=_Named)


def _latest(entries: Iterable[N]) -> tuple[N, ...]:
    return tuple({word_key(entry.name): entry for entry in entries}.values())
