"""An audit, laid out for reading."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from league.formats.document import Block, Document, Grid, Group, Heading, Line
from league.games.engine.play import Origin
from league.games.engine.telling import Rule
from league.reports.phrasing import counted, spaced
from league.reports.play.audit import Audit, RollReport, StepReport
from league.reports.play.commentary import glossary_lines
from league.reports.play.seals import seal_blocks


def audit_document(report: Audit, heading: str) -> Document:
    blocks: list[Block] = [Heading(heading), *glossary_lines(report.glossary)]
    blocks += (Line(f"Before the bell: {edge}.") for edge in report.edges)
    cited: dict[Rule, int] = {}
    for number, steps in groupby(report.steps, key=lambda step: step.round):
        blocks.append(Heading(f"{report.round_name.title()} {number}", 2))
        blocks += (Group(list(_step(step, report.gauge, cited))) for step in steps)
        blocks += [Line(answered, "quiet")] if (answered := report.answered(number)) else []
    if report.take and report.ok and not report.steps:
        blocks.append(Line("There is no step to show.", "quiet"))
    blocks += _history(report)
    blocks += [Heading("Finding", 2), *finding(report)]
    return Document(blocks, _sheet(report))


def step_heading(step: StepReport) -> str:
    against = f" against {step.target}" if step.target else ""
    return f"{step.actor}: {spaced(step.action)}{against}"


def step_outcome(step: StepReport) -> str:
    return step.outcome if step.outcome.endswith((".", "!")) else f"{step.outcome}."


def gauges_left(step: StepReport, gauge: str) -> str:
    return f"{gauge}: " + ", ".join([f"{name} {left}" for name, left in step.endurance.items()])


def rolled_for(roll: RollReport) -> str:
    return f"{roll.by}, d{roll.sides} for {spaced(roll.purpose)}"


def sum_of(roll: RollReport) -> str:
    """A roll as a sum, such as `7 + Strength 8 + Striker 1 = 16`."""
    added = "".join(
        f" {'-' if m.value < 0 else '+'} {m.name} {abs(m.value)}" for m in roll.modifiers
    )
    return f"{roll.face}{added} = {roll.total}" if added else str(roll.face)


def problem_lines(problems: Iterable[str]) -> list[Line]:
    return [Line("The record does not hold up.", "bad"), *(Line(p, indent=1) for p in problems)]


def finding(report: Audit) -> list[Line]:
    if report.problems:
        return problem_lines(report.problems)
    if report.take is None:
        return [Line("No dice were rolled here, so there are none to check. The record is intact.")]
    if report.older_rules:
        return [Line("Played under a later League's rules, so not replayed. The record is intact.")]
    lines = [
        Line("The recorded dice and choices, played again, give the recorded outcomes.", "good")
    ]
    if report.rules_have_changed:
        version = f"version {report.rules_version} of the rules"
        lines.append(Line(f"It was played and checked under {version}, which have since changed."))
    return lines


def _step(step: StepReport, gauge: str, cited: dict[Rule, int]) -> Iterator[Line]:
    yield Line(step_heading(step), "strong")
    for roll in step.rolls:
        who = {
            Origin.TABLE: f" (typed by {roll.supplied_by})",
            Origin.GM: f" (set by {roll.supplied_by})",
        }
        text = f"#{roll.n} {rolled_for(roll)}: {sum_of(roll)}"
        yield Line(text + who.get(roll.source, ""), indent=1)
    yield Line(step_outcome(step), indent=1)
    # In a crowd, only those who had a part in the step.
    shown = (name for name in step.endurance if len(step.endurance) <= 2 or name in step.cast)
    if left := ", ".join(f"{name} ({step.endurance[name]})" for name in shown):
        yield Line(f"{gauge.removesuffix(' left')} left: {left}", indent=1)
    # A rule is given in full, with a number, the first time; after that by its number.
    if again := [f"{cited[rule]} [{rule.origin}]" for rule in step.rules if rule in cited]:
        yield Line(f"As above: rule {', '.join(again)}", "quiet", indent=1)
    for rule in step.rules:
        if rule not in cited:
            cited[rule] = len(cited) + 1
            yield Line(f"Rule {cited[rule]} [{rule.origin}] {rule.text}", "quiet", indent=1)


def _history(report: Audit) -> Iterator[Block]:
    if report.seal:
        yield Heading("The card's seal", 2)
        yield from seal_blocks(report.seal)
    if report.takes:
        yield Heading("Takes", 2)
    for take in report.takes:
        shown = " (shown above)" if take.take == report.take and len(report.takes) > 1 else ""
        result = f": {take.result}" if take.result else ""
        back = f"; {counted(take.taken_back, 'answer')} taken back" if take.taken_back else ""
        yield Line(f"Take {take.take}{shown}, {take.standing}{result}{back}")
        for undone in take.results_undone:
            yield Line(f"It had ended {undone}, which was undone.", "bad", indent=1)
        yield from (Line(f"Seed {seed}", "quiet", indent=1) for seed in take.seeds)
    for earlier in report.earlier_bookings:
        yield Heading(f"Rolled before as {earlier.match}, then undone and booked again", 2)
        yield from (Line(f"Take {t.take}: {t.result or 'unfinished'}") for t in earlier.takes)
    if report.corrections:
        yield Heading("Corrections and rulings", 2)
    for op in report.corrections:
        yield Line(f"{op.summary}{' (since undone)' if op.undone else ''}")
        why = f": {op.reason}" if op.reason else ""
        yield Line(
            f"Operation {op.operation}, by {op.actor} on {op.at:%Y-%m-%d}{why}", "quiet", indent=1
        )
        for change in (c for c in report.results if c.operation == op.operation):
            yield Line(f"was  {change.before}", "bad", indent=1, spoiler=True)
            yield Line(f"now  {change.after}", "good", indent=1, spoiler=True)


def _sheet(report: Audit) -> Grid:
    rows: list[tuple[str | int, ...]] = []
    for step in report.steps:
        dice: list[tuple[str | int, ...]] = [
            (r.n, r.by, r.sides, r.face, sum_of(r), r.source.value) for r in step.rolls
        ]
        rows += (
            (step.round, step.actor, step.action, *die, step.outcome) for die in dice or [("",) * 6]
        )
    return Grid(
        ["round", "actor", "action", "die", "by", "sides", "face", "sum", "source", "outcome"], rows
    )
