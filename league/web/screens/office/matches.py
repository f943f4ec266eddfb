"""One match: changing its booking, playing it, and putting its result right."""

from collections.abc import Sequence
from typing import Any

from league.reports.disputes import DisputeReport, disputes_of
from league.reports.matches import MatchReport, terms_of
from league.reports.office import rules_for_sheets, wrestling_now
from league.reports.play.audit import Audit
from league.reports.play.audit_text import finding
from league.web.screens.forms import ANYWAY, Form, Input, Option, options, reason
from league.web.screens.office.angles import after_the_bell, before_the_bell
from league.web.screens.office.awards import award_form
from league.web.screens.office.booking_inputs import result_form, terms_inputs
from league.web.screens.office.desk import dismissal
from league.web.screens.parts import (
    Buttons,
    Link,
    Part,
    Row,
    Rows,
    Screen,
    Section,
    Template,
    Visit,
)
from league.web.screens.player.disputing import dice_in, round_of

_PREVIEW = "See what would change"
_TAKE_XP = Input("revoke_xp", "Take back its XP, if the result changes", "check")
_NEW_SHEETS = Input("corrected_sheets", "Use that day's sheets as since corrected", "check")


def one_match(visit: Visit, match: str) -> Screen:
    report: MatchReport = visit.ask("match.show", match=match)
    parts = _before(visit, report) if report.status == "booked" else _after(visit, report)
    kicker = " · ".join([*report.titles, *terms_of(report)]) or "A match"
    return Screen(kicker, report.line, parts, Link("The card", f"gm/cards/{report.card}"))


def _names_in(match: MatchReport) -> list[str]:
    return [name for side in match.sides for name in side]


def _before(visit: Visit, match: MatchReport) -> list[Part]:
    fixed, card = {"match": match.id}, f"gm/cards/{match.card}"
    others = [name for name in wrestling_now(visit.view) if name not in _names_in(match)]
    swap = [
        Input("old", "Take out", "menu", options(_names_in(match))),
        Input("new", "Put in", "menu", options(others, "Choose…"), required=True),
        ANYWAY,
    ]
    play: list[Part] = [
        Buttons(
            [Link("Play it live", f"me/ring/{match.id}"), Form("match.run", "Roll it", fixed=fixed)]
        ),
        result_form(match, "match.record", "Record it", folded="Record a result", then=card),
    ]
    change = [
        Form("match.substitute", "Substitute", swap, fixed, folded="Substitute someone"),
        Form("match.edit", "Save", terms_inputs(visit, match), fixed, _no_belt, "Belts and rules"),
        Form("match.unbook", "Unbook it", (), fixed, folded="Take it off the card", then=card),
    ]
    return [Section("Play it", play), *before_the_bell(visit, match), Section("Change it", change)]


def _no_belt(values: dict[str, Any]) -> dict[str, Any]:
    return {"titles": ["none"]} | values


def _after(visit: Visit, match: MatchReport) -> list[Part]:
    disputes = [one for one in disputes_of(visit.view, match.id) if one.status == "open"]
    audit: Audit | None = visit.ask("match.audit", match=match.id) if match.take else None
    links: list[Form | Link] = [Link("Its page", f"matches/{match.id}.html")]
    if match.take:
        links.append(Link("Every roll", f"dice/{match.id}-{match.take}.html"))
    if match.status == "in_progress":
        roll = Form("match.run", "Roll it to the end", fixed={"match": match.id})
        links = [Link("Go to the ring", f"me/ring/{match.id}"), roll, *links]
    earns = rules_for_sheets(visit.view).xp and match.result
    return [
        Buttons(links),
        *(_dispute(visit, match, dispute) for dispute in disputes),
        Section("The audit", [line.text for line in finding(audit)]) if audit else None,
        *after_the_bell(visit, match),
        Section("Put it right", _corrections(visit, match, audit, disputes)),
        Section("XP", [award_form(_names_in(match), {"match": match.id})]) if earns else None,
    ]


def _dispute(visit: Visit, match: MatchReport, dispute: DisputeReport) -> Section:
    steps = round_of(visit, match, dispute.round if dispute.take == match.take else None)
    hide = Form("dispute.hide", "Hide the words", fixed={"id": dispute.id}, quiet=True)
    actions = [*([hide] if dispute.text else []), dismissal(dispute.id)]
    place = dispute.place.capitalize() or "The result"
    return Section(
        f"{dispute.by} disputes it",
        [
            Rows([Row(place, quote=dispute.words, actions=actions)]),
            Template("round.html", {"steps": steps, "marked": dispute.die}) if steps else None,
        ],
    )


def _corrections(
    visit: Visit, match: MatchReport, audit: Audit | None, disputes: Sequence[DisputeReport]
) -> list[Part]:
    fixed, why = {"match": match.id}, [reason(help="Everyone will see it on the match's page.")]
    if disputes:
        answers = [Option(one.id, f"{one.by}'s dispute: {one.words[:40]}") for one in disputes]
        why.append(Input("dispute", "This answers", "menu", [*answers, Option("", "No dispute")]))

    def correction(command: str, label: str, help: str, *inputs: Input) -> Form:
        return Form(command, label, [*inputs, *why], fixed, dict, label, help, _PREVIEW)

    overturn = result_form(
        match,
        "match.overturn",
        "Overturn the result",
        _TAKE_XP,
        *why,
        folded="Overturn the result",
        help="Give it another winner or finish. Its dice stay on the record.",
        preview=_PREVIEW,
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
        Form("match.edit", label, [belts, why[0]], fixed, _no_belt, label, "", _PREVIEW),
    ]
