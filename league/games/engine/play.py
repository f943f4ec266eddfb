"""The events that every take has, whatever the game."""

from dataclasses import field
from enum import StrEnum
from typing import Generic, TypeVar

from league.events import Event, Json, event

S = TypeVar("S")

GM = "gm"
"""The id that stands for the GM, on rulings and on dice that are no wrestler's."""


class Outcome(Event, Generic[S]):
    """Something that came out of the rules. A game's state changes only by applying these."""

    __slots__ = ()

    def apply(self, state: S) -> None:
        """Change the state. Outcomes that only explain what happened leave it alone."""


class Origin(StrEnum):
    """Where a die's face or a choice came from."""

    SEED = "seed"
    TABLE = "table"  # a real die, typed in
    AUTO = "auto"
    PLAYER = "player"
    GM = "gm"


class DiceMode(StrEnum):
    AUTO = "auto"
    TABLE = "table"
    MIXED = "mixed"


class Ask(StrEnum):
    ALL = "all"
    KEY_MOMENTS = "key-moments"


@event("bell.rung")
class BellRung(Event):
    """Opens a take with all that the rules will read, so that later edits can't reach it."""

    game: str
    version: int
    setup: Json


@event("seats.taken")
class Seats(Event):
    """Who answers from here on. Everyone not among `humans` is left to their orders."""

    dice: DiceMode = DiceMode.AUTO
    humans: tuple[str, ...] = ()
    ask: Ask = Ask.ALL
    own_ask: dict[str, Ask] = field(default_factory=dict)
    """The humans who are asked more or less often than `ask` says."""
    clock: int | None = None
    """The seconds allowed for an answer. The rules never look at it."""
    absent: tuple[str, ...] = ()
    """Those whom the clock has given up on. The program rolls for them, whatever `dice` says."""

    def ask_of(self, contestant: str) -> Ask | None:
        """When a person is asked for this contestant. None if they are left to their orders."""
        return self.own_ask.get(contestant, self.ask) if contestant in self.humans else None

    @property
    def unattended(self) -> bool:
        return not self.humans and self.dice is not DiceMode.TABLE


@event("clock.adjusted")
class ClockAdjusted(Event):
    """The GM has given the present question these `seconds`. A pause outlasts that question."""

    paused: bool
    seconds: int


@event("clock.expired")
class ClockExpired(Event):
    """A contestant's time ran out, so the answers that follow are their standing orders'."""

    by: str


@event("seed.chosen")
class SeedChosen(Event):
    """The take is rolled from a public seed, so anyone can repeat it."""

    seed: str


@event("seed.committed")
class SeedCommitted(Event):
    commitment: str


@event("seed.revealed")
class SeedRevealed(Event):
    seed: str
    salt: str


@event("round.started")
class RoundStarted(Event):
    round: int


@event("round.restarted")
class RoundRestarted(Event):
    """The rules changed while this round stood unfinished, so its play so far is set aside."""

    round: int


@event("die.rolled")
class DieRolled(Event):
    n: int
    by: str
    purpose: str
    sides: int
    face: int
    source: Origin


@event("choice.made")
class ChoiceMade(Event):
    by: str
    purpose: str
    option: str
    source: Origin
    called: str = ""
    """The name from their sheet under which a player chose it, if it had one."""


@event("declaration.made")
class Declared(Event):
    """An input that nobody asked for: a Crowd Chant, a tap-out, a GM's ruling."""

    by: str
    what: str
    detail: Json
    reason: str = ""


Input = DieRolled | ChoiceMade | Declared
Arrangement = (
    BellRung | Seats | ClockAdjusted | ClockExpired | SeedChosen | SeedCommitted | SeedRevealed
)
"""Events about a take rather than in it. The rules never see them."""
