"""What a take in progress is waiting for."""

from dataclasses import dataclass
from typing import Literal

from league.games.engine.table import Roll
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS


@dataclass(frozen=True, slots=True)
class WaitingForRoll:
    request: int
    kind: Literal["roll"]
    by: str
    player: str | None
    purpose: str
    sides: int


@dataclass(frozen=True, slots=True)
class WaitingForChoice:
    request: int
    kind: Literal["choose"]
    by: str
    player: str | None
    purpose: str
    options: tuple[str, ...]
    default: str


Waiting = WaitingForRoll | WaitingForChoice


def waiting_in(view: View, contest: str, number: int) -> Waiting | None:
    """None when nobody is seated, as after the rewind of an automatic match."""
    from league.projections.takes import read_take, seed_in_use  # most reports need no game's rules

    logged = read_take(view.log, contest, number)
    take = logged.take
    progress = take.advance(seed_in_use(view.log, logged) or "", hold=True)
    if take.seats.unattended or (asked := progress.waiting) is None:
        return None
    by = next(
        (gauge.name for gauge in take.game.gauges(progress.state) if gauge.id == asked.by), "GM"
    )
    player = wrestler.player if (wrestler := view[WRESTLERS].get(asked.by)) else None
    if isinstance(asked, Roll):
        return WaitingForRoll(logged.request, "roll", by, player, asked.purpose, asked.sides)
    return WaitingForChoice(
        logged.request, "choose", by, player, asked.purpose, asked.options, asked.default
    )
