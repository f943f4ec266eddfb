"""Where a take stands: what has just happened, how everyone is, and what is being asked."""

from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from league.events import Event
from league.games.engine.gauge import Gauge
from league.games.engine.table import Choose, Request, Roll
from league.games.engine.telling import Call, Option
from league.projections.play import LoggedTake, read_take, seed_in_use
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.reports.play.waiting import Waiting, WaitingForChoice, WaitingForRoll


@dataclass(frozen=True, slots=True)
class Pause:
    """Where a take stands. `asked` is None once play has ended, and while nobody is seated."""

    logged: LoggedTake
    state: Any
    asked: Request | None
    player: str | None
    options: list[Option]
    gauges: list[Gauge]
    fresh: list[Event]
    """The play since the last question."""
    news: list[Call]
    """The commentary on it."""

    @property
    def names(self) -> dict[str, str]:
        return {gauge.id: gauge.name for gauge in self.gauges}

    def name(self, contestant: str) -> str:
        return self.names.get(contestant, "GM")

    @property
    def waiting(self) -> Waiting | None:
        if (asked := self.asked) is None:
            return None
        request, by, news = self.logged.request, self.name(asked.by), [c.text for c in self.news]
        scene = (self.logged.take.round, tuple(news), tuple(self.gauges))
        if isinstance(asked, Roll):
            return WaitingForRoll(
                request, "roll", by, self.player, asked.purpose, asked.sides, *scene
            )
        chances = {o.word: o.chance for o in self.options if o.chance is not None}
        menu = (asked.options, asked.default, chances)
        return WaitingForChoice(request, "choose", by, self.player, asked.purpose, *menu, *scene)


def pause_in(view: View, logged: LoggedTake, since: int | None = None) -> Pause:
    """Where a take stands, with the news since request `since`, or else of the latest operation."""
    take, game = logged.take, logged.take.game
    progress = take.advance(seed_in_use(view.log, logged) or "", hold=True)
    asked = None if take.seats.unattended else progress.waiting
    wrestler = view[WRESTLERS].get(asked.by) if asked else None
    fresh = _play_since(logged, since)
    first = len(take.play) - len(fresh)
    return Pause(
        logged,
        progress.state,
        asked,
        wrestler.player if wrestler else None,
        game.options(progress.state, asked) if isinstance(asked, Choose) else [],
        game.gauges(progress.state),
        fresh,
        [call for call in game.commentary(take.setup, take.play) if call.at >= first],
    )


def waiting_in(view: View, contest: str, number: int) -> Waiting | None:
    """What a take is waiting for, or None when nobody is seated."""
    return pause_in(view, read_take(view.log, contest, number)).waiting


def _play_since(logged: LoggedTake, request: int | None) -> list[Event]:
    take = logged.take
    if not take.play:
        return []
    row_of = dict(zip(map(id, take.events), logged.entries, strict=True))
    latest = row_of[id(take.play[-1])].operation

    def is_fresh(event: Event) -> bool:
        row = row_of[id(event)]
        return row.operation == latest if request is None else row.position > request

    return list(takewhile(is_fresh, reversed(take.play)))[::-1]
