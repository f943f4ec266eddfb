"""Records and league tables."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple, TypeVar

from league.games.engine.verdict import Finish, Verdict
from league.promotion.matches import Match

T = TypeVar("T")

WIN, LOSS, DRAW, NO_CONTEST = "win", "loss", "draw", "no_contest"
_USUAL = {WIN: 2, DRAW: 1}


Tally = Counter[tuple[str, str]]
"""How many of an entrant's matches had each outcome and finish."""


class Appearance(NamedTuple):
    """How one match went for one entrant."""

    match: str
    entrant: str
    side: int
    outcome: str
    finish: str


@dataclass(frozen=True, slots=True)
class Record:
    wins: int = 0
    losses: int = 0
    draws: int = 0
    no_contests: int = 0

    @classmethod
    def of(cls, outcomes: Iterable[str]) -> "Record":
        count = Counter(outcomes)
        return cls(count[WIN], count[LOSS], count[DRAW], count[NO_CONTEST])

    @classmethod
    def of_tally(cls, tally: Tally) -> "Record":
        return cls.of(outcome for outcome, _ in tally.elements())

    @property
    def matches(self) -> int:
        return self.wins + self.losses + self.draws + self.no_contests

    def __str__(self) -> str:
        no_contests = f" ({self.no_contests} NC)" if self.no_contests else ""
        return f"{self.wins}-{self.losses}-{self.draws}{no_contests}"


@dataclass(frozen=True, slots=True)
class Scoring:
    """Points by outcome (`win`), or by outcome and finish (`win:count_out`), over the usual."""

    points: Mapping[str, int] = field(default_factory=dict)

    def of(self, outcome: str, finish: str) -> int:
        usual = self.points.get(outcome, _USUAL.get(outcome, 0))
        return self.points.get(f"{outcome}:{finish}", usual)

    def in_full(self) -> dict[str, int]:
        """The scoring, with the usual points for a win and a draw spelled out."""
        return {**_USUAL, **self.points}


@dataclass(frozen=True, slots=True)
class Place:
    rank: int
    entrant: str
    record: Record
    points: int
    tiebreak: str | None
    """What settled their place among those level on points."""


def outcome_for(side: int, verdict: Verdict) -> str:
    if verdict.winner is not None:
        return WIN if verdict.winner == side else LOSS
    return NO_CONTEST if verdict.finish is Finish.NO_CONTEST else DRAW


def appearances_in(match: Match) -> Iterator[Appearance]:
    if verdict := match.verdict:
        for index, side in enumerate(match.booking.sides):
            outcome = outcome_for(index, verdict)
            yield from (
                Appearance(match.id, w, index, outcome, verdict.finish) for w in side.wrestlers
            )


def ranked(items: Iterable[T], merit: Callable[[T], tuple[int, ...]]) -> Iterator[tuple[int, T]]:
    """The entries ranked, best first. Equals share a rank (1, 1, 3) and keep their order."""
    rank = 1
    for _, group in groupby(sorted(items, key=merit, reverse=True), key=merit):
        level = list(group)
        yield from ((rank, item) for item in level)
        rank += len(level)


def table(
    entrants: Sequence[str], appearances: Iterable[Appearance], scoring: Scoring
) -> list[Place]:
    """A table ordered by points, then by the results among those level, then by wins."""
    played = list(appearances)
    return table_of_tallies(_tallies(entrants, played), lambda _: played, scoring)


def table_of_tallies(
    tallies: Mapping[str, Tally],
    appearances_of: Callable[[list[str]], Iterable[Appearance]],
    scoring: Scoring,
) -> list[Place]:
    """A table from counts, as only those level on points need their matches looked at."""
    records = {entrant: Record.of_tally(tally) for entrant, tally in tallies.items()}
    points = {entrant: _points(tally, scoring) for entrant, tally in tallies.items()}
    level: dict[int, list[str]] = defaultdict(list)
    for entrant in tallies:
        level[points[entrant]].append(entrant)

    played: dict[str, list[Appearance]] = defaultdict(list)
    for appearance in appearances_of([e for e in tallies if len(level[points[e]]) > 1]):
        played[appearance.entrant].append(appearance)
    among: dict[str, int] = {}
    reasons: dict[str, str | None] = {}
    for group in level.values():
        among |= _points_among(group, played, scoring)
        reasons |= _tiebreaks(group, among, records)

    order = ranked(tallies, lambda e: (points[e], among[e], records[e].wins))
    return [Place(rank, e, records[e], points[e], reasons[e]) for rank, e in order]


def _tallies(entrants: Iterable[str], appearances: Iterable[Appearance]) -> dict[str, Tally]:
    tallies: dict[str, Tally] = {entrant: Counter() for entrant in entrants}
    for appearance in appearances:
        tallies[appearance.entrant][appearance.outcome, appearance.finish] += 1
    return tallies


def _points(tally: Tally, scoring: Scoring) -> int:
    return sum(scoring.of(*kind) * count for kind, count in tally.items())


def _points_among(
    group: Sequence[str], played: Mapping[str, Sequence[Appearance]], scoring: Scoring
) -> dict[str, int]:
    theirs = [appearance for entrant in group for appearance in played[entrant]]
    sides = Counter(match for match, _ in {(a.match, a.side) for a in theirs})
    meetings = _tallies(group, (a for a in theirs if sides[a.match] > 1))
    return {entrant: _points(tally, scoring) for entrant, tally in meetings.items()}


def _tiebreaks(
    group: Sequence[str], among: Mapping[str, int], records: Mapping[str, Record]
) -> dict[str, str | None]:
    by_meetings = Counter(among[e] for e in group)
    by_wins = Counter((among[e], records[e].wins) for e in group)

    def reason(entrant: str) -> str | None:
        points, wins = among[entrant], records[entrant].wins
        parts = [f"{points} head to head"] if len(by_meetings) > 1 else []
        if by_meetings[points] > by_wins[points, wins]:
            parts.append(f"{wins} {'win' if wins == 1 else 'wins'}")
        return ", then ".join(parts) or None

    return {entrant: reason(entrant) for entrant in group}
