"""Making a correction, and learning all that it changes."""

from collections.abc import Iterator
from contextlib import contextmanager

from league.actions.dependents import settle
from league.actions.tournaments.advancing import advance
from league.actions.unit_of_work import Desk
from league.reports.changes import Comparison, Correction


class Compared:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self._comparison = Comparison(desk.view)

    def correction(self, match: str | None = None) -> Correction:
        """Ask once the block has ended."""
        return self._comparison.report(match, [*self.desk.dependents, *self.desk.at_risk])


@contextmanager
def comparing(desk: Desk) -> Iterator[Compared]:
    """What follows from the block is carried out as it ends, so that it shows too."""
    compared = Compared(desk)
    yield compared
    settle(desk)
    advance(desk)
