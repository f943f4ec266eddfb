"""Odds and advice, from playing many matches that are never recorded."""

from collections.abc import Callable, Sequence
from typing import Annotated

from league.actions.cards.booking import Stipulations
from league.actions.simulations.odds import set_up_odds
from league.actions.simulations.worth import set_up_advice, set_up_balance
from league.app.parameters import Workers, between
from league.app.queries.roster import the_wrestler
from league.app.replies import Reply
from league.app.use_cases import Owners, query
from league.names import Seed
from league.projections.view import View
from league.reports.simulations.odds import Odds, odds_document
from league.reports.simulations.worth import (
    PurchaseAdvice,
    RulesBalance,
    advice_document,
    balance_document,
)

Matches = Annotated[int, between(1, 1_000_000)]
MatchesForEach = Annotated[int, between(1, 20_000)]


@query("odds")
def odds(
    view: View,
    sides: Sequence[str],
    type: str | None = None,
    time_limit: int | None = None,
    rules: str | None = None,
    set: Sequence[str] = (),
    matches: Matches | None = None,
    seed: Seed | None = None,
    workers: Workers | None = None,
) -> Callable[[], Reply[Odds]]:
    """Each side's chance, by playing the match many times. Nothing is recorded."""
    run = set_up_odds(view, sides, Stipulations((), type, time_limit, rules), matches, seed, set)
    return lambda: Reply(report := run.play(workers), odds_document(report))


@query("balance")
def balance(
    view: View,
    average: bool = False,
    tactics: Sequence[str] = (),
    set: Sequence[str] = (),
    matches: MatchesForEach | None = None,
    seed: Seed | None = None,
    workers: Workers | None = None,
) -> Callable[[], Reply[RulesBalance]]:
    """What each attribute and style is worth, by playing each wrestler against their twin."""
    run = set_up_balance(view, matches, seed, set, tactics, average)
    return lambda: Reply(report := run.play(workers), balance_document(report))


@query("xp.advise", owners=Owners(("name", "matches", "seed"), the_wrestler))
def advise(
    view: View,
    name: str,
    rules: str | None = None,
    matches: MatchesForEach | None = None,
    seed: Seed | None = None,
    workers: Workers | None = None,
) -> Callable[[], Reply[PurchaseAdvice]]:
    """Rank what a wrestler could buy, by win chance gained for each XP against this roster."""
    run = set_up_advice(view, name, matches, seed, rules)
    return lambda: Reply(report := run.play(workers), advice_document(report))
