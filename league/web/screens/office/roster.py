"""Keeping the roster and the teams."""

from typing import Any

from league.promotion.absences import Status
from league.reports.office import roster_entries, rules_for_sheets, team_names, wrestling_now
from league.reports.roster.teams import TeamReport
from league.reports.roster.wrestlers import WrestlerReport
from league.reports.xp import latest_entries
from league.web.screens.forms import PREVIEW, Fieldset, Form, Input, dated, options, reason
from league.web.screens.office.awards import award_form, entry_row
from league.web.screens.parts import OFFICE, Buttons, Link, Part, Row, Rows, Screen, Section
from league.web.screens.sheet_inputs import sheet_inputs, with_finishers
from league.web.screens.visits import Visit

_ROSTER = Link("The roster", "gm/roster")
_ENTRIES_SHOWN = 15
_WAIVER = Fieldset(
    "A boss or a veteran",
    [
        Input("over_budget", "Allow more points or styles than the budget", "check"),
        reason(required=False),
    ],
    folded=True,
)


def whole_roster(visit: Visit) -> Screen:
    wrestlers = [
        Row(
            one.name,
            [f"Played by {one.player}"] if one.player else [],
            f"gm/wrestlers/{one.id}",
            "" if one.status is Status.ACTIVE else one.status,
        )
        for one in roster_entries(visit.view)
    ]
    teams = [Row(name, to=f"gm/teams/{team}") for team, name in team_names(visit.view).items()]
    sheet = sheet_inputs(rules_for_sheets(visit.view), {}, required=False)
    enter = Form(
        "wrestler.new",
        "Put them on the roster",
        [Input("name", "Ring name", required=True), _player(None), *sheet, _WAIVER],
        compose=with_finishers,
        folded="Enter a wrestler",
        help="With a name alone they have no sheet: results can be recorded, but not rolled.",
        then="gm/wrestlers/{id}",
    )
    members = Input("members", "Members", "checks", options(wrestling_now(visit.view)))
    form_one = Form(
        "team.new",
        "Form the team",
        [Input("name", "Name", required=True), members, _manager(visit, None)],
        folded="Form a team",
        then="gm/teams/{id}",
    )
    parts: list[Part] = [
        enter,
        Rows(wrestlers, "Nobody yet."),
        Section("Teams", [Rows(teams), form_one]),
    ]
    return Screen("The office", "Roster", parts, OFFICE)


def one_wrestler(visit: Visit, wrestler: str) -> Screen:
    report: WrestlerReport = visit.ask("wrestler.show", name=wrestler)
    rules, fixed = rules_for_sheets(visit.view), {"name": report.name}
    sheet = sheet_inputs(rules, report.attributes or {}, report.finishers, report.styles)
    compose = _with_no_style if rules.styles else with_finishers
    others = [one.name for one in roster_entries(visit.view) if one.id != report.id]
    kept = Input("into", "The entry to keep", "menu", options(others, "Choose…"), required=True)
    keep: list[Part] = [
        Form(
            "wrestler.edit", "Save the sheet", [*sheet, _WAIVER], fixed, compose, "Edit the sheet"
        ),
        Form("wrestler.edit", "Save", [_player(report.player)], fixed, _no_player, "Change player"),
        Form("wrestler.rename", "Rename", [_named("new"), dated()], fixed, folded="Rename"),
        Form("wrestler.alias", "Add it", [_named("alias")], fixed, folded="Add another name"),
        Form(
            "wrestler.merge",
            "Merge them",
            [kept, reason(required=False)],
            fixed,
            folded="Merge into another entry",
            preview=PREVIEW,
            then="gm/wrestlers/{id}",
        ),
    ]
    entries = Rows([*map(entry_row, latest_entries(visit.view, report.id, _ENTRIES_SHOWN))])
    links = [
        Link("Character", f"me/gimmick/{report.id}"),
        Link("Standing orders", f"me/orders/{report.id}"),
    ]
    links += [Link("Spend XP", f"me/xp/{report.id}")] if rules.xp and report.attributes else []
    return Screen(
        "Wrestler",
        report.name,
        [
            visit.tell("wrestler.show", name=wrestler),
            Buttons(links),
            Section("Keep the entry", keep),
            Section("Time away", _absences(report)),
            Section("XP", [award_form((), {"names": [report.name]}), entries], "xp")
            if rules.xp
            else None,
        ],
        _ROSTER,
    )


def _absences(wrestler: WrestlerReport) -> list[Part]:
    until = Input("until", "Back on", "date", help="Leave it empty if nobody knows.")
    forms = {
        "injure": ("Record an injury", [until]),
        "suspend": ("Suspend them", [until]),
        "retire": ("Retire them", []),
    }
    if wrestler.status is not Status.ACTIVE:
        forms = {"return": ("Bring them back", [])} | forms
    fixed, why = {"name": wrestler.name}, reason(required=False)
    return [
        Form(f"wrestler.{verb}", label, [dated("From"), *more, why], fixed, folded=label)
        for verb, (label, more) in forms.items()
    ]


def one_team(visit: Visit, team: str) -> Screen:
    report: TeamReport = visit.ask("team.show", team=team_names(visit.view).get(team, team))
    fixed = {"team": report.name}
    members = [
        Row(
            name,
            actions=[Form("team.leave", "Take out", (), fixed | {"members": name}, quiet=True)],
        )
        for name in report.members
    ]
    others = [name for name in wrestling_now(visit.view) if name not in report.members]
    newcomer = Input("members", "Who joins", "menu", options(others, "Choose…"), required=True)
    name = Input("name", "Name", value=report.name, required=True)
    parts: list[Part] = [
        Rows(members, "It has no members now."),
        Form("team.join", "Add them", [newcomer, dated()], fixed, folded="Add a member"),
        Form(
            "team.edit",
            "Save",
            [name, _manager(visit, report.manager)],
            fixed,
            lambda values: {"manager": "none"} | values,
            "Rename it, or change its manager",
        ),
    ]
    return Screen("Team", report.name, parts, _ROSTER)


def _named(parameter: str) -> Input:
    return Input(parameter, "Name", required=True)


def _player(name: str | None) -> Input:
    return Input("player", "Player", value=name, help="Whoever signs in by this name runs them.")


def _manager(visit: Visit, name: str | None) -> Input:
    everyone = (one.name for one in roster_entries(visit.view))
    return Input("manager", "Manager", "menu", options(everyone, "Nobody"), name)


def _no_player(values: dict[str, Any]) -> dict[str, Any]:
    return {"player": "none"} | values


def _with_no_style(values: dict[str, Any]) -> dict[str, Any]:
    return {"styles": ["none"]} | with_finishers(values)
