"""The interface between a game and the rest of League. Nothing outside a game knows its rules."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from league.errors import Problem
from league.events import Event, Json
from league.games.engine.edges import MatchEdge
from league.games.engine.house import HouseRule, Setting
from league.games.engine.verdict import Verdict

if TYPE_CHECKING:  # booking or recording a match needs none of these
    from league.games.engine.beats import Beat
    from league.games.engine.gauge import Gauge
    from league.games.engine.play import Declared
    from league.games.engine.ruling_forms import RulingForm
    from league.games.engine.table import Choose, Request, Roll, Table
    from league.games.engine.telling import Call, Option, Step, Teller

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
    face: bool = False
    """A face doesn't cheat unless ordered to."""
    edge: MatchEdge | None = None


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
    editions: ClassVar[Mapping[int, object]] = {1: None}
    """What sets each version of the rules apart, which the rules read as the setup's `edition`.

    Add a version whenever the same inputs would give other outcomes, and never alter a released
    one. A setup's `edition` defaults to today's and isn't stored: the bell's version gives it.
    """
    gauge: ClassVar[str] = "Endurance"
    glossary: ClassVar[Mapping[str, str]] = {}
    """The abbreviations in its commentary and audits, and what each means."""
    round_name: ClassVar[str] = "round"
    declarations: ClassVar[Mapping[str, str]] = {}
    """The words that a player may say at any pause, and what each does."""
    questions: ClassVar[Mapping[str, str]] = {}
    """How a choice is put to a player, by its purpose, where that isn't plain."""
    dice_for: ClassVar[Mapping[str, str]] = {}
    """Likewise, what a die is rolled for."""
    answers: ClassVar[Mapping[str, str]] = {}
    """Likewise, how an answer is told afterwards, by its word."""
    moments: ClassVar[Mapping[str, str]] = {}
    """The turns of a match that a ruling can be planned for, and what each is."""
    house_rules: ClassVar[tuple[HouseRule, ...]] = ()
    event_modules: ClassVar[tuple[str, ...]] = ()
    """Modules that declare its events, if importing the game doesn't import them."""
    setup_type: type[P]

    @property
    def version(self) -> int:
        """The version of the rules that new takes are played under."""
        return max(self.editions)

    @abstractmethod
    def open(self, setup: P) -> S:
        """The state at the bell."""

    @abstractmethod
    def play_round(self, table: Table[S]) -> None:
        """Play one round, keeping nothing between rounds but the state."""

    def play_rounds(self, table: Table[S]) -> None:
        """Play on to the verdict or to `Over`, at a table that never waits for an answer."""
        while self.verdict(table.state) is None:
            self.play_round(table)

    @abstractmethod
    def declare(self, table: Table[S], declared: Declared) -> None:
        """Carry out a declaration, in the middle of whatever was being asked."""

    @abstractmethod
    def verdict(self, state: S) -> Verdict | None:
        """How it ended, or None while it goes on."""

    def moment(self, state: S, event: Event) -> str | None:
        """Which of its `moments` an event is, given the state just before it."""
        return None

    def plain_answer(self, text: str, request: Request) -> str:
        """The number or option that a word of the game's own stands for, or else the same text."""
        return text

    def legend(self, request: Request) -> str:
        """The names of the faces of the die that is asked for, if it shows pictures."""
        return ""

    def face_names(self, request: Roll) -> Sequence[str]:
        """The name of each face of a die that shows pictures, from 1."""
        return ()

    def declarable(self, state: S, contestant: str) -> list[Option]:
        """What someone may declare now, whoever is being asked. Each word is a whole answer."""
        return []

    def target(self, state: S, request: Choose) -> str | None:
        """Whom a choice is aimed at, where it could be one of several."""
        return None

    def ruling_forms(self, state: S) -> list[RulingForm]:
        """The rulings that the GM can make now."""
        return []

    def shortlist(self, state: S, request: Choose) -> Sequence[str]:
        """The words of a long menu that are worth a player's thought, best first."""
        return request.options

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

    def auditor(self, setup: P) -> Teller[Step]:
        """`steps` for a take as it grows. A game whose takes run long keeps its place instead."""
        return partial(self.steps, setup)

    def commentator(self, setup: P) -> Teller[Call]:
        """Likewise for `commentary`."""
        return partial(self.commentary, setup)


class MatchGame(Game[P, S]):
    """A game that a match on a card can be fought under."""

    figures: ClassVar[tuple[HouseRule, ...]] = ()
    """Figures of a wrestler's own that a GM may set by hand, with their limits."""

    @abstractmethod
    def check_booking(self, shape: Sequence[int], terms: Terms) -> str:
        """The match type's proper name, if sides of these sizes can fight it. Else refuse."""

    def enters_in_turn(self, shape: Sequence[int], terms: Terms) -> bool:
        """Whether the sides come in one by one, in the order that they are booked."""
        return False

    @abstractmethod
    def prepare(self, sides: Sequence[Sequence[Entrant]], terms: Terms) -> P:
        """The setup for a match. Refuses anyone whom these rules can't roll for."""

    @abstractmethod
    def beats(self, setup: P, events: Sequence[Event]) -> list[Beat]:
        """What a story is told from. A finished take's last is of the family `end`."""

    @abstractmethod
    def load(self, document: Json | list[list[str]]) -> Json:
        """Check a GM's TOML document or table, and return entries to add to `Terms.loaded`."""


AnyGame = Game[Any, Any]
AnyMatchGame = MatchGame[Any, Any]
