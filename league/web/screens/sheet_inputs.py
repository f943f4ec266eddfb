"""The inputs that make a sheet, for a player's new wrestler and for the GM's edits."""

from collections.abc import Mapping, Sequence
from typing import Any

from league.games.wrestling.creation import FINISHERS, STARTING_STYLES, TOP_SCORE
from league.games.wrestling.moves.crowd import CHANT_CHARISMA
from league.games.wrestling.sheet import Attribute, MoveKind, NamedMove
from league.games.wrestling.styles import STYLES
from league.reports.office import SheetRules
from league.web.screens.forms import Fieldset, Input, Option

_ATTRIBUTES = {
    Attribute.STRENGTH: "Body Blows, Power Attacks, grapples, pins, and Endurance",
    Attribute.TECHNIQUE: "Grapples, submissions, Cheap Shots, Power and Drop Attacks",
    Attribute.AGILITY: "Going first, dodging, grapples, Flying and Drop Attacks",
    Attribute.STAMINA: "Endurance, bearing submissions, and softening Power and Drop Attacks",
    Attribute.CHARISMA: f"Taunts and, from {CHANT_CHARISMA}, the crowd's help",
    Attribute.WEIGHT: "Pins, heavier Flying Attacks, and being hard to lift",
}
KINDS = [
    Option(MoveKind.POWER, "Power attack"),
    Option(MoveKind.DROP, "Drop attack"),
    Option(MoveKind.FLYING, "Flying attack"),
    Option(MoveKind.BODY_BLOW, "Body blow"),
    Option(MoveKind.SUBMISSION, "Submission"),
]
_NUMBERS = range(1, FINISHERS + 1)


def sheet_inputs(
    rules: SheetRules,
    scores: Mapping[str, int],
    finishers: Sequence[NamedMove] = (),
    styles: Sequence[str] = (),
    required: bool = True,
) -> list[Input | Fieldset]:
    numbers = [
        Input(a, a.title(), "number", (), scores.get(a), about, required, (1, TOP_SCORE + 1))
        for a, about in _ATTRIBUTES.items()
    ]
    named, moves = dict(zip(_NUMBERS, finishers, strict=False)), []
    for n in _NUMBERS:
        name, kind = (named[n].name, named[n].kind) if n in named else (None, KINDS[n - 1].value)
        label = f"Finisher {n}"
        moves.append(Input(f"move_{n}", label, value=name, required=required, part_of="finishers"))
        moves.append(Input(f"kind_{n}", f"Kind of finisher {n}", "menu", KINDS, kind))
    on_offer = [Option(style.name, style.name, style.about) for style in STYLES.values()]
    choose = f"A new wrestler has up to {STARTING_STYLES}."
    return [
        Fieldset("Attributes", numbers, rules.limits, layout="scores"),
        Fieldset("Finishers", moves, "Name them as you like.", layout="pairs"),
        *([Input("styles", "Styles", "checks", on_offer, styles, choose)] if rules.styles else []),
    ]


def with_finishers(values: dict[str, Any]) -> dict[str, Any]:
    moves = [(values.pop(f"move_{n}", None), values.pop(f"kind_{n}", "")) for n in _NUMBERS]
    return values | {"finishers": [f"{name}:{kind}" for name, kind in moves if name]}
