"""A take's clock. Nothing ticks: a deadline follows from the stamp on an operation."""

import json
from dataclasses import dataclass
from datetime import datetime, timedelta
from math import ceil

from league import clock
from league.games.engine.play import Arrangement, ClockAdjusted, Seats
from league.projections.history import opening_of
from league.projections.play import LoggedTake
from league.store.chain import Entry
from league.store.log import Log, from_position
from league.store.operations import UNDOING


@dataclass(frozen=True, slots=True)
class Countdown:
    """The present question had `seconds` left at the moment `since`."""

    since: datetime
    seconds: int
    paused: bool

    @property
    def deadline(self) -> datetime | None:
        return None if self.paused else self.since + timedelta(seconds=self.seconds)

    @property
    def left(self) -> int:
        if self.deadline is None:
            return self.seconds
        return max(ceil((self.deadline - clock.now()).total_seconds()), 0)


def countdown_of(log: Log, logged: LoggedTake) -> Countdown | None:
    """The clock of a take that is in play, if it has one."""
    events, seats = logged.take.events, logged.take.seats
    if seats.clock is None or seats.unattended:
        return None
    paused = next((e.paused for e in reversed(events) if isinstance(e, ClockAdjusted)), False)
    for event, row in zip(reversed(events), reversed(logged.entries), strict=True):
        if isinstance(event, Arrangement) and not isinstance(event, Seats | ClockAdjusted):
            continue
        opened = opening_of(log, row.operation)
        if isinstance(event, Seats) and opened.role == "player":
            continue  # or a player could buy time by changing how they are asked
        if undo := _undo_since(log, logged, row):
            return Countdown(opening_of(log, undo.operation).at, seats.clock, paused)
        seconds = event.seconds if isinstance(event, ClockAdjusted) else seats.clock
        return Countdown(opened.at, seconds, paused)
    raise AssertionError("a take opens with the GM's choice of seats")


def _undo_since(log: Log, logged: LoggedTake, row: Entry) -> Entry | None:
    """The last undo or redo that touched this contest, as it asks the question afresh."""
    if not (undos := log.stream(UNDOING, from_position(row.position))):
        return None
    own = {e.operation for e in (row, *logged.taken_back, *log.stream(logged.contest))}
    latest = None
    for undo in undos:
        if json.loads(undo.data)["operation"] in own:
            own.add((latest := undo).operation)
    return latest
