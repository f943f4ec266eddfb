"""A take on the page: its story and chart, and its dice. Matches and fights share these."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from league.games.engine.gauge import Gauge
from league.games.engine.play import Outcome, RoundStarted
from league.games.engine.take import Take
from league.games.engine.telling import Call, Rule
from league.projections.play import read_take, take_numbers
from league.projections.projection import Projection, T
from league.projections.view import View
from league.reports.play.audit import Audit, audit
from league.reports.play.takes import Intervention, interventions
from league.web.charts import Plot, Point, number_axis
from league.web.page import LazyPart, Page

_MARKED = ("finisher", "near fall", "fall")


@dataclass(frozen=True, slots=True)
class ChartMark:
    """It sits on the line of whoever did it."""

    call: Call
    at: Point


@dataclass(frozen=True, slots=True)
class ChartedStory:
    """`gauges` has everyone's after each round, where round 0 is the bell."""

    gauge: str
    round_name: str
    rounds: list[tuple[int, list[Call]]]
    gauges: dict[int, list[Gauge]]
    plot: Plot
    marks: list[ChartMark]


@dataclass(frozen=True, slots=True)
class Account:
    told: ChartedStory | None
    takes: int
    corrections: list[Intervention]


@dataclass(frozen=True, slots=True)
class CitedAudit:
    """Each rule is printed once, and the steps cite it by its number."""

    audit: Audit
    rules: dict[Rule, int]


def account_of(view: View, contest: str, number: int | None) -> LazyPart:
    def read() -> Account:
        log = view.log
        takes = [read_take(log, contest, n) for n in take_numbers(log, contest)]
        told = _told(takes[number - 1].take) if number else None
        return Account(told, len(takes), list(interventions(log, contest, takes)))

    return LazyPart((contest,), read)


def takes_in(view: View, contests: Projection[T]) -> dict[str, tuple[T, int]]:
    """The take is part of the address, so a link to a roll still finds it after a rewind."""
    return {
        f"{contest.id}-{number}": (contest, number)
        for contest in view[contests].all()
        for number in take_numbers(view.log, contest.id)
    }


def take_called(view: View, contests: Projection[T], stem: str) -> tuple[T, int] | None:
    identifier, _, digits = stem.partition("-")
    if contest := view[contests].get(identifier):
        for number in take_numbers(view.log, identifier):
            if str(number) == digits:
                return contest, number
    return None


def dice_page(
    view: View, subjects: tuple[str, ...], number: int, heading: str, back: str, live: bool
) -> Page:
    """`subjects` are the match or fight, then anything else that its audit reads."""
    contest = subjects[0]

    def read() -> CitedAudit:
        report = audit(view, contest, number)
        cited = dict.fromkeys(rule for step in report.steps for rule in step.rules)
        return CitedAudit(report, {rule: n for n, rule in enumerate(cited, start=1)})

    shows = {"contest": contest, "heading": heading, "back": back}
    return Page("dice.html", shows, LazyPart(subjects, read), live)


def _told(take: Take[Any, Any]) -> ChartedStory:
    game, gauges = take.game, dict(_after_each_round(take))
    calls = game.commentary(take.setup, take.play)
    series: dict[str, list[Point]] = {}
    for number, standing in gauges.items():
        for gauge in standing:
            series.setdefault(gauge.id, []).append((number, gauge.left))
    figures = (n for standing in gauges.values() for g in standing for n in (g.left, g.full))
    plot = Plot(number_axis([*gauges, 1], most_ticks=7), number_axis([0, *figures]), series)
    marks = [
        ChartMark(call, plot.place(call.round, gauge.left))
        for call in calls
        if call.highlight in _MARKED
        for gauge in gauges[call.round]
        if gauge.id == call.actor
    ]
    rounds = [(n, list(own)) for n, own in groupby(calls, key=lambda call: call.round)]
    return ChartedStory(game.gauge, game.round_name, rounds, gauges, plot, marks)


def _after_each_round(take: Take[Any, Any]) -> Iterator[tuple[int, list[Gauge]]]:
    state = take.game.open(take.setup)
    for event in take.play:
        if isinstance(event, RoundStarted):
            yield event.round - 1, take.game.gauges(state)
        if isinstance(event, Outcome):
            event.apply(state)
    yield take.round, take.game.gauges(state)
