"""Every take of a match and every correction to it, so that nobody fishes for a result unseen."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal

from league.games.engine.cues import ANGLE
from league.games.engine.play import (
    GM,
    Declared,
    DieRolled,
    Origin,
    RoundStarted,
    SeedChosen,
    SeedCommitted,
)
from league.games.engine.verdict import Verdict
from league.projections.corrections import CORRECTING
from league.projections.history import find_operation
from league.projections.matches import MATCHES
from league.projections.play import LoggedTake, ending_of, endings_of, read_take, revealed_seeds
from league.projections.view import View
from league.reports.disputes import DisputeReport
from league.reports.history.summaries import public_summary
from league.reports.phrasing import partners
from league.store.log import Log
from league.store.operations import UNDOING


@dataclass(frozen=True, slots=True)
class SeedReport:
    """A take's seed. One chosen in the open has no `commitment`, and one still secret no `seed`."""

    seed: str | None
    commitment: str | None

    def __str__(self) -> str:
        if self.commitment is None:
            return f"chosen in the open: {self.seed}"
        if self.seed is None:
            return f"secret, with the commitment {self.commitment}"
        return f"secret, now revealed: {self.seed}"


@dataclass(frozen=True, slots=True)
class TakeReport:
    """How a take went. `taken_back` counts its undone answers; `results_undone` has its endings."""

    take: int
    status: Literal["unfinished", "finished", "undone"]
    result: str | None
    seeds: tuple[SeedReport, ...]
    taken_back: int
    results_undone: tuple[str, ...]
    replaced_by: int | None = None

    @property
    def standing(self) -> str:
        """Its status in words, which say so if a later take has replaced it."""
        return (
            f"{self.status}{f', replaced by take {self.replaced_by}' if self.replaced_by else ''}"
        )


@dataclass(frozen=True, slots=True)
class TakeInBrief:
    """Which take this is, and of what. A fight has no `card`. `current` is the take that stands."""

    contest: str
    number: int
    billing: str
    playing: bool
    card: str | None = None
    current: bool = True
    disputes: tuple[DisputeReport, ...] = ()


@dataclass(frozen=True, slots=True)
class Intervention:
    """An operation that changed the result after the fact, or was undone."""

    operation: int
    summary: str
    actor: str
    at: datetime
    reason: str
    undone: bool


def take_reports(log: Log, takes: Sequence[LoggedTake]) -> Iterator[TakeReport]:
    for logged in takes:
        later = (take.number for take in takes[logged.number :] if not take.undone)
        replaced_by = None if logged.undone else next(later, None)
        yield replace(take_report(log, logged), replaced_by=replaced_by)


def take_report(log: Log, logged: LoggedTake) -> TakeReport:
    verdict = ending_of(log, logged)
    return TakeReport(
        logged.number,
        "undone" if logged.undone else "finished" if verdict else "unfinished",
        _result(logged, verdict) if verdict else None,
        tuple(_seeds(logged)),
        len({row.operation for row in logged.taken_back}),
        tuple(_result(logged, ended) for ended, stands in endings_of(log, logged) if not stands),
    )


def _result(logged: LoggedTake, verdict: Verdict) -> str:
    gauges = logged.take.game.gauges(logged.take.game.open(logged.take.setup))
    winners = partners(gauge.name for gauge in gauges if gauge.side == verdict.winner)
    return f"{winners} by {verdict.finish.label}" if winners else verdict.finish.label


def _seeds(logged: LoggedTake) -> Iterator[SeedReport]:
    revealed = revealed_seeds(logged.take.events)
    for event in logged.take.events:
        if isinstance(event, SeedChosen):
            yield SeedReport(event.seed, None)
        elif isinstance(event, SeedCommitted):
            yield SeedReport(revealed.get(event.commitment), event.commitment)


def may_be_mistyped(view: View, dispute: DisputeReport) -> bool:
    """Whether a dispute takes in a die that a person gave, as no other can be corrected."""
    match = view[MATCHES].get(dispute.match)
    if not (match and match.take):
        return False
    # Its round and die are places in the take that it was made about.
    in_round, die = (dispute.round, dispute.die) if dispute.take == match.take else (None, None)
    number = 0
    for event in read_take(view.log, match.id, match.take).take.play:
        if isinstance(event, RoundStarted):
            number = event.round
        typed = isinstance(event, DieRolled) and event.source is not Origin.SEED and event.n
        if typed and in_round in (None, number) and die in (None, typed):
            return True
    return False


def interventions(log: Log, contest: str, takes: Sequence[LoggedTake]) -> Iterator[Intervention]:
    touched = {row.operation for row in log.stream(contest)}
    touched |= {row.operation for take in takes for row in (*take.entries, *take.taken_back)}
    ruled = {row.operation for row in log.stream(contest) if row.type.endswith(CORRECTING)}
    angles: dict[str, Intervention] = {}
    for row in (row for take in takes for row in take.entries if row.type == Declared.TYPE):
        ruling = json.loads(row.data)
        if angle := ruling["detail"].get(ANGLE):  # it came up in someone else's operation
            op, what = find_operation(log, row.operation), f"A planned angle: {ruling['what']}"
            made = Intervention(op.operation, what, "the GM", op.at, ruling["reason"], op.undone)
            angles.setdefault(angle, made)
        elif ruling["by"] == GM:
            ruled.add(row.operation)
    for undo in log.stream(UNDOING):
        if json.loads(undo.data)["operation"] in touched:
            touched.add(undo.operation)
            ruled.add(undo.operation)
    others = (
        Intervention(op.operation, public_summary(log, op), op.actor, op.at, op.reason, op.undone)
        for op in (find_operation(log, number) for number in ruled)
    )
    yield from sorted((*others, *angles.values()), key=lambda made: made.operation)
