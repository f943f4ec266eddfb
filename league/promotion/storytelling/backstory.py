"""All that the storyteller is told of a match, beside its beats. Sides are given by index."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from league.games.engine.verdict import Verdict
from league.promotion.characters import Character
from league.promotion.edges import GivenEdge
from league.promotion.matches import MatchStatus


@dataclass(frozen=True, slots=True)
class Form:
    """A wrestler's earlier results, as `win`, `loss` or `draw`."""

    matches: int = 0
    lately: tuple[str, ...] = ()
    """The last few, oldest first."""
    run: int = 0
    """Wins in a row or, below zero, losses."""
    weeks_away: int = 0


@dataclass(frozen=True, slots=True)
class Person:
    name: str
    character: Character = field(default_factory=Character)
    form: Form = Form()


@dataclass(frozen=True, slots=True)
class Corner:
    wrestlers: tuple[str, ...]
    team: str | None = None
    managers: tuple[str, ...] = ()
    """Their names."""


@dataclass(frozen=True, slots=True)
class Stake:
    """A belt in a match. `days` and `defenses` are of the reign that came into it, if known."""

    title: str
    outcome: Literal["won", "defended", "undecided"] | None
    champion: int | None = None
    vacant: bool = False
    days: int | None = None
    defenses: int | None = None
    reigns: int = 0
    """How many times its winner has now held it."""


@dataclass(frozen=True, slots=True)
class Rivalry:
    """A feud that a match is part of. `score` is each side's wins before it, if it has two."""

    name: str
    sides: tuple[int, int] | None
    score: tuple[int, int]
    matches: int
    weeks: int
    last: bool
    """Whether the feud ended with it."""
    wrestlers: frozenset[str]


@dataclass(frozen=True, slots=True)
class Round:
    """A match's place in a tournament. It `decides` it if its winner won the tournament by it."""

    tournament: str
    name: str
    knockout: bool
    decides: bool


@dataclass(frozen=True, slots=True)
class Backstory:
    id: str
    status: MatchStatus
    verdict: Verdict | None
    overturned: bool
    match_type: str
    corners: tuple[Corner, ...]
    cast: Mapping[str, Person]
    stakes: tuple[Stake, ...] = ()
    feud: Rivalry | None = None
    tournament: Round | None = None
    shot: str | None = None
    """The belt that its winner is owed a match for."""
    edges: tuple[GivenEdge, ...] = ()
    meetings: tuple[int | None, ...] = ()
    """Who won each earlier singles match between the same two, oldest first."""
    rules: str = ""

    @property
    def is_singles(self) -> bool:
        return len(self.cast) == 2

    def side_of(self, wrestler: str) -> int | None:
        return next((n for n, c in enumerate(self.corners) if wrestler in c.wrestlers), None)

    @property
    def rivals(self) -> list[Corner]:
        """The corners, less any partners who have no part in the feud."""
        feuding = self.feud.wrestlers if self.feud else frozenset()
        own = (tuple(w for w in corner.wrestlers if w in feuding) for corner in self.corners)
        return [
            corner if some in ((), corner.wrestlers) else Corner(some)
            for corner, some in zip(self.corners, own, strict=True)
        ]

    def form_of(self, side: int) -> Form:
        return self.cast[self.corners[side].wrestlers[0]].form
