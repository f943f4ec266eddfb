"""Finding a day for a title change that is dated only by its year or month."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import pairwise


@dataclass(frozen=True, slots=True)
class RowDate:
    """The span in which a row's date lies. `days` is the length given to its reign."""

    line: int
    first: date
    last: date
    days: int | None


def likeliest_days(rows: Sequence[RowDate]) -> Iterator[tuple[int, date]]:
    """Each line's day: the one that a reign's length points to, or else the earliest in order."""
    trend = sum((a.first < b.first) - (a.first > b.first) for a, b in pairwise(rows))
    rows = rows if trend >= 0 else rows[::-1]
    previous, length = 0, None
    for row, after in zip(rows, [*rows[1:], None], strict=False):
        exactly = after.first.toordinal() if after and after.first == after.last else None
        guesses = (
            None if length is None else previous + length,
            None if exactly is None or row.days is None else exactly - row.days,
            previous,
        )
        span = range(row.first.toordinal(), row.last.toordinal() + 1)
        fitting = (guess for guess in guesses if guess and guess in span and guess >= previous)
        previous, length = next(fitting, span[0]), row.days
        if len(span) > 1:
            yield row.line, date.fromordinal(previous)
