"""PCCS wrestling, as the rest of League sees it.

Booking or recording a bout needs only its type, so the rules of play are imported on first use.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING

from league.events import Event, Json
from league.games.engine.game import Entrant, MatchGame, Terms
from league.games.engine.verdict import Verdict
from league.games.pccs.editions import EDITIONS
from league.games.pccs.house import HOUSE_RULES
from league.games.pccs.setup import FIGURES, Setup, check_booking, prepare

if TYPE_CHECKING:
    from league.games.engine.beats import Beat
    from league.games.engine.gauge import Gauge
    from league.games.engine.play import Declared
    from league.games.engine.ruling_forms import RulingForm
    from league.games.engine.table import Choose, Table
    from league.games.engine.telling import Call, Option, Step
    from league.games.pccs.state import Bout


class Pccs(MatchGame[Setup, "Bout"]):
    name = "pccs"
    title = "PCCS wrestling"
    editions = EDITIONS
    gauge = "KV left"
    glossary = MappingProxyType(
        {
            "KV": "Knockout Value, the damage that a fighter can take before a knockout is likely. "
            "KV left is that less their PD, and none once they are knocked out.",
            "PD": "Physical damage, which adds up over the bout.",
            "SP": "Shock points, which count with PD towards a knockout, and then pass.",
            "SL": "Skill level.",
            "CA": "Combat actions, which pay for moves.",
        }
    )
    round_name = "phase"
    declarations = MappingProxyType({"tap": "give up"})
    questions = MappingProxyType(
        {"move": "Pick a move", "defense": "Try a grab parry?", "location": "Pick where to grab"}
    )
    dice_for = MappingProxyType(
        {"location": "Where the grab lands", "order": "Who is first", "knockout": "Knockout check"}
    )
    house_rules = HOUSE_RULES
    figures = FIGURES
    event_modules = ("league.games.pccs.events",)
    setup_type = Setup

    def check_booking(self, shape: Sequence[int], terms: Terms) -> str:
        return check_booking(shape, terms).value

    def prepare(self, sides: Sequence[Sequence[Entrant]], terms: Terms) -> Setup:
        return prepare(sides, terms)

    def load(self, document: Json | list[list[str]]) -> Json:
        from league.games.pccs.hit_table import read_hit_table

        return read_hit_table(document)

    def open(self, setup: Setup) -> Bout:
        from league.games.pccs.state import open_bout

        return open_bout(setup)

    def play_round(self, table: Table[Bout]) -> None:
        from league.games.pccs.phase import play_phase

        play_phase(table)

    def declare(self, table: Table[Bout], declared: Declared) -> None:
        from league.games.pccs.declarations import declare

        declare(table, declared)

    def verdict(self, state: Bout) -> Verdict | None:
        return state.verdict

    def read_declaration(self, state: Bout, text: str, asked: str) -> Declared | None:
        from league.games.pccs.declarations import read_tap

        return read_tap(state, text, asked)

    def read_ruling(
        self, state: Bout, words: Sequence[str], reason: str, enter: Callable[[str], Entrant]
    ) -> Declared:
        from league.games.pccs.declarations import read_ruling

        return read_ruling(state, words, reason, enter)

    def gauges(self, state: Bout) -> list[Gauge]:
        from league.games.pccs.display import gauges

        return gauges(state)

    def options(self, state: Bout, request: Choose) -> list[Option]:
        from league.games.pccs.display import options

        return options(state, request)

    def shortlist(self, state: Bout, request: Choose) -> list[str]:
        from league.games.pccs.display import shortlist

        return shortlist(state, request)

    def declarable(self, state: Bout, contestant: str) -> list[Option]:
        from league.games.pccs.display import declarable

        return declarable(state, state.fighter(contestant))

    def ruling_forms(self, state: Bout) -> list[RulingForm]:
        from league.games.pccs.ruling_forms import ruling_forms

        return ruling_forms(state)

    def steps(self, setup: Setup, events: Sequence[Event]) -> list[Step]:
        from league.games.pccs.audit import steps

        return steps(setup, events)

    def commentary(self, setup: Setup, events: Sequence[Event]) -> list[Call]:
        from league.games.pccs.commentary import commentary

        return commentary(setup, events)

    def beats(self, setup: Setup, events: Sequence[Event]) -> list[Beat]:
        from league.games.pccs.beats import beats

        return beats(setup, events)


GAME = Pccs()
