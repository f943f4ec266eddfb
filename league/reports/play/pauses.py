"""Where a take stands: what has just happened, how everyone is, and what is being asked."""

from bisect import bisect_left
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile
from typing import Any

from league.events import Event
from league.games.engine.gauge import Gauge
from league.games.engine.menus import menu, pad, question
from league.games.engine.play import ClockExpired
from league.games.engine.ruling_forms import RulingForm
from league.games.engine.table import Choose, Request, Roll
from league.games.engine.take import Take
from league.games.engine.telling import Call, Option
from league.projections.play import LoggedTake
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.reports.play.countdowns import Countdown, countdown_of
from league.reports.play.take_cache import current_take
from league.reports.play.waiting import Waiting, WaitingForChoice, WaitingForRoll
from league.store.chain import Entry


@dataclass(frozen=True, slots=True)
class Pause:
    """Where a take stands. `asked` is None once play has ended, and while nobody is seated."""

    logged: LoggedTake
    state: Any
    asked: Request | None
    player: str | None
    options: list[Option]
    """A choice's menu, with the few that matter first."""
    gauges: list[Gauge]
    fresh: list[Event]
    """The play since the last question."""
    news: list[Call]
    """The commentary on it."""
    told: list[Call]
    """All the commentary so far."""
    clock: Countdown | None
    late: list[str]
    """Those whose time ran out in the fresh play."""

    @property
    def names(self) -> dict[str, str]:
        return {gauge.id: gauge.name for gauge in self.gauges}

    def name(self, contestant: str) -> str:
        return self.names.get(contestant, "GM")

    @property
    def timeouts(self) -> list[str]:
        return [
            f"Time ran out for {self.name(one)}, so their orders answered." for one in self.late
        ]

    @property
    def question(self) -> str:
        """What the choice or the die is for, in a player's words."""
        return question(self.logged.take.game, self.asked) if self.asked else ""

    @property
    def target(self) -> str | None:
        """Whom the choice is aimed at, where it could be one of several."""
        asked = self.asked
        return (
            self.logged.take.game.target(self.state, asked) if isinstance(asked, Choose) else None
        )

    @property
    def faces(self) -> list[Option]:
        """The faces of the die that is asked for."""
        return pad(self.logged.take.game, self.asked) if isinstance(self.asked, Roll) else []

    def declarable(self, contestant: str) -> list[Option]:
        """What someone may say now, whoever is being asked, such as a chant or a tap-out."""
        return self.logged.take.game.declarable(self.state, contestant) if self.asked else []

    @property
    def rulings(self) -> list[RulingForm]:
        game = self.logged.take.game
        return [] if game.verdict(self.state) else game.ruling_forms(self.state)

    @property
    def waiting(self) -> Waiting | None:
        if (asked := self.asked) is None:
            return None
        request, by, news = self.logged.request, self.name(asked.by), [c.text for c in self.news]
        deadline = self.clock.deadline if self.clock else None
        scene = (self.logged.take.round, tuple(news), tuple(self.gauges), deadline)
        if isinstance(asked, Roll):
            return WaitingForRoll(
                request, "roll", by, self.player, asked.purpose, asked.sides, *scene
            )
        chances = {o.word: o.chance for o in self.options if o.chance is not None}
        choice = (asked.purpose, asked.options, asked.default, chances)
        return WaitingForChoice(request, "choose", by, self.player, *choice, *scene)


def pause_in(view: View, logged: LoggedTake, since: int | None = None) -> Pause:
    """Where a take stands, with the news since request `since`, or else of the latest operation."""
    take, game = logged.take, logged.take.game
    progress = take.standing
    asked = None if take.seats.unattended else progress.waiting
    wrestler = view[WRESTLERS].get(asked.by) if asked else None
    fresh = _play_since(logged, since)
    first, told = len(take.play) - len(fresh), take.calls
    return Pause(
        logged,
        progress.state,
        asked,
        wrestler.player if wrestler else None,
        _menu(take) if asked else [],
        game.gauges(progress.state),
        fresh,
        told[bisect_left(told, first, key=lambda call: call.at) :],
        told,
        countdown_of(view.log, logged) if asked else None,
        _late_since(logged, since),
    )


def waiting_in(view: View, contest: str, number: int) -> Waiting | None:
    """What a take is waiting for, or None when nobody is seated."""
    return pause_in(view, current_take(view.log, contest, number)).waiting


@lru_cache(maxsize=32)
def _menu(take: Take[Any, Any]) -> list[Option]:
    """Its chances are slow to work out, and every screen at the match wants them at once."""
    asked = take.standing.waiting
    return menu(take.game, take.standing.state, asked) if isinstance(asked, Choose) else []


def _late_since(logged: LoggedTake, request: int | None) -> list[str]:
    def is_fresh(row: Entry) -> bool:
        return (
            row.operation == logged.entries[-1].operation
            if request is None
            else row.position > request
        )

    rows = takewhile(is_fresh, reversed(logged.entries))
    fresh = (event for event, _ in zip(reversed(logged.take.events), rows, strict=False))
    return list(dict.fromkeys(event.by for event in fresh if isinstance(event, ClockExpired)))


def _play_since(logged: LoggedTake, request: int | None) -> list[Event]:
    play, rows = (
        logged.take.play,
        zip(reversed(logged.take.events), reversed(logged.entries), strict=True),
    )
    fresh, latest = 0, None
    for event, row in rows:
        if fresh < len(play) and event is play[-1 - fresh]:
            latest = latest or row.operation
            if row.operation != latest if request is None else row.position <= request:
                break
            fresh += 1
    return play[len(play) - fresh :]
