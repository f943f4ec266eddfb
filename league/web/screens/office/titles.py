"""Keeping the titles."""

from typing import Any

from league.reports.office import team_names, title_names, wrestling_now
from league.reports.phrasing import partners
from league.reports.titles import TitleHistory, holder_line
from league.web.screens.forms import PREVIEW, Form, Input, dated, options, reason
from league.web.screens.parts import OFFICE, Link, Part, Row, Rows, Screen
from league.web.screens.visits import Visit


def all_titles(visit: Visit) -> Screen:
    held = {one.title: partners(one.holders) or "Vacant" for one in visit.ask("status").champions}
    rows = [
        Row(name, [held.get(name, "Retired")], f"gm/titles/{title}")
        for title, name in title_names(visit.view).items()
    ]
    inputs = [
        Input("name", "Name", required=True, help="Such as World, or Tag Team."),
        Input("tag", "A team holds it", "check"),
    ]
    create = Form("title.new", "Create the title", inputs, folded="Create a title" * bool(rows))
    return Screen("The office", "Titles", [Rows(rows, "There are none yet."), create], OFFICE)


def one_title(visit: Visit, title: str) -> Screen:
    history: TitleHistory = visit.ask(
        "title.history", title=title_names(visit.view).get(title, title)
    )
    fixed, names = {"title": history.title}, wrestling_now(visit.view)
    teams = team_names(visit.view).values() if history.tag else ()
    holder = [Input("holder", "To", "menu", options([*teams, *names], "Choose…"), required=True)]
    holder += [Input("partner", "And", "menu", options(names, "Nobody else"))] * history.tag
    interim = Input("interim", "As an interim champion", "check")
    others = [name for name in title_names(visit.view).values() if name != history.title]
    into = Input("into", "Into", "menu", options(others, "Choose…"), required=True)

    def decree(verb: str, label: str, *inputs: Input) -> Form:
        asked = [*inputs, dated(), reason(required=False)]
        return Form(f"title.{verb}", label, asked, fixed, _with_partner, label, preview=PREVIEW)

    name = Input("name", "Name", value=history.title, required=True)
    parts: list[Part] = [
        holder_line(history),
        decree("award", "Award it", *holder, interim),
        decree("vacate", "Vacate it") if history.holders else None,
        Form("title.rename", "Rename it", [name], fixed, folded="Rename it"),
        decree("unify", "Unify it with another", into) if others and history.holders else None,
        None if history.retired else decree("retire", "Retire it"),
    ]
    return Screen("Title", history.title, parts, Link("The titles", "gm/titles"))


def _with_partner(values: dict[str, Any]) -> dict[str, Any]:
    if partner := values.pop("partner", None):
        values["holder"] = partners([values.get("holder", ""), partner])
    return values
