"""The interface between a game and the rest of League. Nothing outside a game knows its rules."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from league.errors import Problem
from league.events import Event, Json
from league.games.engine.house import HouseRule, Setting
from league.games.engine.verdict import Verdict

if TYPE_CHECKING:  # booking or recording a match needs none of these
    from league.games.engine.gauge import Gauge
    from league.games.engine.play import Declared
    from league.games.engine.table import Choose, Table
    from league.games.engine.telling import Call, Option, Step

P = TypeVar("P")  # the setup: a frozen dataclass, stored at the bell
S = TypeVar("S")  # the state: a dataclass that outcomes change


@dataclass(frozen=True, slots=True)
class Entrant:
    """A wrestler as the league hands them to a game."""

    id: str
    name: str
    sheet: Json | None = None
    """Their Wrestling RPG sheet, from which another game may derive its own figures."""
    figures: Mapping[str, int] = field(default_factory=dict)
    orders: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Terms:
    """What a match is fought under."""

    match_type: str | None = None
    time_limit: int | None = None  # minutes
    house: Mapping[str, Setting] = field(default_factory=dict)
    loaded: Json = field(default_factory=dict)
    """What the GM has loaded for this game: see `MatchGame.load`."""


@dataclass(frozen=True, slots=True)
class KeyProblem(Problem):
    """A fault in a loaded document. Whoever has the text can find its line from the keys."""

    keys: tuple[str, ...]


class Game(ABC, Generic[P, S]):
    """Anything played round by round with dice."""

    name: ClassVar[str]
    title: ClassVar[str]
    version: ClassVar[int]
    """The version of the rules. Raise it whenever the same inputs would give other outcomes."""
    gauge: ClassVar[str] = "Endurance"
    round_name: ClassVar[str] = "round"
    declarations: ClassVar[Mapping[str, str]] = {}
    """The words that a player may say at any pause, and what each does."""
    house_rules: ClassVar[tuple[HouseRule, ...]] = ()
    event_modules: ClassVar[tuple[str, ...]] = ()
    """Modules that declare its events, if importing the game doesn't import them."""
    setup_type: type[P]

    @abstractmethod
    def open(self, setup: P) -> S:
        """The state at the bell."""

    @abstractmethod
    def play_round(self, table: Table[S]) -> None:
        """Play one round, keeping nothing between rounds but the state."""

    @abstractmethod
    def declare(self, table: Table[S], declared: Declared) -> None:
        """Carry out a declaration, in the middle of whatever was being asked."""

    @abstractmethod
    def verdict(self, state: S) -> Verdict | None:
        """How it ended, or None while it goes on."""

    @abstractmethod
    def read_declaration(self, state: S, text: str, asked: str) -> Declared | None:
        """Read what was typed at a question to `asked` as a declaration, or None if it isn't."""

    @abstractmethod
    def read_ruling(
        self, state: S, words: Sequence[str], reason: str, enter: Callable[[str], Entrant]
    ) -> Declared:
        """Read a GM's ruling. `enter` finds a wrestler of the league by any of their names."""

    @abstractmethod
    def gauges(self, state: S) -> list[Gauge]:
        """A gauge for everyone who is or has been in the match."""

    @abstractmethod
    def options(self, state: S, request: Choose) -> list[Option]:
        """The request's options, in order, as a player should read them."""

    @abstractmethod
    def steps(self, setup: P, events: Sequence[Event]) -> list[Step]:
        """The audit, from the record alone. The record may stop mid-move."""

    @abstractmethod
    def commentary(self, setup: P, events: Sequence[Event]) -> list[Call]:
        """The commentary, from the record alone. More events never change the earlier calls."""


class MatchGame(Game[P, S]):
    """A game that a match on a card can be fought under."""

    figures: ClassVar[tuple[HouseRule, ...]] = ()
    """Figures of a wrestler's own that a GM may set by hand, with their limits."""

    @abstractmethod
    def check_booking(self, shape: Sequence[int], terms: Terms) -> str:
        """The match type's proper name, if sides of these sizes can fight it. Else refuse."""

    @abstractmethod
    def prepare(self, sides: Sequence[Sequence[Entrant]], terms: Terms) -> P:
        """The setup for a match. Refuses anyone whom these rules can't roll for."""

    @abstractmethod
    def load(self, document: Json | list[list[str]]) -> Json:
        """Check a GM's TOML document or table, and return entries to add to `Terms.loaded`."""


AnyGame = Game[Any, Any]
AnyMatchGame = MatchGame[Any, Any]
