"""Where things go on a chart, as percentages of its box, so that it fits any screen."""

import datetime as dt
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import count

Point = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Tick:
    at: float
    label: str


@dataclass(frozen=True, slots=True)
class Axis:
    first: float
    last: float
    labels: Mapping[int, str]

    def place(self, value: float) -> float:
        return round(100 * (value - self.first) / ((self.last - self.first) or 1), 1)

    @property
    def ticks(self) -> list[Tick]:
        return [Tick(self.place(value), label) for value, label in self.labels.items()]


@dataclass(frozen=True, slots=True)
class Plot:
    across: Axis
    up: Axis
    series: Mapping[str, Sequence[Point]]

    def place(self, x: float, y: float) -> Point:
        return self.across.place(x), round(100 - self.up.place(y), 1)

    def line(self, name: str) -> str:
        """One series as a polyline's points."""
        return " ".join("{:g},{:g}".format(*self.place(*point)) for point in self.series[name])


def number_axis(values: Iterable[float], most_ticks: int = 5) -> Axis:
    """An axis that spans these values, with ticks on round numbers."""
    low, high = min(values := list(values)), max(values)
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if (high - low) / step <= most_ticks)
    ticks = range(int(-(-low // step) * step), int(high) + 1, step)
    return Axis(low, high, {tick: str(tick) for tick in ticks})


def date_axis(first: dt.date, last: dt.date) -> Axis:
    """An axis of dates as ordinals. Ticks fall on new years, or over a shorter time on months."""
    months = [date.year * 12 + date.month - 1 for date in (first, last)]
    steps = (1, 2, 3, 6, *(12 * digit * 10**power for power in range(4) for digit in (1, 2, 5)))
    # A year's label is shorter than a month's, so more of them fit on a phone.
    step = next(s for s in steps if (months[1] - months[0]) / s <= (5 if s >= 12 else 3))
    starts = (
        dt.date(month // 12, month % 12 + 1, 1)
        for month in range(months[0], months[1] + 1)
        if month % step == 0
    )
    labels = {
        start.toordinal(): str(start.year) if step >= 12 else f"{month_of(start)} {start.year}"
        for start in starts
        if start >= first
    }
    return Axis(first.toordinal(), last.toordinal(), labels)


def month_of(date: dt.date) -> str:
    """A month's short name in English. strftime's would follow the machine's language."""
    return "JanFebMarAprMayJunJulAugSepOctNovDec"[3 * date.month - 3 : 3 * date.month]
