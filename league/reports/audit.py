"""The audit: every step of a take, checked against the rules, and all that was done about it."""

from collections.abc import Container, Iterator
from dataclasses import dataclass, replace
from functools import cache

from league.errors import NotFound
from league.games.engine.play import Source
from league.games.engine.telling import Modifier, Rule, Throw
from league.projections.history import find_operation
from league.projections.takes import LoggedTake, ending_of, read_take, take_numbers, take_stream
from league.projections.view import View
from league.reports.checking import faults_in, played_under_other_rules
from league.reports.commentary import gauges_after
from league.reports.takes import Intervention, TakeReport, interventions, take_report
from league.store.codec import UnreadableEvent


@dataclass(frozen=True, slots=True)
class RollReport:
    """`source` is seed, table or gm, and `supplied_by` is who entered it if it wasn't the seed."""

    n: int
    by: str
    purpose: str
    sides: int
    face: int
    modifiers: tuple[Modifier, ...]
    total: int
    source: Source
    supplied_by: str | None


@dataclass(frozen=True, slots=True)
class StepReport:
    round: int
    actor: str
    target: str | None
    action: str
    rolls: tuple[RollReport, ...]
    outcome: str
    rules: tuple[Rule, ...]
    endurance: dict[str, int]


@dataclass(frozen=True, slots=True)
class Audit:
    match: str
    ok: bool
    problems: tuple[str, ...]
    take: int | None
    older_rules: bool
    round_name: str
    gauge: str
    takes: tuple[TakeReport, ...]
    corrections: tuple[Intervention, ...]
    steps: tuple[StepReport, ...]


def audit(view: View, contest: str, number: int | None) -> Audit:
    """Of one take of a match or fight. With no take, only of its facts and corrections."""
    log, numbers = view.log, take_numbers(view.log, contest)
    if number is not None and number not in numbers:
        raise NotFound(f"{contest} has no take {number}.", f"it has {len(numbers)}: see its audit.")
    streams = [contest, *(take_stream(contest, n) for n in numbers)]
    problems = [
        f"Event {altered.position} ({altered.type}) is not as it was written: its "
        "hash doesn't match."
        for stream in streams
        if (altered := log.altered(log.stream(stream)))
    ]
    try:
        takes = {n: read_take(log, contest, n) for n in numbers}
        endings = {n: ending_of(log, logged) for n, logged in takes.items()}
    except UnreadableEvent as error:
        return Audit(
            contest, False, (*problems, error.message), number, False, "round", "", (), (), ()
        )
    shown = takes[number] if number else None
    if shown:
        problems += faults_in(shown, endings[shown.number])
    steps: tuple[StepReport, ...] = ()
    try:
        steps = tuple(_steps(view, shown)) if shown else ()
    except Exception:
        if not problems:  # a record that was tampered with needn't make sense
            raise
    return Audit(
        contest,
        not problems,
        tuple(problems),
        number,
        bool(shown and played_under_other_rules(shown)),
        shown.take.game.round_name if shown else "round",
        shown.take.game.gauge if shown else "",
        tuple(take_report(logged, endings[logged.number]) for logged in takes.values()),
        tuple(interventions(log, contest, list(takes.values()))),
        steps,
    )


def narrowed(report: Audit, rounds: Container[int] | None, name: str | None) -> Audit:
    """Only the steps of some rounds, or that one contestant had a part in."""

    def wanted(step: StepReport) -> bool:
        cast = (step.actor, step.target, *(roll.by for roll in step.rolls))
        return (rounds is None or step.round in rounds) and (name is None or name in cast)

    return replace(report, steps=tuple(filter(wanted, report.steps)))


def _steps(view: View, logged: LoggedTake) -> Iterator[StepReport]:
    take, names = logged.take, _names(logged)
    entered_in = {
        id(event): row.operation for event, row in zip(take.events, logged.entries, strict=True)
    }
    actor_of = cache(lambda operation: find_operation(view.log, operation).actor)

    def roll(throw: Throw) -> RollReport:
        die = throw.die
        supplier = None if die.source is Source.SEED else actor_of(entered_in[id(die)])
        by = names.get(die.by, "GM")
        return RollReport(
            die.n,
            by,
            die.purpose,
            die.sides,
            die.face,
            throw.modifiers,
            throw.total,
            die.source,
            supplier,
        )

    for step in take.game.steps(take.setup, take.play):
        yield StepReport(
            step.round,
            names.get(step.actor, "GM"),
            names.get(step.target or ""),
            step.action,
            tuple(map(roll, step.throws)),
            step.outcome,
            step.rules,
            {names[contestant]: left for contestant, left in step.endurance.items()},
        )


def _names(logged: LoggedTake) -> dict[str, str]:
    return {gauge.id: gauge.name for gauge in gauges_after(logged.take, logged.take.round)}
