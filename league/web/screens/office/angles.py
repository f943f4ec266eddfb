"""What makes a match a show: its edges and angles beforehand, and the GM's words after."""

from functools import partial
from typing import Any

from league.games.catalog import MAIN_GAME, match_game
from league.games.engine.edges import MOST_ENDURANCE, MOST_ON_ROLLS
from league.promotion.inbox import LAST_ROUND
from league.promotion.matches import LONGEST_CLOSING_WORD, LONGEST_WRITE_UP
from league.reports.angles import AngleReport
from league.reports.matches import MatchReport
from league.reports.office import awaits_a_draw, roster_entries
from league.web.screens.forms import Fieldset, Form, Input, Option, options, reason
from league.web.screens.parts import Buttons, Part, Row, Rows, Section, Visit


def before_the_bell(visit: Visit, match: MatchReport) -> list[Part]:
    draw = Form("match.draw-order", "Draw the order of entry", fixed={"match": match.id})
    return [
        Section("Order of entry", [Buttons([draw])])
        if awaits_a_draw(visit.view, match.id)
        else None,
        Section("Edges", _edges(match)) if match.rules == MAIN_GAME else None,
        Section("Angles", [_planned(visit, match), *_planning(visit, match)]),
    ]


def after_the_bell(visit: Visit, match: MatchReport) -> list[Part]:
    def words(command: str, label: str, text: str | None, longest: int) -> Form:
        help = "Write **bold** and *italics* with stars. Empty it to take it down."
        box = Input("text", label, "lines", value=text, help=help, limits=(1, longest))
        return Form(command, "Save", [box], {"match": match.id}, _emptied_too, label)

    write_up = words("match.write-up", "The write-up", match.write_up, LONGEST_WRITE_UP)
    last = words(
        "match.closing-word", "Your closing word", match.closing_word, LONGEST_CLOSING_WORD
    )
    is_over = match.status != "in_progress"
    return [
        Section("Angles", [_planned(visit, match)]),
        Section("Your words", [write_up if match.write_up or not match.take else None, last])
        if is_over
        else None,
    ]


def _emptied_too(values: dict[str, Any]) -> dict[str, Any]:
    return {"text": ""} | values


def _wrestlers(match: MatchReport) -> list[Option]:
    return options(name for side in match.sides for name in side)


def _edges(match: MatchReport) -> list[Part]:
    sizes = [
        Input(
            "endurance", "Extra Endurance", "number", (), "0", limits=_either_way(MOST_ENDURANCE)
        ),
        Input("rolls", "On each roll", "number", (), "0", limits=_either_way(MOST_ON_ROLLS)),
    ]
    inputs: list[Input | Fieldset] = [
        Input("name", "Who has it", "menu", _wrestlers(match)),
        Fieldset(
            "How much", sizes, "Below 0 is a handicap. Both at 0 takes it away.", False, "pairs"
        ),
        Input("reason", "Why", help="Everyone will see it on the card.", required=True),
    ]
    form = Form("match.edge", "Set the edge", inputs, {"match": match.id}, folded="Give an edge")
    return [Rows([Row(str(edge)) for edge in match.edges]), form]


def _either_way(most: int) -> tuple[int, int]:
    return -most, most


def _planned(visit: Visit, match: MatchReport) -> Rows:
    angles: list[AngleReport] = visit.ask("angle.list", card=match.card)
    rows = []
    for angle in (angle for angle in angles if angle.match == match.id):
        drop = Form("angle.drop", "Call it off", fixed={"id": angle.id}, quiet=True)
        actions = [drop] if angle.status == "planned" else []
        rows.append(Row(f"At {angle.at}: {angle.what}", [angle.progress], actions=actions))
    return Rows(rows)


def _planning(visit: Visit, match: MatchReport) -> list[Part]:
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
        Input("victim", "Against", "menu", _wrestlers(match)),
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
