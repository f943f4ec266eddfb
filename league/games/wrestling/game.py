"""The Wrestling RPG, as the rest of League sees it.

Booking or recording a match needs only its type, so the rules of play are imported on first use.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import TYPE_CHECKING

from league.events import Event, Json, from_json
from league.games.engine.game import Entrant, MatchGame, Terms
from league.games.engine.house import settings
from league.games.wrestling.editions import EDITIONS
from league.games.wrestling.house import HOUSE_RULES
from league.games.wrestling.lineup import House, Lineup, contestant
from league.games.wrestling.match_types import resolve

if TYPE_CHECKING:
    from league.games.engine.beats import Beat
    from league.games.engine.gauge import Gauge
    from league.games.engine.play import Declared
    from league.games.engine.ruling_forms import RulingForm
    from league.games.engine.table import Choose, Table
    from league.games.engine.telling import Call, Option, Step, Teller
    from league.games.engine.verdict import Verdict
    from league.games.wrestling.ring import Ring


class Wrestling(MatchGame[Lineup, "Ring"]):
    name = "wrestling"
    title = "The Wrestling RPG"
    editions = EDITIONS
    declarations = MappingProxyType({"chant": "call on the crowd", "tap": "give up"})
    moments = MappingProxyType(
        {
            "cover": "the first cover",
            "near-fall": "the first near fall",
            "submission": "the first submission hold",
            "finisher": "the first finisher to land",
            "fall": "the first fall or elimination",
        }
    )
    answers = MappingProxyType(
        {"finisher_1": "their first finisher", "finisher_2": "their second finisher"}
    )
    questions = MappingProxyType(
        {
            "move": "Pick a move",
            "target": "Pick an opponent",
            "counter": "Pick a counter",
            "whip_counter": "Pick a counter",
            "weapon_counter": "Pick a counter",
            "free_shot": "Take a free shot",
            "finisher": "Use the weapon in the finisher?",
            "weaken": "Pick what to weaken",
            "boost": "Pick what to boost",
            "weapon": "Pick a weapon",
            "partner": "Pick a partner to tag",
            "struggle": "Fight the hold",
            "chant": "Last chance: call on the crowd?",
            "save": "Save your partner?",
        }
    )
    dice_for = MappingProxyType(
        {
            "flying": "Flying Attack",
            "power": "Power Attack",
            "drop": "Drop Attack",
            "wrench": "Keep the hold on",
            "stun": "Stun check",
            "knock_down": "Knock-down check",
        }
    )
    house_rules = HOUSE_RULES
    event_modules = tuple(
        f"league.games.wrestling.outcomes.{module}"
        for module in ("condition", "course", "position", "working")
    )
    setup_type = Lineup

    def check_booking(self, shape: Sequence[int], terms: Terms) -> str:
        return resolve(shape, terms.match_type, terms.loaded)[0].name

    def enters_in_turn(self, shape: Sequence[int], terms: Terms) -> bool:
        return resolve(shape, terms.match_type, terms.loaded)[1].entry != "together"

    def prepare(self, sides: Sequence[Sequence[Entrant]], terms: Terms) -> Lineup:
        shape = [len(side) for side in sides]
        kind, parts = resolve(shape, terms.match_type, terms.loaded)
        house = from_json(House, settings(HOUSE_RULES, terms.house))
        # The house's limit is for one fall, and an elimination match needs many.
        falls = {"elimination": sum(shape), "team_elimination": len(shape)}
        allowed = house.time_limit * (falls.get(parts.decided_by, 2) - 1)
        house = replace(house, time_limit=terms.time_limit or kind.time_limit or allowed)
        contestants = tuple(tuple(contestant(entrant, house) for entrant in side) for side in sides)
        return Lineup(contestants, kind.name, parts, house)

    def load(self, document: Json | list[list[str]]) -> Json:
        from league.games.wrestling.own_types import read_types

        return read_types(document)

    def open(self, setup: Lineup) -> Ring:
        from league.games.wrestling.ring import Ring

        return Ring(setup)

    def play_round(self, table: Table[Ring]) -> None:
        from league.games.wrestling.rounds import play_round

        play_round(table)

    def play_rounds(self, table: Table[Ring]) -> None:
        from league.games.wrestling.rounds import play_rounds

        play_rounds(table)

    def verdict(self, state: Ring) -> Verdict | None:
        return state.verdict

    def moment(self, state: Ring, event: Event) -> str | None:
        from league.games.wrestling.moments import moment

        return moment(state, event)

    def declare(self, table: Table[Ring], declared: Declared) -> None:
        from league.games.wrestling.declarations import carry_out

        carry_out(table, declared)

    def read_declaration(self, state: Ring, text: str, asked: str) -> Declared | None:
        from league.games.wrestling.declarations import read_declaration

        return read_declaration(state, text, asked)

    def read_ruling(
        self, state: Ring, words: Sequence[str], reason: str, enter: Callable[[str], Entrant]
    ) -> Declared:
        from league.games.wrestling.rulings import read_ruling

        return read_ruling(state, words, reason, enter)

    def gauges(self, state: Ring) -> list[Gauge]:
        from league.games.wrestling.telling.ringside import gauges

        return gauges(state)

    def options(self, state: Ring, request: Choose) -> list[Option]:
        from league.games.wrestling.telling.menus import options

        return options(state, request)

    def shortlist(self, state: Ring, request: Choose) -> list[str]:
        from league.games.wrestling.telling.menus import shortlist

        return shortlist(state, request)

    def declarable(self, state: Ring, contestant: str) -> list[Option]:
        from league.games.wrestling.telling.menus import declarable

        return declarable(state, state.fighters[contestant])

    def target(self, state: Ring, request: Choose) -> str | None:
        fighter = state.fighters[request.by]
        aimed = request.purpose not in ("target", "partner", "weapon", "boost", "chant", "save")
        return state.opponent(fighter).id if aimed and len(fighter.foes) > 1 else None

    def ruling_forms(self, state: Ring) -> list[RulingForm]:
        from league.games.wrestling.telling.ruling_forms import ruling_forms

        return ruling_forms(state)

    def steps(self, setup: Lineup, events: Sequence[Event]) -> list[Step]:
        return self.auditor(setup)(events)

    def auditor(self, setup: Lineup) -> Teller[Step]:
        from league.games.wrestling.telling.audit import Auditor

        return Auditor(self.open(setup)).tell

    def commentary(self, setup: Lineup, events: Sequence[Event]) -> list[Call]:
        return self.commentator(setup)(events)

    def commentator(self, setup: Lineup) -> Teller[Call]:
        from league.games.wrestling.telling.commentary import Commentator

        return Commentator(self.open(setup)).tell

    def beats(self, setup: Lineup, events: Sequence[Event]) -> list[Beat]:
        from league.games.wrestling.telling.beats import beats

        return beats(setup, events)


GAME = Wrestling()
