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
from league.games.pccs.house import HOUSE_RULES
from league.games.pccs.setup import FIGURES, Setup, check_booking, prepare

if TYPE_CHECKING:
    from league.games.engine.gauge import Gauge
    from league.games.engine.play import Declared
    from league.games.engine.table import Choose, Table
    from league.games.engine.telling import Call, Option, Step
    from league.games.pccs.state import Bout


class Pccs(MatchGame[Setup, "Bout"]):
    name = "pccs"
    title = "PCCS wrestling"
    version = 1
    gauge = "KV left"
    round_name = "phase"
    declarations = MappingProxyType({"tap": "give up"})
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

    def steps(self, setup: Setup, events: Sequence[Event]) -> list[Step]:
        from league.games.pccs.audit import steps

        return steps(setup, events)

    def commentary(self, setup: Setup, events: Sequence[Event]) -> list[Call]:
        from league.games.pccs.commentary import commentary

        return commentary(setup, events)


GAME = Pccs()
