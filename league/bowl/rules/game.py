"""A fight in Blood Bowl: the RPG, as the engine sees it."""

from collections.abc import Callable, Sequence

from league.bowl.rules.editions import EDITIONS
from league.bowl.rules.fight import audit, faces, options, rulings, turn
from league.bowl.rules.fight.ruling_forms import ruling_forms
from league.bowl.rules.fight.state import Fight
from league.bowl.rules.house import HOUSE_RULES
from league.bowl.rules.lineup import Lineup
from league.events import Event
from league.games.engine.game import Entrant, Game
from league.games.engine.gauge import Gauge
from league.games.engine.play import Declared
from league.games.engine.ruling_forms import RulingForm
from league.games.engine.table import Choose, Request, Roll, Table
from league.games.engine.telling import Call, Option, Step
from league.games.engine.verdict import Verdict


class BloodBowl(Game[Lineup, Fight]):
    name = "bowl"
    title = "Blood Bowl: the RPG"
    editions = EDITIONS
    gauge = "Footing"
    round_name = "turn"
    questions = options.QUESTIONS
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

    def plain_answer(self, text: str, request: Request) -> str:
        return faces.plain_answer(text, request)

    def legend(self, request: Request) -> str:
        return faces.LEGEND if isinstance(request, Roll) and request.purpose == faces.ROLL else ""

    def face_names(self, request: Roll) -> Sequence[str]:
        pictured = request.purpose == faces.ROLL
        return [face.label.capitalize() for face in faces.BLOCK_DIE] if pictured else ()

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

    def shortlist(self, state: Fight, request: Choose) -> list[str]:
        return options.shortlist(state, request)

    def ruling_forms(self, state: Fight) -> list[RulingForm]:
        return ruling_forms(state)

    def steps(self, setup: Lineup, events: Sequence[Event]) -> list[Step]:
        return audit.steps(setup, events)

    def commentary(self, setup: Lineup, events: Sequence[Event]) -> list[Call]:
        return audit.commentary(setup, events)


GAME = BloodBowl()
