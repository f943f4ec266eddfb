"""Runs of wins, of losses, and without defeat."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from typing import NamedTuple

from league.promotion.matches import Match
from league.promotion.standings import DRAW, LOSS, NO_CONTEST, WIN, outcome_for

WINNING, UNBEATEN, LOSING = frozenset({WIN}), frozenset({WIN, DRAW}), frozenset({LOSS})


class Outing(NamedTuple):
    """A match with a result, from one wrestler's corner."""

    match: Match
    side: int
    outcome: str


@dataclass(frozen=True, slots=True)
class Run:
    length: int
    first: date
    last: date
    running: bool


def outings_in(match: Match) -> Iterator[tuple[str, Outing]]:
    if verdict := match.verdict:
        for index, side in enumerate(match.booking.sides):
            outing = Outing(match, index, outcome_for(index, verdict))
            yield from ((wrestler, outing) for wrestler in side.wrestlers)


def runs(outings: Sequence[Outing], kind: frozenset[str]) -> Iterator[Run]:
    """Each run of outcomes of one kind. A no contest neither adds to a run nor ends it."""
    decided = [outing for outing in outings if outing.outcome != NO_CONTEST]
    for belongs, group in groupby(decided, key=lambda outing: outing.outcome in kind):
        if belongs:
            run = list(group)
            yield Run(len(run), run[0].match.date, run[-1].match.date, run[-1] is decided[-1])
