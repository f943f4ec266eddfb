"""What the GM can press: the bell, the seats, the clock, rulings, and taking an answer back."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from league.app.live import last_answer
from league.app.live_cards import next_on_card, usual_seats
from league.app.ringside import Ringside, ringside
from league.errors import LeagueError
from league.formats.durations import in_words
from league.games.engine.play import Ask, DiceMode, Seats
from league.games.engine.ruling_forms import Blank, RulingForm
from league.reports.history.digest import one_operation
from league.reports.matches import MatchReport
from league.reports.office import rules_for_sheets, wrestling_now
from league.web.screens.forms import Form, Input, Option, options, reason
from league.web.screens.parts import Buttons, Fold, Link, Part, Section
from league.web.screens.ring.answering import contest_form, declarations
from league.web.screens.visits import Visit

_DICE = [
    Option(DiceMode.AUTO, "League rolls them all"),
    Option(DiceMode.MIXED, "Players roll their own blows"),
    Option(DiceMode.TABLE, "Every die is a real one"),
]
_ASKS = [Option(Ask.ALL, "Every choice"), Option(Ask.KEY_MOMENTS, "Key moments only")]
_CLOCKS = (20, 45, 120, 600, 3_600, 8 * 3_600, 86_400, 3 * 86_400)


def onward(visit: Visit, ring: Ringside) -> list[Part]:
    """The bell for this match or, once it is over, for the next. After the last comes the XP."""
    if ring.in_play or ring.card is None:
        return []
    if ring.booked:
        return [_bell(ring, usual_seats(visit.view, ring.card))]
    card = visit.ask("card.show", card=ring.card)
    passed = {ring.contest.id, *(segment.id for segment in card.segments)}
    coming = next_on_card(visit.view, ring.card, passed)
    if not isinstance(coming, MatchReport):
        xp = rules_for_sheets(visit.view).xp
        return [Buttons([Link("On to the XP", f"gm/cards/{ring.card}#xp")]) if xp else None]
    following = ringside(visit.view, coming.id)
    go = Buttons([Link("Go to it", f"me/ring/{coming.id}")])
    bell = go if following.in_play else _bell(following, usual_seats(visit.view, ring.card))
    return [Section(f"Next: {following.billing}", [bell])]


def at_once(visit: Visit, ring: Ringside) -> list[Part]:
    """What changes with every answer."""
    forms = []
    if ring.pause and (clock := ring.pause.clock):
        more = min(ring.pause.logged.take.seats.clock or 0, 86_400)
        forms += [
            contest_form(ring, "clock", "Resume the clock", resume=True)
            if clock.paused
            else contest_form(ring, "clock", "Pause the clock", pause=True),
            contest_form(ring, "clock", f"Add {in_words(more)}", extend=f"{more}s"),
        ]
    with suppress(LeagueError):  # there is no answer yet
        last = one_operation(visit.view, last_answer(visit.view, ring.contest))
        note = f"{last.actor}: {last.summary}. It stays on the record, and the same dice will fall."
        fixed = {"operation": last.operation}
        forms.append(Form("undo", "Take it back", (), fixed, folded="Take back", help=note))
    others = (
        [gauge for gauge in ring.pause.gauges if gauge.id not in visit.by.owns]
        if ring.pause
        else []
    )
    spoken = declarations(ring, others)
    return [
        Buttons([replace(form, quiet=not form.folded) for form in forms]) if forms else None,
        Fold("Chant or give up for someone", spoken) if spoken else None,
    ]


def tools(visit: Visit, ring: Ringside) -> list[Part]:
    if not (ring.in_play and ring.pause):
        return []
    take = ring.pause.logged.take
    seats = _seating(contest_form(ring, "seat", "Change the seats"), ring, take.seats)
    rulings = [_ruling(visit, ring, form) for form in ring.pause.rulings]
    nobody = "Nobody is seated. Seat the players, or tick none to have it rolled to the end."
    return [
        nobody if take.seats.unattended else None,
        Fold("Make a ruling", rulings) if rulings else None,
        replace(seats, folded="" if take.seats.unattended else "Seats, dice and clock"),
    ]


def _bell(ring: Ringside, usual: Seats) -> Form:
    form = replace(contest_form(ring, "start", "Ring the bell"), then="me/ring/{id}")
    return _seating(form, ring, replace(usual, humans=tuple(ring.players)))


def _seating(form: Form, ring: Ringside, seats: Seats) -> Form:
    people = [Option(name, name, ring.players.get(one, "")) for one, name in ring.names.items()]
    seated = [name for one, name in ring.names.items() if one in seats.humans]
    times = sorted({*_CLOCKS, seats.clock or _CLOCKS[0]})
    clocks = [Option("off", "No clock"), *(Option(f"{time}s", in_words(time)) for time in times)]
    others = "The rest follow their standing orders. You answer for anyone who has no player."
    inputs = [
        Input("humans", "A person answers for", "checks", people, seated, others),
        Input("ask", "Ask them about", "menu", _ASKS, seats.ask),
        Input("dice", "Dice", "menu", _DICE, seats.dice),
        Input("clock", "Time for an answer", "menu", clocks, f"{seats.clock}s"),
    ]

    def compose(values: dict[str, Any]) -> dict[str, Any]:
        if values.get("ask") == seats.ask and ring.in_play:
            del values["ask"]  # or it would wipe out what each player has chosen
        humans = values.get("humans", ())
        return values | {"auto": [name for name in ring.names.values() if name not in humans]}

    return replace(form, inputs=inputs, compose=compose)


def _ruling(visit: Visit, ring: Ringside, ruling: RulingForm) -> Form:
    inputs = [*(_blank(visit, blank) for blank in ruling.blanks), reason()]
    form = contest_form(ring, "ruling", "End it so" if ruling.ends_play else "Rule it", inputs)
    return replace(form, folded=ruling.label, compose=partial(_in_words, ruling))


def _in_words(ruling: RulingForm, values: Mapping[str, Any]) -> dict[str, Any]:
    return {"what": ruling.words(values), "reason": values.get("reason")}


def _blank(visit: Visit, blank: Blank) -> Input:
    if blank.kind == "number":
        limits = (blank.least, blank.most)
        return Input(blank.name, blank.label, "number", (), blank.default, "", True, limits)
    choices = [Option(option.word, option.label) for option in blank.options]
    choices = options(wrestling_now(visit.view)) if blank.kind == "wrestler" else choices
    return Input(blank.name, blank.label, "menu", choices, blank.default)
