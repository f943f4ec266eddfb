"""Every die that a team has rolled outside its fights, checked against its seed and its facts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from league.bowl.reports.dice import die_in_words
from league.bowl.rules.campaign import facts as f
from league.bowl.rules.campaign.revisions import Revised
from league.bowl.rules.campaign.team import Team
from league.bowl.rules.campaign.throws import pips
from league.events import Event
from league.formats.document import Block, Document, Grid, Group, Heading, Line
from league.games.engine.play import DieRolled, Origin, SeedChosen, SeedRevealed
from league.projections.history import find_operation
from league.projections.view import View
from league.promotion.calendar import day
from league.reports.history.summaries import public_summary
from league.reports.play.audit_text import problem_lines
from league.reports.play.checking import altered_event, follows_from
from league.store.codec import UnreadableEvent, decode


@dataclass(frozen=True, slots=True)
class Die:
    n: int
    by: str
    purpose: str
    sides: int
    face: int
    source: Origin

    @property
    def in_words(self) -> str:
        return f"{self.by}, {die_in_words(self.sides, self.purpose)}"


@dataclass(frozen=True, slots=True)
class AuditedDecision:
    """An operation that rolled dice. `seed` is None if all were the table's."""

    operation: int
    actor: str
    episode: int
    outcome: str
    rolls: tuple[Die, ...]
    seed: str | None
    chosen: bool
    undone: bool
    corrected: bool = False
    """Whether a later operation has put its outcome right."""


@dataclass(frozen=True, slots=True)
class TeamAudit:
    team: str
    ok: bool
    problems: tuple[str, ...]
    steps: tuple[AuditedDecision, ...]


def team_audit(view: View, team: Team, episode: int | None = None) -> TeamAudit:
    """A team's dice, checked. Undone ones are listed, so that nobody fishes for a result unseen."""
    log, rows = view.log, view.log.stream(team.id)
    problems: list[str] = []
    steps: list[AuditedDecision] = []
    number = 0
    rolled_in: dict[int, tuple[int, int]] = {}  # the operation and the episode of each entry
    corrected: set[int] = set()
    if altered := log.altered(rows):
        problems.append(altered_event(altered))
    for operation, group in groupby(rows, key=lambda row: row.operation):
        try:
            entries = {row.version: decode(row) for row in group}
        except UnreadableEvent as error:
            problems.append(error.message)
            continue
        events = list(entries.values())
        facts = [event for event in events if isinstance(event, f.TeamFact)]
        struck = (n for fact in facts if isinstance(fact, Revised) for n in fact.struck)
        replaced = [rolled_in[entry] for entry in struck if entry in rolled_in]
        if operation not in log.cancelled:
            number = max([number, *(e.number for e in facts if isinstance(e, f.EpisodeStarted))])
            corrected |= {earlier for earlier, _ in replaced}
        during = replaced[0][1] if replaced else number
        rolled_in |= {n: (operation, during) for n, event in entries.items() if pips(event)}
        problems += (f"Operation {operation}: {fault}" for fault in _faults(events))
        later = view.date and any(day(fact.date) > view.date for fact in facts)
        if not later and episode in (None, during):
            steps += _throws(view, team, operation, during, events)
    marked = (replace(step, corrected=step.operation in corrected) for step in steps)
    return TeamAudit(team.name, not problems, tuple(problems), tuple(marked))


def _throws(
    view: View, team: Team, operation: int, episode: int, events: Sequence[Event]
) -> Iterator[AuditedDecision]:
    names = team.names
    dice = [event for event in events if isinstance(event, DieRolled)]
    if dice:
        op = find_operation(view.log, operation)
        seed = next((e for e in events if isinstance(e, SeedChosen | SeedRevealed)), None)
        yield AuditedDecision(
            operation,
            op.actor,
            episode,
            public_summary(view.log, op),
            tuple(
                Die(d.n, names.get(d.by, "GM"), d.purpose, d.sides, d.face, d.source) for d in dice
            ),
            seed.seed if seed else None,
            isinstance(seed, SeedChosen),
            op.undone,
        )


def _faults(events: Sequence[Event]) -> Iterator[str]:
    seed, rolled = None, 0
    for event in events:
        if isinstance(event, SeedChosen | SeedRevealed):
            seed = event.seed
        elif isinstance(event, DieRolled):
            rolled += event.face
            if not follows_from(seed, event):
                yield f"die {event.n} shows {event.face}, which is not what its seed gives."
    if rolled != sum(map(pips, events)):
        yield "the dice that were rolled are not those that its outcome rests on."


def audit_document(report: TeamAudit) -> Document:
    blocks: list[Block] = [Heading(f"The dice of {report.team}, outside fights")]
    blocks += (Group(list(_lines(step))) for step in report.steps)
    blocks.append(Heading("Finding", 2))
    if report.ok:
        blocks.append(Line("Every die agrees with its seed and its outcome.", "good"))
    else:
        blocks += problem_lines(report.problems)
    rows = [
        (s.operation, d.n, d.by, d.purpose, d.sides, d.face, d.source.value, s.outcome)
        for s in report.steps
        for d in s.rolls
    ]
    columns = ["operation", "die", "by", "purpose", "sides", "face", "source", "outcome"]
    return Document(blocks, Grid(columns, rows))


def _lines(step: AuditedDecision) -> Iterator[Line]:
    since = " (since undone)" if step.undone else " (since corrected)" if step.corrected else ""
    yield Line(step.outcome + since, "strong", tag=f"op {step.operation}")
    for die in step.rolls:
        typed = f" (typed by {step.actor})" if die.source is Origin.TABLE else ""
        roll = f"#{die.n} {die.in_words}: {die.face}"
        yield Line(roll + typed, indent=1)
    if step.seed:
        how = "chosen in the open" if step.chosen else "random"
        yield Line(f"Seed {how}: {step.seed}", "quiet", indent=1)
