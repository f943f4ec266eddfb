"""How long each type of match lasts between wrestlers of the sample roster, and how it ends."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from random import Random
from statistics import median, quantiles

from benchmarks.bench import Figure
from benchmarks.wrestling.matches import booked, play
from league.formats.input_file import InputFile
from league.formats.reading import Reading
from league.formats.roster_file import read_roster
from league.games.engine.game import Terms
from league.games.engine.verdict import Verdict
from league.games.wrestling.lineup import Lineup
from league.games.wrestling.sheet import Sheet

ONE_ON_ONE = (1, 1)
BOOKINGS = {
    "Singles": (Terms(), ONE_ON_ONE),
    "Tag": (Terms(), (2, 2)),
    "Triple threat": (Terms(), (1, 1, 1)),
    "Two out of three falls": (Terms("two-out-of-three-falls"), ONE_ON_ONE),
    "Last man standing": (Terms("last-man-standing"), ONE_ON_ONE),
    "Cage": (Terms("cage"), ONE_ON_ONE),
    "Ladder": (Terms("ladder"), ONE_ON_ONE),
    "Ladder, three teams": (Terms("ladder"), (2, 2, 2)),
    "Battle royal of 12": (Terms("battle-royal"), (1,) * 12),
    "Rumble of 12": (Terms("rumble"), (1,) * 12),
    "Rumble of 30": (Terms("rumble"), (1,) * 30),
    "Iron man, 30 minutes": (Terms("iron-man", time_limit=30), ONE_ON_ONE),
    "Iron man, an hour": (Terms("iron-man"), ONE_ON_ONE),
}
"""Each row's terms, and the sizes of its sides."""


@cache
def _roster() -> list[Sheet]:
    source = InputFile.open(Path(__file__).parents[2] / "fixtures" / "roster.csv")
    return [entry.sheet for entry in read_roster(Reading(source)) if entry.sheet]


def lineups(booking: str, count: int) -> Iterator[Lineup]:
    """Random line-ups for one of the `BOOKINGS`. A sheet is used twice only in a crowd."""
    (terms, shape), random = BOOKINGS[booking], Random(booking)
    copies = 1 + (sum(shape) - 1) // len(_roster())
    for _ in range(count):
        drawn = random.sample(_roster() * copies, sum(shape))
        yield booked([[drawn.pop() for _ in range(size)] for size in shape], terms)


def lengths_and_endings(wrestlers: int) -> Iterator[Figure]:
    """Each booking is played until so many wrestlers have had a match."""
    for booking, (terms, shape) in BOOKINGS.items():
        verdicts = list(play(lineups(booking, max(wrestlers // sum(shape), 2))))
        figures = _scores(verdicts) if terms.match_type == "iron-man" else _lengths(verdicts)
        for what, value, unit in (*figures, *_endings(verdicts)):
            yield Figure(f"{booking}: {what}", value, unit)


Rows = Iterator[tuple[str, float, str]]


def _lengths(verdicts: Sequence[Verdict]) -> Rows:
    tenths = quantiles(((verdict.seconds or 0) / 60 for verdict in verdicts), n=10)
    yield "median", tenths[4], "minutes"
    yield "a tenth are within", tenths[0], "minutes"
    yield "a tenth are over", tenths[8], "minutes"


def _scores(verdicts: Sequence[Verdict]) -> Rows:
    yield "median", median(sum(verdict.score) for verdict in verdicts), "falls"
    scores = Counter(tuple(sorted(verdict.score, reverse=True)) for verdict in verdicts)
    for (more, fewer), count in scores.most_common(3):
        yield f"{more} to {fewer}", 100 * count / len(verdicts), "%"


def _endings(verdicts: Sequence[Verdict]) -> Rows:
    for finish, count in Counter(verdict.finish for verdict in verdicts).most_common():
        yield finish.label, 100 * count / len(verdicts), "%"
