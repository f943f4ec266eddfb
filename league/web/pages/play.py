"""A take on the page: its story and chart, and its dice. Matches and fights share these."""

from collections.abc import Sequence
from dataclasses import dataclass

from league.app import View
from league.games.engine.telling import Call
from league.reports.play.audit import audit
from league.reports.play.rounds import RoundByRound, play_record
from league.reports.play.takes import TakeInBrief
from league.reports.stories.fields import Entrant
from league.web.charts import Axis, Plot, Point, number_axis
from league.web.page import LazyPart, Page

_MARKED = ("finisher", "near fall", "fall")


@dataclass(frozen=True, slots=True)
class ChartMark:
    """A highlight on the chart, on the line of whoever did it."""

    call: Call
    at: Point


@dataclass(frozen=True, slots=True)
class Chart:
    plot: Plot
    marks: list[ChartMark]


@dataclass(frozen=True, slots=True)
class Stay:
    """An entrant's bar, in percentages of the match."""

    entrant: Entrant
    start: float
    width: float


@dataclass(frozen=True, slots=True)
class RingTimes:
    axis: Axis
    stays: list[Stay]


def ring_times(entrants: Sequence[Entrant]) -> RingTimes | None:
    """A bar for each wrestler, where a line for each would be a tangle."""
    if not entrants:
        return None
    axis = number_axis([0, *(entrant.left / 60 for entrant in entrants)])
    spans = ((one, axis.place(one.entered / 60), axis.place(one.left / 60)) for one in entrants)
    return RingTimes(axis, [Stay(one, at, max(round(end - at, 1), 0.5)) for one, at, end in spans])


def charted_play(contest: str, number: int | None) -> LazyPart:
    def read(view: View) -> dict[str, object]:
        record = play_record(view, contest, number)
        chart = record.told and (ring_times(record.told.entrants) or _chart(record.told))
        return {**record._asdict(), "chart": chart}

    return LazyPart((contest,), read)


def dice_page(folder: str, take: TakeInBrief) -> Page:
    """The page of a take's audit. `folder` has the page of its match or fight.

    That page tells only the take that stands, so any other has its story here.
    """

    def read(view: View) -> dict[str, object]:
        report = audit(view, take.contest, take.number)
        # Each rule is printed once, and the steps cite it by its number.
        cited = dict.fromkeys(rule for step in report.steps for rule in step.rules)
        rules = {rule: n for n, rule in enumerate(cited, start=1)}
        retold = report.ok and not take.current
        story = charted_play(take.contest, take.number).read(view) if retold else None
        return {"audit": report, "rules": rules, "story": story}

    back = f"{folder}/{take.contest}.html"
    shows = {
        "contest": take.contest,
        "heading": take.billing,
        "back": back,
        "current": take.current,
        "disputes": take.disputes,
    }
    # A match's audit also reads the seal of its card.
    subjects = (take.contest, take.card) if take.card else (take.contest,)
    return Page("dice.html", shows, LazyPart(subjects, read), take.playing)


def _chart(told: RoundByRound) -> Chart:
    gauges = told.gauges
    series: dict[str, list[Point]] = {}
    for number, standing in gauges.items():
        for gauge in standing:
            series.setdefault(gauge.id, []).append((number, gauge.left))
    figures = (n for standing in gauges.values() for g in standing for n in (g.left, g.full))
    plot = Plot(number_axis([*gauges, 1], most_ticks=7), number_axis([0, *figures]), series)
    marks = [
        ChartMark(call, plot.place(number, gauge.left))
        for number, calls in told.rounds
        for call in calls
        if call.highlight in _MARKED
        for gauge in gauges[number]
        if gauge.id == call.actor
    ]
    return Chart(plot, marks)
