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
    """A take's cues, the moments that it has reached, and the angles that it has seen."""

    def __init__(
        self, cues: Iterable[Cue], reached: Iterable[str] = (), made: Iterable[str] = ()
    ) -> None:
        self.reached, self.made = set(reached), set(made)
        self.waiting = [cue for cue in cues if cue.id not in self.made]

    def follow(self, event: Event, moment: str | None) -> None:
        if moment:
            self.reached.add(moment)
        if made := angle_of(event):
            self.made.add(made)
            self.waiting = [cue for cue in self.waiting if cue.id != made]

    def due(self, state: object, round: int) -> Declared | None:
        for cue in self.waiting:
            has_come = cue.at <= round if isinstance(cue.at, int) else cue.at in self.reached
            if has_come and (ruling := cue.ruling(state)):
                return replace(ruling, detail=ruling.detail | {ANGLE: cue.id})
        return None
