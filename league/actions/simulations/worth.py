"""What a change to a sheet is worth: to one player, and across the roster."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice
from random import Random

from league.actions.cards.booking import game_for, terms_for
from league.actions.play.entrants import entrant
from league.actions.simulations.cores import play_all
from league.actions.simulations.odds import read_settings, seed_or_any, versions
from league.actions.xp import check_xp_is_on, no_sheet
from league.errors import Code, LeagueError
from league.events import from_json, to_json
from league.games.catalog import MAIN_GAME, match_game
from league.games.engine.game import Entrant, Terms
from league.games.engine.house import Setting
from league.games.engine.simulations import Simulation, chance, gain
from league.games.engine.verdict import Verdict
from league.games.wrestling.advancement import Purchase
from league.games.wrestling.orders import DEFAULT, read_orders
from league.games.wrestling.sheet import Sheet
from league.games.wrestling.what_ifs import AVERAGE, improvements, on_sale, one_step
from league.projections.settings import sheet_rules
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS, find_wrestler
from league.projections.xp import balance_of
from league.promotion.absences import Status
from league.reports.simulations.odds import rounded
from league.reports.simulations.worth import (
    PurchaseAdvice,
    RulesBalance,
    Worth,
    ranked_for_price,
    tip,
)

MATCHES_FOR_EACH = 300
MOST_OPPONENTS = 50


@dataclass(frozen=True, slots=True)
class AdviceRun:
    """Advice ready to be played: the wrestler as they are, and then with each purchase."""

    name: str
    xp: int
    purchases: Sequence[Purchase]
    simulations: Sequence[Simulation]

    def play(self, workers: int | None) -> PurchaseAdvice:
        now, *bought = play_all(self.simulations, workers)
        tips = (
            tip(self.name, purchase, gain(now, after), self.xp)
            for purchase, after in zip(self.purchases, bought, strict=True)
        )
        wins, first = sum(verdict.winner == 0 for verdict in now), self.simulations[0]
        today = rounded(chance(wins, len(now)))
        opponents = len(first.setups)
        return PurchaseAdvice(
            self.name, self.xp, today, opponents, len(now), first.seed, ranked_for_price(tips)
        )


@dataclass(frozen=True, slots=True)
class _Comparison:
    """Under one set of rules: the sheets against their twins, and then with each change."""

    twins: Simulation
    changed: dict[Purchase, tuple[Simulation, list[bool]]]
    """With each simulation, whether each sheet in turn gained the thing, or else lost it."""


@dataclass(frozen=True, slots=True)
class BalanceRun:
    settings: dict[str, Setting]
    comparisons: Sequence[_Comparison]

    def play(self, workers: int | None) -> RulesBalance:
        simulations = [
            s for c in self.comparisons for s in (c.twins, *(s for s, _ in c.changed.values()))
        ]
        played = iter(play_all(simulations, workers))
        first, *second = (_compared(comparison, played) for comparison in self.comparisons)
        return replace(second[0], settings=self.settings, current=first) if second else first


def set_up_advice(
    view: View, name: str, matches: int | None, seed: str | None, rules: str | None = None
) -> AdviceRun:
    wrestler, today, seed = find_wrestler(view, name), view.today, seed_or_any(seed)
    if (sheet := wrestler.sheet_on(today)) is None:
        raise no_sheet(wrestler)
    check_xp_is_on(view, today)
    numbers = range(matches or MATCHES_FOR_EACH)
    if not (rivals := sample_of_roster(view, seed, without=wrestler.id)[: len(numbers)]):
        hint = "enter another wrestler with a sheet."
        raise LeagueError(
            f"{wrestler.name} has nobody to be measured against.", hint, Code.WRONG_STATE
        )
    game = game_for(view, today, rules)
    terms, own = terms_for(view, game.name, None, None, today), entrant(wrestler, today)
    purchases = on_sale(sheet, bool(sheet_rules(view, today)["styles"]))

    def simulation(version: Sheet) -> Simulation:
        player = replace(own, sheet=to_json(version))
        setups = [game.prepare([[player], [rival]], terms) for rival in rivals]
        return Simulation(game.name, setups, seed, numbers)

    simulations = [
        simulation(sheet),
        *(simulation(purchase.applied_to(sheet)) for purchase in purchases),
    ]
    return AdviceRun(wrestler.name, balance_of(view, wrestler.id).balance, purchases, simulations)


def set_up_balance(
    view: View,
    matches: int | None,
    seed: str | None,
    settings: Sequence[str] = (),
    tactics: Sequence[str] = (),
    average: bool = False,
) -> BalanceRun:
    """Set up a test of the rules. With `average`, or no roster, one sheet has 6 in everything."""
    game, seed, today = match_game(MAIN_GAME), seed_or_any(seed), view.today
    numbers, changes = range(matches or MATCHES_FOR_EACH), read_settings(MAIN_GAME, settings)
    roster = [] if average else sample_of_roster(view, seed)[: len(numbers)]
    roster = roster or [Entrant("w1", "Average", to_json(AVERAGE))]
    orders = read_orders(tactics)
    roster = [replace(wrestler, orders=_with(wrestler.orders, orders)) for wrestler in roster]
    sheets = [from_json(Sheet, wrestler.sheet or {}) for wrestler in roster]
    comparisons = []
    for terms in versions(terms_for(view, game.name, None, None, today), changes):

        def simulation(altered: Sequence[Sheet], terms: Terms = terms) -> Simulation:
            twins = (
                [[replace(wrestler, id="twin", sheet=to_json(sheet))], [wrestler]]
                for wrestler, sheet in zip(roster, altered, strict=True)
            )
            return Simulation(game.name, [game.prepare(two, terms) for two in twins], seed, numbers)

        changed = {}
        for purchase in improvements(bool(terms.house.get("styles", True))):
            steps = [one_step(sheet, purchase) for sheet in sheets]
            changed[purchase] = simulation([sheet for sheet, _ in steps]), [up for _, up in steps]
        comparisons.append(_Comparison(simulation(sheets), changed))
    return BalanceRun(changes, comparisons)


def _with(own: Mapping[str, str], orders: Mapping[str, str]) -> dict[str, str]:
    return {key: value for key, value in {**own, **orders}.items() if value != DEFAULT}


def sample_of_roster(view: View, seed: str, without: str | None = None) -> list[Entrant]:
    """Those with sheets who haven't retired; of a great many, a sample."""
    today = view.today
    everyone = [
        entrant(wrestler, today)
        for wrestler in view[WRESTLERS].all()
        if wrestler.sheets
        and wrestler.id != without
        and wrestler.spell_on(today).status is not Status.RETIRED
    ]
    return sorted(everyone, key=lambda one: Random(f"{seed}:{one.id}").random())[:MOST_OPPONENTS]


def _compared(comparison: _Comparison, played: Iterator[list[Verdict]]) -> RulesBalance:
    twins, worths = next(played), []
    for purchase, (_, gained) in comparison.changed.items():
        turns = zip(twins, next(played), islice(cycle(gained), len(twins)), strict=True)
        less, more = zip(*((old, new) if up else (new, old) for old, new, up in turns), strict=True)
        worths.append(Worth(purchase.advance, purchase.subject, rounded(gain(less, more))))
    return RulesBalance(
        len(twins),
        len(comparison.twins.setups),
        comparison.twins.seed,
        tuple(sorted(worths, key=lambda worth: -worth.gain.value)),
        dict(Counter(verdict.finish for verdict in twins).most_common()),
    )
