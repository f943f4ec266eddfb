"""Disputing a match, a round of it, or one die."""

from collections.abc import Sequence

from league.promotion.disputes import LONGEST_COMPLAINT
from league.reports.matches import MatchReport
from league.reports.phrasing import spaced
from league.reports.play.audit import StepReport
from league.web.screens.forms import Form, Input, Option
from league.web.screens.parts import Link, Screen, Template
from league.web.screens.visits import Visit


def dispute(visit: Visit, match: str) -> Screen:
    report: MatchReport = visit.ask("match.show", match=match)
    round_, die = visit.number("round"), visit.number("die")
    steps = round_of(visit, report, round_)
    inputs = [
        Input(
            "text",
            "What was wrong?",
            "lines",
            help="Everyone will see this, and the GM's answer, on the match's page.",
            required=True,
            limits=(1, LONGEST_COMPLAINT),
        )
    ]
    if steps:
        choices = [Option("", "The round as a whole"), *dice_in(steps)]
        inputs.insert(0, Input("die", "What is it about?", "menu", choices, die))
    fixed = {"match": report.id, "round": round_ if steps else None}
    return Screen(
        f"Dispute round {round_}" if steps else "Dispute a result",
        report.line,
        [
            Template("round.html", {"steps": steps}) if steps else None,
            Form("dispute.open", "Open the dispute", inputs, fixed, then="me"),
        ],
        Link("The match", f"matches/{report.id}.html"),
    )


def round_of(visit: Visit, match: MatchReport, number: int | None) -> Sequence[StepReport]:
    if not (number and match.take):
        return ()
    steps: Sequence[StepReport] = visit.ask("match.audit", match=match.id, round=str(number)).steps
    return steps


def dice_in(steps: Sequence[StepReport], only_typed: bool = False) -> list[Option]:
    return [
        Option(
            str(roll.n), f"Die {roll.n}: {roll.by} rolled {roll.face} for {spaced(roll.purpose)}"
        )
        for step in steps
        for roll in step.rolls
        if roll.supplied_by or not only_typed
    ]
