"""The forms that put a played match right."""

from collections.abc import Sequence

from league.reports.disputes import DisputeReport
from league.reports.matches import MatchReport
from league.reports.play.audit import Audit
from league.web.screens.forms import PREVIEW, Form, Input, Option, reason
from league.web.screens.office.booking_inputs import or_no_belt, result_form, terms_inputs
from league.web.screens.parts import Part
from league.web.screens.player.disputing import dice_in
from league.web.screens.visits import Visit

_TAKE_XP = Input("revoke_xp", "Take back all XP awarded for it, if the result changes", "check")
_NEW_SHEETS = Input("corrected_sheets", "Use that day's sheets as since corrected", "check")


def correction_forms(
    visit: Visit, match: MatchReport, audit: Audit | None, disputes: Sequence[DisputeReport]
) -> list[Part]:
    fixed, why = {"match": match.id}, [reason(help="Everyone will see it on the match's page.")]
    if disputes:
        answers = [Option(one.id, f"{one.by}'s dispute: {one.words[:40]}") for one in disputes]
        why.append(Input("dispute", "This answers", "menu", [*answers, Option("", "No dispute")]))

    def correction(command: str, label: str, help: str, *inputs: Input) -> Form:
        return Form(command, label, [*inputs, *why], fixed, dict, label, help, PREVIEW)

    overturn = result_form(
        match,
        "match.overturn",
        "Overturn the result",
        _TAKE_XP,
        *why,
        folded="Overturn the result",
        help="Give it another winner or finish. Its dice stay on the record.",
        preview=PREVIEW,
    )
    void = correction("match.void", "Void the match", "It stops counting, and its XP goes back.")
    forms: list[Part] = [overturn, None if match.status == "void" else void]
    if audit and audit.steps:
        pointed = next((d for d in disputes if d.round and d.take == match.take), None)
        last, round_ = audit.steps[-1].round, pointed.round if pointed else 1
        start = Input("to_round", "From round", "number", (), round_, "", True, (1, last))
        steps = [step for step in audit.steps if pointed is None or step.round == round_]
        dice = dice_in(steps, only_typed=True)
        die = Input("die", "The die", "menu", dice, pointed and pointed.die)
        face = Input("face", "What it really showed", "number", required=True, limits=(1, 100))
        again = "Play it again from a round. The old result counts until the new one is in."
        reused = "The dice and choices after it are used again, for as long as they fit."
        forms += [
            correction("match.rewind", "Rewind it", again, start, _NEW_SHEETS, _TAKE_XP),
            correction("match.correct-die", "Correct a die", reused, die, face, _TAKE_XP)
            if dice
            else None,
        ]
    elif match.result:
        back = "The match goes back to being booked."
        forms.append(correction("match.unrecord", "Take the result out", back, _TAKE_XP))
    belts, *_ = terms_inputs(visit, match)
    label = "Change the belts at stake"
    return [
        *forms,
        Form("match.edit", label, [belts, why[0]], fixed, or_no_belt, label, "", PREVIEW),
    ]
