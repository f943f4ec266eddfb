"""Making a correction, and learning all that it changes."""

from collections.abc import Iterator
from contextlib import contextmanager

from league.actions.dependents import settle
from league.actions.tournaments.advancing import advance
from league.actions.unit_of_work import UnitOfWork
from league.reports.changes import Comparison, Correction


class Compared:
    def __init__(self, work: UnitOfWork) -> None:
        self.work = work
        self._comparison = Comparison(work.view)

    def correction(self, match: str | None = None) -> Correction:
        """Ask once the block has ended."""
        return self._comparison.report(match, [*self.work.dependents, *self.work.at_risk])


@contextmanager
def comparing(work: UnitOfWork) -> Iterator[Compared]:
    """What follows from the block is carried out as it ends, so that it shows too."""
    compared = Compared(work)
    yield compared
    settle(work)
    advance(work)
