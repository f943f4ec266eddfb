"""Rulings that were planned ahead, and when each is made.

Once made, one is an input like any other. So a replay needs no plan, and the record shows none.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any

from league.events import Event
from league.games.engine.play import Declared

ANGLE = "angle"
"""The key in a ruling's detail that names the plan behind it."""


@dataclass(frozen=True, slots=True)
class Cue:
    """A ruling for the first die or choice from a round or a moment on at which it can be made."""

    id: str
    at: int | str
    ruling: Callable[[Any], Declared | None]
    """The ruling for a state, or None while it can't be made."""


def angle_of(event: Event) -> str | None:
    return event.detail.get(ANGLE) if isinstance(event, Declared) else None


class CueSheet:
    """The cues that a take has yet to see, and the moments that it has reached."""

    def __init__(self, cues: Iterable[Cue]) -> None:
        self.waiting = list(cues)
        self._reached: set[str | None] = set()

    def follow(self, event: Event, moment: str | None) -> None:
        self._reached.add(moment)
        if made := angle_of(event):
            self.waiting = [cue for cue in self.waiting if cue.id != made]

    def due(self, state: object, round: int) -> Declared | None:
        for cue in self.waiting:
            has_come = cue.at <= round if isinstance(cue.at, int) else cue.at in self._reached
            if has_come and (ruling := cue.ruling(state)):
                return replace(ruling, detail=ruling.detail | {ANGLE: cue.id})
        return None
