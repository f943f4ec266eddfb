"""The interface between live play and whatever is played, such as a match or a fight."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from dataclasses import replace
from typing import Any, ClassVar

from league.actions.unit_of_work import UnitOfWork
from league.errors import LeagueError
from league.formats.document import Block
from league.games.engine.game import Entrant
from league.games.engine.take import Progress
from league.projections.play import LoggedTake
from league.projections.view import View
from league.remedies import Remedy, do
from league.reports.play.pauses import Pause, pause_in
from league.reports.play.take_cache import current_take


class Contest(ABC):
    """Something played live. It outlives transactions, so it keeps only its id."""

    command: ClassVar[str]
    """What its commands begin with, such as `bowl.fight`."""
    parameter: ClassVar[str]
    """What those commands call it."""

    def __init__(self, identifier: str) -> None:
        self.id = identifier

    @abstractmethod
    def take(self, view: View) -> int | None:
        """The number of its latest take, finished or not."""

    @abstractmethod
    def obstacle(self, view: View) -> LeagueError | None:
        """Why it takes no answers now, or None while it is in play."""

    @abstractmethod
    def conclude(self, work: UnitOfWork, progress: Progress[Any]) -> None:
        """Record what follows from the take, if it has ended. Called after all play."""

    @abstractmethod
    def entrant(self, view: View, name: str) -> Entrant:
        """Whoever a ruling names, in the contest or not."""

    @abstractmethod
    def billing(self, view: View) -> str:
        """Who is against whom."""

    @abstractmethod
    def report(self, view: View) -> object:
        """Its report, which is what JSON gives."""

    @abstractmethod
    def result(self, view: View) -> list[Block]:
        """How it stands or ended, for people."""

    @abstractmethod
    def players(self, view: View) -> dict[str, str]:
        """The player of each contestant who has one."""

    def called(self, view: View, name: str, among: Collection[str]) -> list[str]:
        """Those of these contestants for whom a name other than their own stands."""
        return []

    def latest(self, view: View) -> LoggedTake | None:
        number = self.take(view)
        return None if number is None else current_take(view.log, self.id, number)

    def in_play(self, view: View) -> LoggedTake:
        if refusal := self.obstacle(view):
            raise refusal
        logged = self.latest(view)
        assert logged, "whatever is in play has a take"
        return logged

    def pause(self, view: View, since: int | None = None) -> Pause | None:
        """Where its latest take stands, or None before the bell."""
        if (logged := self.latest(view)) is None:
            return None
        pause = pause_in(view, logged, since)
        if pause.asked is None or self.obstacle(view):
            return replace(pause, asked=None, options=[], clock=None)
        return replace(pause, player=self.players(view).get(pause.asked.by))

    def step(self, words: str, verb: str, **parameters: object) -> Remedy:
        """A remedy that is one of its own commands."""
        return do(words, f"{self.command}.{verb}", **{self.parameter: self.id}, **parameters)


class Disputed(Contest):
    """A contest that is to be played again from some point, in a new take."""

    @abstractmethod
    def rewindable(self, view: View) -> LoggedTake:
        """Its latest take, or a refusal if no new one can be made from that."""

    @abstractmethod
    def reopen(self, work: UnitOfWork, to_round: int) -> int:
        """Record that a new take begins, with all that this takes back. Returns its number."""
