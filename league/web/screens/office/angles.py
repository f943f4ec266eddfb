"""Planning a match's angles, and calling them off."""

from functools import partial
from typing import Any

from league.games.catalog import MAIN_GAME, match_game
from league.promotion.inbox import LAST_ROUND
from league.reports.angles import AngleReport
from league.reports.matches import MatchReport
from league.reports.office import roster_entries
from league.web.screens.forms import Form, Input, Option, options, reason
from league.web.screens.office.booking_inputs import wrestlers_in
from league.web.screens.parts import Part, Row, Rows
from league.web.screens.visits import Visit


def planned_angles(visit: Visit, match: MatchReport) -> Rows:
    angles: list[AngleReport] = visit.ask("angle.list", card=match.card)
    rows = []
    for angle in (angle for angle in angles if angle.match == match.id):
        drop = Form("angle.drop", "Call it off", fixed={"id": angle.id}, quiet=True)
        actions = [drop] if angle.status == "planned" else []
        rows.append(Row(f"At {angle.at}: {angle.what}", [angle.progress], actions=actions))
    return Rows(rows)


def angle_forms(visit: Visit, match: MatchReport) -> list[Part]:
    game = match_game(match.rules)
    moments = [Option(key, f"At {words}") for key, words in game.moments.items()]
    when = [
        Input("moment", "When", "menu", [*moments, Option("", f"In a given {game.round_name}")]),
        Input("at", f"Or in this {game.round_name}", "number", limits=(1, LAST_ROUND)),
        reason("What the record will say", "It is public once the angle has happened.", False),
    ]

    def form(label: str, ruling: str, *inputs: Input) -> Form:
        compose = partial(_as_a_ruling, ruling)
        return Form("angle.new", "Plan it", [*inputs, *when], {"match": match.id}, compose, label)

    example = "As you would type a ruling, such as: modifier NAME +2."
    typed = Input("ruling", "The ruling", help=example, required=True, part_of="what")
    other = form("Plan any ruling", "{ruling}", typed)
    if match.rules != MAIN_GAME:
        return [other]
    everyone = options((one.name for one in roster_entries(visit.view)), "Choose…")
    people = (
        Input("who", "Who gets involved", "menu", everyone, required=True, part_of="what"),
        Input("victim", "Against", "menu", wrestlers_in(match)),
    )
    return [
        form("Plan a run-in", "run-in {who} against {victim}", *people),
        form("Plan a manager's interference", "manager {who} against {victim}", *people),
        form("Plan a referee's bump", "referee down"),
        other,
    ]


def _as_a_ruling(ruling: str, values: dict[str, Any]) -> dict[str, Any]:
    words = ruling.format_map({key: values.get(key, "") for key in ("who", "victim", "ruling")})
    at = values.get("at") or values.get("moment")
    return {"what": [words], "at": at, "reason": values.get("reason")}
