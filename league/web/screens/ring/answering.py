"""What a player can press: their moves, a die's faces, a chant, and when they are asked."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from league.app.live import When
from league.app.ringside import Ringside
from league.games.engine import telling
from league.games.engine.gauge import Gauge
from league.games.engine.table import Roll
from league.principals import Role
from league.reports.play.pauses import Pause
from league.web.screens.forms import Fieldset, Form, Input, Option
from league.web.screens.parts import Buttons, Fold, Part
from league.web.screens.visits import Visit

_LARGEST_PAD = 20
_WHENS = {
    When.ALL: "Every choice",
    When.KEY_MOMENTS: "Key moments",
    When.NEVER: "Leave it to my orders",
}


def question(visit: Visit, ring: Ringside) -> list[Part]:
    """The controls that answer the question, for whoever is asked or for a GM."""
    pause = ring.pause
    if not (pause and pause.asked and (ring.asks(visit.by) or visit.by.role >= Role.GM)):
        return []
    quiet = not ring.asks(visit.by)
    roll = pause.asked if isinstance(pause.asked, Roll) else None
    keys = _dice(ring, pause, roll, quiet) if roll else _choice(ring, pause, quiet)
    if quiet and ring.own(visit.by):  # or a GM who plays would tap on into their opponent's turn
        return [Fold(f"Answer for {pause.player}", keys)]
    return keys


def declarations(ring: Ringside, speakers: Sequence[Gauge]) -> list[Part]:
    """What these contestants may do out of turn."""
    if not ((pause := ring.pause) and pause.asked):
        return []
    forms = []
    for gauge in speakers:
        who = f"{gauge.name}: " if len(speakers) > 1 else ""
        for option in pause.declarable(gauge.id):
            said = _asked_twice if option.warning else _at_a_tap
            forms.append(said(ring, pause, option, who))
    return [Buttons(forms)] if forms else []


def when_asked(ring: Ringside, own: Sequence[Gauge]) -> list[Part]:
    if not ((pause := ring.pause) and pause.asked):
        return []
    forms: list[Part] = []
    for gauge in own:
        now = When.of(pause.logged.take.seats, gauge.id)
        choices = [Option(when, label, disabled=when is now) for when, label in _WHENS.items()]
        switch = Input("when", f"For {gauge.name}, ask me about", "switch", choices)
        forms.append(contest_form(ring, "ask", "", [switch], name=gauge.name))
    return forms


def contest_form(
    ring: Ringside, verb: str, button: str, inputs: Sequence[Input | Fieldset] = (), **fixed: object
) -> Form:
    """A form for one of the contest's own commands."""
    contest = ring.contest
    return Form(
        f"{contest.command}.{verb}", button, inputs, {contest.parameter: contest.id, **fixed}
    )


def _choice(ring: Ringside, pause: Pause, quiet: bool) -> list[Part]:
    safe = [option for option in pause.options if not option.warning]
    first, rest = [o for o in safe if o.featured], [o for o in safe if not o.featured]
    inputs: list[Input | Fieldset] = [_moves("Choose", first)]
    inputs += [Fieldset("Other moves", [_moves("Other moves", rest)], folded=True)] if rest else []
    risky: list[Part] = [_asked_twice(ring, pause, o) for o in pause.options if o.warning]
    risky = [Fold("Moves that can lose the match", risky)] if risky[1:] else risky
    return [_answer(ring, pause, inputs, quiet=quiet), *risky]


def _answer(ring: Ringside, pause: Pause, inputs: Sequence[Input | Fieldset], **look: Any) -> Form:
    """It carries the request's number, so a page that is out of date can play nothing."""
    form = contest_form(ring, "answer", "", inputs, request=pause.logged.request)
    return replace(form, instant=True, **look)


def _at_a_tap(ring: Ringside, pause: Pause, option: telling.Option, who: str = "") -> Form:
    form = _answer(ring, pause, (), button=who + _with_chance(option), quiet=True)
    return replace(form, fixed={**form.fixed, "answers": [option.word]})


def _asked_twice(ring: Ringside, pause: Pause, option: telling.Option, who: str = "") -> Form:
    form = _at_a_tap(ring, pause, option, who)
    sure = f"Yes, {option.label[:1].lower()}{option.label[1:]}"
    return replace(form, button=sure, folded=form.button, help=option.warning, quiet=False)


def _with_chance(option: telling.Option) -> str:
    return option.label if option.chance is None else f"{option.label} ({option.chance}%)"


def _moves(label: str, options: Sequence[telling.Option]) -> Input:
    return Input("answers", label, "moves", [*map(_move, options)])


def _move(option: telling.Option) -> Option:
    name, aside = option.label, ""
    if name.endswith(")") and " (" in name:
        name, _, aside = name.removesuffix(")").rpartition(" (")
    small = " · ".join(filter(None, (aside, option.odds)))
    return Option(option.word, name, small, marked=option.finisher)


def _dice(ring: Ringside, pause: Pause, roll: Roll, quiet: bool) -> list[Part]:
    leave_it = _at_a_tap(ring, pause, telling.Option("auto", "Roll it for me"))
    if roll.sides > _LARGEST_PAD:
        face = Input("answers", "What it shows", "number", required=True, limits=(1, roll.sides))
        return [_answer(ring, pause, [face], button="That is the roll", quiet=quiet), leave_it]
    faces = [Option(face.word, face.label) for face in pause.faces]
    keys = Input("answers", "What the die shows", "pad", faces)
    return [_answer(ring, pause, [keys], quiet=quiet), leave_it]
