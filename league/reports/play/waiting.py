"""What a take in progress is waiting for."""

from dataclasses import dataclass
from typing import Literal

from league.games.engine.gauge import Gauge


@dataclass(frozen=True, slots=True)
class WaitingForRoll:
    """`news` is the commentary since the last question, and `ring` how everyone stands."""

    request: int
    kind: Literal["roll"]
    by: str
    player: str | None
    purpose: str
    sides: int
    round: int
    news: tuple[str, ...]
    ring: tuple[Gauge, ...]


@dataclass(frozen=True, slots=True)
class WaitingForChoice:
    """`chances` has the percentage for each option that can fail."""

    request: int
    kind: Literal["choose"]
    by: str
    player: str | None
    purpose: str
    options: tuple[str, ...]
    default: str
    chances: dict[str, int]
    round: int
    news: tuple[str, ...]
    ring: tuple[Gauge, ...]


Waiting = WaitingForRoll | WaitingForChoice
