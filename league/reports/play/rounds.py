"""A match or a fight round by round, with what else has been done to it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import Any, NamedTuple

from league.games.engine.gauge import Gauge
from league.games.engine.play import Outcome, RoundStarted
from league.games.engine.take import Take
from league.games.engine.telling import Call
from league.projections.play import read_take, take_numbers
from league.projections.view import View
from league.reports.play.hidden_cards import as_told
from league.reports.play.takes import Intervention, interventions
from league.reports.stories.fields import Entrant, field_of


@dataclass(frozen=True, slots=True)
class RoundByRound:
    """A take's commentary, and everyone's gauges after each round. Round 0 is the bell."""

    gauge: str
    round_name: str
    rounds: list[tuple[int, list[Call]]]
    gauges: dict[int, list[Gauge]]
    glossary: Mapping[str, str]
    entrants: tuple[Entrant, ...]


class PlayRecord(NamedTuple):
    """One take `told`, if any was rolled, with the number of takes and the corrections."""

    told: RoundByRound | None
    takes: int
    corrections: list[Intervention]


def play_record(view: View, contest: str, number: int | None) -> PlayRecord:
    takes = [read_take(view.log, contest, n) for n in take_numbers(view.log, contest)]
    told = _round_by_round(as_told(view.log, takes[number - 1]).take) if number else None
    return PlayRecord(told, len(takes), list(interventions(view.log, contest, takes)))


def _round_by_round(take: Take[Any, Any]) -> RoundByRound:
    calls = take.game.commentary(take.setup, take.play)
    rounds = [(n, list(own)) for n, own in groupby(calls, key=lambda call: call.round)]
    game, gauges = take.game, dict(_after_each_round(take))
    return RoundByRound(game.gauge, game.round_name, rounds, gauges, game.glossary, field_of(take))


def _after_each_round(take: Take[Any, Any]) -> Iterator[tuple[int, list[Gauge]]]:
    state = take.game.open(take.setup)
    for event in take.play:
        if isinstance(event, RoundStarted):
            yield event.round - 1, take.game.gauges(state)
        if isinstance(event, Outcome):
            event.apply(state)
    yield take.round, take.game.gauges(state)
