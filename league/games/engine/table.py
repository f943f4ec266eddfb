"""The table: the interface through which rules roll dice, ask choices and emit outcomes.

Rules are ordinary functions. When a person must answer, the table raises out of them, and the
round is later played again from its recorded inputs. So nothing is ever suspended.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol, TypeVar

from league.games.engine.dice import Rng
from league.games.engine.play import Outcome

S = TypeVar("S")

Words = tuple[str, ...]
Advice = Callable[[Rng], str]
"""A function that gives the automatic player's pick. It reads the state and never changes it."""


@dataclass(slots=True)  # not frozen, which would triple the cost of asking
class Roll:
    """A request for a die."""

    by: str
    sides: int
    purpose: str
    moot: bool = field(default=False, compare=False)


@dataclass(slots=True)
class Choose:
    """A request for a choice. `default` is the automatic player's."""

    by: str
    purpose: str
    options: tuple[str, ...]
    default: str


Request = Roll | Choose


class Over(Exception):  # control flow, not an error
    """Raised by the rules to leave a round at once, after emitting the outcome that ends it."""


class Table(Protocol[S]):
    """`key` marks a turning point, and `moot` a die or a choice that can't matter.

    The program settles what is moot, on the record. So these marks decide only who is asked, and
    changing one needs no new edition.
    """

    state: S

    @property
    def recording(self) -> bool:
        """Whether play is recorded. In a simulation rules may skip outcomes that only explain."""

    def roll(
        self,
        by: str,
        sides: int,
        purpose: str,
        routine: bool = False,
        key: bool = False,
        moot: bool = False,
    ) -> int:
        """Roll one die. Mixed dice leave the `routine` ones, such as initiative, to the program."""

    def choose(
        self,
        by: str,
        purpose: str,
        options: Words,
        advice: Advice,
        key: bool = False,
        moot: bool = False,
    ) -> str:
        """Ask for one of the options, unless there is only one."""

    def offer(
        self,
        by: str,
        purpose: str,
        options: Words,
        advice: Advice,
        key: bool = False,
        moot: bool = False,
    ) -> str | None:
        """As `choose`, but None if a declaration came first and the options may be stale."""

    def volunteers(self, by: str, option: str, wanted: bool) -> bool:
        """Whether the automatic player does here what a person would declare at any pause."""

    def emit(self, outcome: Outcome[S]) -> None:
        """Apply an outcome to the state, and record it."""
