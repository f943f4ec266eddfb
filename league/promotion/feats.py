"""Streaks, wins and match lengths, kept up one result at a time in the calendar's order."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from league.games.engine.verdict import Finish
from league.promotion.matches import Match
from league.promotion.standings import DRAW, LOSS, NO_CONTEST, WIN, appearances_in

_UNTIMED = (Finish.NO_CONTEST, Finish.FORFEIT)


class Run(NamedTuple):
    """How many times a wrestler did something, and over what days."""

    wrestler: str
    length: int
    first: date
    last: date


class Timed(NamedTuple):
    match: str
    seconds: int


class Streaks:
    """Runs of some outcomes. A no contest neither adds to a run nor ends it."""

    def __init__(self, *outcomes: str) -> None:
        self._outcomes = outcomes
        self._running: dict[str, Run] = {}
        self._ended: list[Run] = []

    def take(self, wrestler: str, outcome: str, when: date) -> None:
        if outcome in self._outcomes:
            _add_one(self._running, wrestler, when)
        elif outcome != NO_CONTEST and wrestler in self._running:
            self._ended.append(self._running.pop(wrestler))

    def __iter__(self) -> Iterator[Run]:
        return iter((*self._ended, *self._running.values()))

    def is_running(self, run: Run) -> bool:
        return self._running.get(run.wrestler) is run

    def longest_of(self, wrestler: str) -> int:
        return max((run.length for run in self if run.wrestler == wrestler), default=0)

    def longest(self) -> dict[str, int]:
        """The length of each wrestler's longest run."""
        return {run.wrestler: run.length for run in sorted(self, key=lambda run: run.length)}


class WrestlerFeats:
    """The feats in one kind of match. `timed` leaves out forfeits and no contests."""

    def __init__(self) -> None:
        self.winning, self.unbeaten, self.losing = Streaks(WIN), Streaks(WIN, DRAW), Streaks(LOSS)
        self.wins: dict[str, Run] = {}
        self.timed: list[Timed] = []

    def take(self, match: Match) -> None:
        for _, wrestler, _, outcome, _ in appearances_in(match):
            for streaks in (self.winning, self.unbeaten, self.losing):
                streaks.take(wrestler, outcome, match.date)
            if outcome == WIN:
                _add_one(self.wins, wrestler, match.date)
        if seconds := time_on_record(match):
            self.timed.append(Timed(match.id, seconds))


def time_on_record(match: Match) -> int | None:
    """A match's length in seconds, if it was wrestled to a result."""
    verdict = match.verdict
    return verdict.seconds if verdict and verdict.finish not in _UNTIMED else None


def _add_one(runs: dict[str, Run], wrestler: str, when: date) -> None:
    run = runs.get(wrestler) or Run(wrestler, 0, when, when)
    runs[wrestler] = Run(wrestler, run.length + 1, run.first, when)
