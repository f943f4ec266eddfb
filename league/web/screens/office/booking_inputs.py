"""The inputs that book a match, and those that give its result."""

from functools import partial
from typing import Any

from league.promotion.matches import MAX_TIME_LIMIT
from league.reports.matches import MatchReport
from league.reports.office import (
    match_types,
    team_names,
    title_names,
    wrestling_now,
)
from league.reports.phrasing import partners
from league.reports.result_choices import WAYS_TO_WIN, chosen_result, winner_choices
from league.web.screens.forms import (
    ANYWAY,
    Fieldset,
    Form,
    Input,
    Option,
    options,
)
from league.web.screens.visits import Visit

_SIDES = ("One side", "The other", "A third side", "A fourth side")


def booking_form(visit: Visit, card: str, folded: str) -> Form:
    names = [*wrestling_now(visit.view), *team_names(visit.view).values()]
    someone, nobody = options(names, "Choose…"), options(names, "Nobody")
    sides = [
        Input(f"side_{n}", label, "menu", nobody if n > 1 else someone, part_of="sides")
        for n, label in enumerate(_SIDES)
    ]
    with_partners = [
        Input("partner_0", "One side's partner", "menu", nobody),
        Input("partner_1", "The other's partner", "menu", nobody),
    ]
    example = "For anything larger: A & B & C vs D & E & F. It replaces the menus."
    typed = Input("typed", "Or type the sides", help=example, limits=(1, 10_000))
    more = Fieldset("Partners and more sides", [*with_partners, *sides[2:], typed], folded=True)
    belts, *terms = terms_inputs(visit)
    inputs: list[Input | Fieldset] = [
        Fieldset("Who meets", sides[:2], layout="pairs"),
        more,
        belts,
        Fieldset("Kind of match, and more", [*terms, ANYWAY], folded=True),
    ]
    return Form("card.book", "Book the match", inputs, {"card": card}, _with_sides, folded)


def terms_inputs(visit: Visit, match: MatchReport | None = None) -> list[Input]:
    """The belts, any title shot, the kind of match and its time limit."""
    belts = options(title_names(visit.view).values())
    kinds = [Option(kind, kind.replace("-", " ").capitalize()) for kind in match_types(visit.view)]
    shots = [Option("none", "No belt"), *belts]
    usual = Option("", "As it is" if match else "The usual for these sides")
    return [
        Input("titles", "Belts at stake", "checks", belts, match.titles if match else ()),
        Input("shot", "The winner earns a shot at", "menu", shots, match and match.shot),
        Input("type", "Kind of match", "menu", [usual, *kinds]),
        Input("time_limit", "Time limit, in minutes", "number", limits=(1, MAX_TIME_LIMIT)),
    ]


def _with_sides(values: dict[str, Any]) -> dict[str, Any]:
    named = ([values.pop(f"{p}_{n}", "") for p in ("side", "partner")] for n in range(len(_SIDES)))
    chosen = " vs ".join(filter(None, [partners(filter(None, side)) for side in named]))
    sides = values.pop("typed", chosen)
    return values | {"sides": sides or None}


def result_form(match: MatchReport, command: str, button: str, *more: Input, **how: Any) -> Form:
    winners = [Option(*choice) for choice in winner_choices(match).items()]
    finishes = [Option(*choice) for choice in WAYS_TO_WIN.items()]
    inputs = [
        Input("winner", "Who won", "menu", [Option("", "Choose…"), *winners], required=True),
        Input("finish", "How", "menu", finishes),
        Input("time", "Time", help="If you know it, such as 12:34.", part_of="result"),
    ]
    fixed = {"match": match.id, **how.pop("fixed", {})}
    return Form(command, button, [*inputs, *more], fixed, partial(_with_result, match), **how)


def _with_result(match: MatchReport, values: dict[str, Any]) -> dict[str, Any]:
    winner, how, time = (values.pop(name, None) for name in ("winner", "finish", "time"))
    line = chosen_result(match, winner, how)
    return values if line is None else values | {"result": f"{line} ({time})" if time else line}


def or_no_belt(values: dict[str, Any]) -> dict[str, Any]:
    """With none ticked, a match's belts are cleared."""
    return {"titles": ["none"]} | values


def wrestlers_in(match: MatchReport) -> list[Option]:
    return options(name for side in match.sides for name in side)
