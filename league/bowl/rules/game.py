"""A fight in Blood Bowl: the RPG, as the engine sees it."""

from collections.abc import Callable, Sequence

from league.bowl.rules.fight import audit, options, rulings, turn
from league.bowl.rules.fight.state import Fight
from league.bowl.rules.house import HOUSE_RULES
from league.bowl.rules.lineup import Lineup
from league.events import Event
from league.games.engine.game import Entrant, Game
from league.games.engine.gauge import Gauge
from league.games.engine.play import Declared
from league.games.engine.table import Choose, Table
from league.games.engine.telling import Call, Option, Step
from league.games.engine.verdict import Verdict


class BloodBowl(Game[Lineup, Fight]):
    name = "bowl"
    title = "Blood Bowl: the RPG"
    version = 1
    gauge = "Footing"
    round_name = "turn"
    house_rules = HOUSE_RULES
    setup_type = Lineup

    def open(self, setup: Lineup) -> Fight:
        return Fight.of(setup)

    def play_round(self, table: Table[Fight]) -> None:
        turn.play_round(table)

    def declare(self, table: Table[Fight], declared: Declared) -> None:
        rulings.hear(table, declared)

    def verdict(self, state: Fight) -> Verdict | None:
        return state.verdict

    def read_declaration(self, state: Fight, text: str, asked: str) -> Declared | None:
        """Always None: a player's only declaration is a card, which the campaign reveals."""
        return None

    def read_ruling(
        self, state: Fight, words: Sequence[str], reason: str, enter: Callable[[str], Entrant]
    ) -> Declared:
        return rulings.read(state, words, reason)

    def gauges(self, state: Fight) -> list[Gauge]:
        return options.gauges(state)

    def options(self, state: Fight, request: Choose) -> list[Option]:
        return options.offered(state, request)

    def steps(self, setup: Lineup, events: Sequence[Event]) -> list[Step]:
        return audit.steps(setup, events)

    def commentary(self, setup: Lineup, events: Sequence[Event]) -> list[Call]:
        return audit.commentary(setup, events)


GAME = BloodBowl()
