"""One match: what can be done before its bell, and after."""

from league.reports.disputes import DisputeReport, disputes_of
from league.reports.matches import MatchReport, terms_of
from league.reports.office import rules_for_sheets, wrestling_now
from league.reports.play.audit import Audit
from league.reports.play.audit_text import finding
from league.web.screens.forms import ANYWAY, Form, Input, options
from league.web.screens.office.awards import award_form
from league.web.screens.office.booking_inputs import or_no_belt, result_form, terms_inputs
from league.web.screens.office.corrections import correction_forms
from league.web.screens.office.home import dismissal
from league.web.screens.office.match_extras import after_the_bell, before_the_bell
from league.web.screens.parts import Buttons, Link, Part, Row, Rows, Screen, Section, Template
from league.web.screens.player.disputing import round_of
from league.web.screens.visits import Visit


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
        Form(
            "match.edit", "Save", terms_inputs(visit, match), fixed, or_no_belt, "Belts and rules"
        ),
        Form("match.unbook", "Unbook it", (), fixed, folded="Take it off the card", then=card),
    ]
    return [Section("Play it", play), *before_the_bell(visit, match), Section("Change it", change)]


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
        Section("Put it right", correction_forms(visit, match, audit, disputes)),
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
