"""What makes a match a show: its edges and angles beforehand, and the GM's words after."""

from typing import Any

from league.games.catalog import MAIN_GAME
from league.games.engine.edges import MOST_ENDURANCE, MOST_ON_ROLLS
from league.promotion.matches import LONGEST_CLOSING_WORD, LONGEST_WRITE_UP
from league.reports.matches import MatchReport
from league.reports.office import awaits_a_draw
from league.web.screens.forms import PROSE_HELP, Fieldset, Form, Input
from league.web.screens.office.angles import angle_forms, planned_angles
from league.web.screens.office.booking_inputs import wrestlers_in
from league.web.screens.parts import Buttons, Part, Row, Rows, Section
from league.web.screens.visits import Visit


def before_the_bell(visit: Visit, match: MatchReport) -> list[Part]:
    draw = Form("match.draw-order", "Draw the order of entry", fixed={"match": match.id})
    return [
        Section("Order of entry", [Buttons([draw])])
        if awaits_a_draw(visit.view, match.id)
        else None,
        Section("Edges", _edges(match)) if match.rules == MAIN_GAME else None,
        Section("Angles", [planned_angles(visit, match), *angle_forms(visit, match)]),
    ]


def after_the_bell(visit: Visit, match: MatchReport) -> list[Part]:
    def words(command: str, label: str, text: str | None, longest: int) -> Form:
        help = f"{PROSE_HELP} Empty it to take it down."
        box = Input("text", label, "lines", value=text, help=help, limits=(1, longest))
        return Form(command, "Save", [box], {"match": match.id}, _emptied_too, label)

    write_up = words("match.write-up", "The write-up", match.write_up, LONGEST_WRITE_UP)
    last = words(
        "match.closing-word", "Your closing word", match.closing_word, LONGEST_CLOSING_WORD
    )
    is_over = match.status != "in_progress"
    return [
        Section("Angles", [planned_angles(visit, match)]),
        Section("Your words", [write_up if match.write_up or not match.take else None, last])
        if is_over
        else None,
    ]


def _emptied_too(values: dict[str, Any]) -> dict[str, Any]:
    return {"text": ""} | values


def _edges(match: MatchReport) -> list[Part]:
    sizes = [
        Input(
            "endurance", "Extra Endurance", "number", (), "0", limits=_either_way(MOST_ENDURANCE)
        ),
        Input("rolls", "On each roll", "number", (), "0", limits=_either_way(MOST_ON_ROLLS)),
    ]
    inputs: list[Input | Fieldset] = [
        Input("name", "Who has it", "menu", wrestlers_in(match)),
        Fieldset(
            "How much", sizes, "Below 0 is a handicap. Both at 0 takes it away.", False, "pairs"
        ),
        Input("reason", "Why", help="Everyone will see it on the card.", required=True),
    ]
    form = Form("match.edge", "Set the edge", inputs, {"match": match.id}, folded="Give an edge")
    return [Rows([Row(str(edge)) for edge in match.edges]), form]


def _either_way(most: int) -> tuple[int, int]:
    return -most, most
