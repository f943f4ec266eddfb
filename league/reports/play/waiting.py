"""What a take in progress is waiting for."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from league.games.engine.gauge import Gauge


@dataclass(frozen=True, slots=True)
class WaitingForRoll:
    """A die that is asked for, with the `news` since the last question and everyone's gauges."""

    request: int
    kind: Literal["roll"]
    by: str
    player: str | None
    purpose: str
    sides: int
    round: int
    news: tuple[str, ...]
    ring: tuple[Gauge, ...]
    deadline: datetime | None


@dataclass(frozen=True, slots=True)
class WaitingForChoice:
    """A choice that is asked for. `chances` has the percentage for each option that can fail."""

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
    deadline: datetime | None


Waiting = WaitingForRoll | WaitingForChoice
