"""The audit: every step of a take, checked against the rules, and all that was done about it."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache

from league.errors import NotFound
from league.games.catalog import game_called
from league.games.engine.play import DieRolled, Origin
from league.games.engine.telling import Modifier, Rule, Step, Throw
from league.projections.cards import CARDS
from league.projections.history import find_operation
from league.projections.matches import MATCHES
from league.projections.play import LoggedTake, read_take, take_numbers, take_stream
from league.projections.seals import read_seal
from league.projections.view import View
from league.reports.edges import EdgeReport, edge_reports
from league.reports.history.results import ResultChange, result_changes
from league.reports.phrasing import spaced
from league.reports.play.answers import AnswerReport, answers_in
from league.reports.play.checking import (
    altered_event,
    faults_in,
    faults_in_seal,
)
from league.reports.play.commentary import gauges_after
from league.reports.play.hidden_cards import as_told
from league.reports.play.rebookings import EarlierBooking, earlier_bookings
from league.reports.play.seals import SealReport, seal_report
from league.reports.play.takes import (
    Intervention,
    TakeReport,
    interventions,
    take_reports,
)
from league.store.codec import UnreadableEvent


@dataclass(frozen=True, slots=True)
class RollReport:
    """One die and its sum. `supplied_by` is who entered it, if it didn't come from the seed."""

    n: int
    by: str
    purpose: str
    sides: int
    face: int
    modifiers: tuple[Modifier, ...]
    total: int
    source: Origin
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

    @property
    def cast(self) -> set[str | None]:
        return {self.actor, self.target, *(roll.by for roll in self.rolls)}


@dataclass(frozen=True, slots=True)
class Audit:
    match: str
    ok: bool
    problems: tuple[str, ...]
    take: int | None
    older_rules: bool = False
    """Whether the take wasn't replayed, because this League doesn't have its rules."""
    rules: str | None = None
    rules_version: int | None = None
    round_name: str = "round"
    gauge: str = ""
    seal: SealReport | None = None
    takes: tuple[TakeReport, ...] = ()
    earlier_bookings: tuple[EarlierBooking, ...] = ()
    corrections: tuple[Intervention, ...] = ()
    results: tuple[ResultChange, ...] = ()
    """What each of the `corrections` did to a match's result."""
    steps: tuple[StepReport, ...] = ()
    edges: tuple[EdgeReport, ...] = ()
    answers: tuple[AnswerReport, ...] = ()

    @property
    def glossary(self) -> Mapping[str, str]:
        return game_called(self.rules).glossary if self.rules else {}

    @property
    def rules_have_changed(self) -> bool:
        return self.rules is not None and self.rules_version != game_called(self.rules).version

    def answered(self, round_: int) -> str:
        """Who said what in a round, for people. A typed die already names who typed it."""
        own = (one for one in self.answers if one.round == round_ and not one.answer.isdigit())
        words = {"auto": "left to the program"}
        words |= game_called(self.rules).answers if self.rules else {}
        said = (f"{a.given_by} for {a.by}: {words.get(a.answer, spaced(a.answer))}" for a in own)
        return f"Answered by {told}." if (told := "; ".join(said)) else ""


def audit(view: View, contest: str, number: int | None) -> Audit:
    """Checks every take of a match or fight, and lists the steps of one."""
    log, numbers = view.log, take_numbers(view.log, contest)
    check_take(view, contest, number)
    problems = [
        altered_event(altered)
        for stream in (contest, *(take_stream(contest, n) for n in numbers))
        if (altered := log.altered(log.stream(stream)))
    ]
    report = Audit(contest, False, (), number)
    try:
        takes = [read_take(log, contest, n) for n in numbers]
        problems += map(str, faults_in(log, takes))
        if match := view[MATCHES].get(contest):
            problems += faults_in_seal(read_seal(log, match.card))
            seal = seal_report(log, view[CARDS][match.card])
            report = replace(
                report,
                seal=seal if seal.commitment or seal.warnings else None,
                earlier_bookings=tuple(earlier_bookings(view, match)),
                edges=edge_reports(view, match),
                results=tuple(result_changes(view, match)),
            )
        report = replace(
            report,
            takes=tuple(take_reports(log, takes)),
            corrections=tuple(interventions(log, contest, takes)),
        )
        if number:
            names = _names(takes[number - 1])
            report = _with_steps(report, view, as_told(log, takes[number - 1]), names)
            report = replace(report, answers=tuple(answers_in(log, takes[:number], names)))
    except UnreadableEvent as error:
        problems.append(error.message)
    except Exception:
        if not problems:  # a record that was tampered with needn't make sense
            raise
    return replace(report, ok=not problems, problems=tuple(problems))


def check_take(view: View, contest: str, number: int | None) -> None:
    numbers = take_numbers(view.log, contest) if number is not None else []
    if number is not None and number not in numbers:
        has = f"give a take from 1 to {len(numbers)}." if numbers else "it was never rolled."
        raise NotFound(f"{contest} has no take {number}.", has, field="take")


def _with_steps(report: Audit, view: View, logged: LoggedTake, names: Mapping[str, str]) -> Audit:
    return replace(
        report,
        older_rules=not logged.take.playable,
        rules=logged.take.game.name,
        rules_version=logged.take.bell.version,
        round_name=logged.take.game.round_name,
        gauge=logged.take.game.gauge,
        steps=tuple(_steps(view, logged, names)),
    )


def narrowed(report: Audit, rounds: Container[int] | None, name: str | None) -> Audit:
    """Only the steps of some rounds, or that one contestant had a part in."""

    def wanted(step: StepReport) -> bool:
        return (rounds is None or step.round in rounds) and (name is None or name in step.cast)

    answers = (
        a for a in report.answers if (rounds is None or a.round in rounds) and name in (None, a.by)
    )
    return replace(report, steps=tuple(filter(wanted, report.steps)), answers=tuple(answers))


def _steps(view: View, logged: LoggedTake, names: Mapping[str, str]) -> Iterator[StepReport]:
    take = logged.take
    entered_in = {
        id(event): row.operation for event, row in zip(take.events, logged.entries, strict=True)
    }
    actor_of = cache(lambda operation: find_operation(view.log, operation).actor)

    def supplier(die: DieRolled) -> str | None:
        return None if die.source is Origin.SEED else actor_of(entered_in[id(die)])

    return step_reports(take.steps, names, supplier)


def step_reports(
    steps: Iterable[Step],
    names: Mapping[str, str],
    supplier: Callable[[DieRolled], str | None] = lambda _: None,
) -> Iterator[StepReport]:
    def roll(throw: Throw) -> RollReport:
        die = throw.die
        return RollReport(
            die.n,
            names.get(die.by, "GM"),
            die.purpose,
            die.sides,
            die.face,
            throw.modifiers,
            throw.total,
            die.source,
            supplier(die),
        )

    for step in steps:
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
