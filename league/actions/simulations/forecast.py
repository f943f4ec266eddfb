"""Trying a new sheet against the roster."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from league.actions.cards.booking import game_for, terms_for
from league.actions.simulations.cores import play_all
from league.actions.simulations.worth import sample_of_roster
from league.events import to_json
from league.games.engine.game import Entrant
from league.games.engine.simulations import Simulation, chance
from league.games.wrestling.sheet import Sheet
from league.games.wrestling.what_ifs import AVERAGE
from league.projections.settings import sheet_rules
from league.projections.view import View
from league.reports.simulations.forecast import Forecast, Pairing
from league.reports.simulations.odds import rounded

_MATCHES = 600
_FEWEST_EACH = 30
_SEED = "forecast"  # so that the player and the GM see the same figures


@dataclass(frozen=True, slots=True)
class ForecastRun:
    """A forecast ready to be played, with a simulation for each opponent."""

    name: str
    sheet: Sheet
    budget: int
    opponents: Sequence[str]
    simulations: Sequence[Simulation]

    def play(self) -> Forecast:
        pairings = []
        for opponent, verdicts in zip(self.opponents, play_all(self.simulations), strict=True):
            winners = [verdict.winner for verdict in verdicts]
            pairings.append(Pairing(opponent, winners.count(0), winners.count(1), len(winners)))
        overall = chance(sum(p.wins for p in pairings), sum(p.matches for p in pairings))
        return Forecast(
            self.name,
            self.sheet.points,
            self.budget,
            self.sheet.endurance,
            rounded(overall),
            tuple(sorted(pairings, key=lambda pairing: pairing.losses - pairing.wins)),
        )


def set_up_forecast(view: View, name: str, sheet: Sheet) -> ForecastRun:
    today = view.today
    game, rules = game_for(view, today, None), sheet_rules(view, today)
    terms = terms_for(view, game.name, None, None, today)
    rivals = sample_of_roster(view, _SEED) or [Entrant("w1", "an average sheet", to_json(AVERAGE))]
    own, each = Entrant("new", name, to_json(sheet)), max(_MATCHES // len(rivals), _FEWEST_EACH)
    simulations = [
        Simulation(game.name, [game.prepare([[own], [rival]], terms)], rival.id, range(each))
        for rival in rivals
    ]
    in_play = sheet if rules["styles"] else replace(sheet, styles=())
    return ForecastRun(name, in_play, int(rules["points"]), [r.name for r in rivals], simulations)
