"""What the rules see of the world: somewhere to roll, to ask, and to say what happened.

Rules are ordinary functions. When a person must answer, the table raises out of them, and the
round is later played again from its recorded inputs. So nothing is ever suspended or pickled.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol, TypeVar

from league.games.engine.dice import Rng
from league.games.engine.play import Outcome

S = TypeVar("S")

Advice = Callable[[Rng], str]
"""The automatic player's pick. It reads the state and never changes it."""


@dataclass(frozen=True, slots=True)
class Roll:
    by: str
    sides: int
    purpose: str


@dataclass(frozen=True, slots=True)
class Choose:
    by: str
    purpose: str
    options: tuple[str, ...]
    default: str


Request = Roll | Choose


class Over(Exception):  # control flow, not an error
    """Raised by the rules to leave a round at once, after emitting the outcome that ends it."""


class Table(Protocol[S]):
    state: S

    @property
    def recording(self) -> bool:
        """False in an odds run, where rules may skip outcomes that only explain."""

    def roll(self, by: str, sides: int, purpose: str, routine: bool = False) -> int:
        """One die. Mixed dice leave the `routine` ones, such as initiative, to the program."""

    def choose(
        self, by: str, purpose: str, options: tuple[str, ...], advice: Advice, key: bool = False
    ) -> str:
        """One of the options. A lone option is taken unasked. `key` marks a turning point."""

    def offer(
        self, by: str, purpose: str, options: tuple[str, ...], advice: Advice, key: bool = False
    ) -> str | None:
        """As `choose`, but None if a declaration came first and the options may be stale."""

    def volunteers(self, by: str, option: str, wanted: bool) -> bool:
        """Whether the automatic player does here what a person would declare at any pause."""

    def emit(self, outcome: Outcome[S]) -> None:
        """Apply an outcome to the state, and record it."""
