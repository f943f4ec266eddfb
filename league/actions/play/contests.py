"""The seam between live play and whatever is being played, such as a match or a fight."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from typing import Any, ClassVar

from league.actions.unit_of_work import UnitOfWork
from league.errors import LeagueError
from league.games.engine.game import Entrant
from league.games.engine.take import Progress
from league.projections.play import LoggedTake
from league.projections.view import View
from league.reports.play.take_cache import TakeCache


class Contest(ABC):
    """It outlives transactions, so it asks the view afresh for all but its id."""

    command: ClassVar[str]
    """What its commands begin with, for hints: `league match`."""

    def __init__(self, identifier: str) -> None:
        self.id = identifier
        self._takes = TakeCache()

    @abstractmethod
    def take(self, view: View) -> int | None:
        """The number of its latest take, finished or not."""

    @abstractmethod
    def obstacle(self, view: View) -> LeagueError | None:
        """Why it takes no answers now, or None while it is in play."""

    @abstractmethod
    def conclude(self, work: UnitOfWork, progress: Progress[Any]) -> None:
        """Called after all play. Records what follows from it, if the take has ended."""

    @abstractmethod
    def entrant(self, view: View, name: str) -> Entrant:
        """Whoever a ruling names, in the contest or not."""

    def called(self, view: View, name: str, among: Collection[str]) -> list[str]:
        """Those of these contestants for whom a name other than their own stands."""
        return []

    def latest(self, view: View) -> LoggedTake | None:
        number = self.take(view)
        return None if number is None else self._takes.read(view.log, self.id, number)

    def in_play(self, view: View) -> LoggedTake:
        if refusal := self.obstacle(view):
            raise refusal
        logged = self.latest(view)
        assert logged, "whatever is in play has a take"
        return logged
