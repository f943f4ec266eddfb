"""`league odds` and `league balance`."""

from typing import Annotated

import typer

from league.actions.cards.booking import Stipulations
from league.actions.simulations.odds import set_up_odds
from league.actions.simulations.worth import set_up_balance
from league.reports.simulations.odds import odds_document
from league.reports.simulations.worth import balance_document

from .parsing.commands import AsOf, AtEvent, Commands, PasteFormat
from .parsing.options import MatchType, Rules, TimeLimit, wrestler_names
from .parsing.shared import Shared
from .parsing.trials import Matches, MatchesForEach, Settings, TrialSeed, Workers, glance
from .printing.output import Output, print_output

commands = Commands()


@commands.plain(
    "odds",
    'league odds "Iron Anvil" "El Halcon"\n'
    'league odds "Iron Anvil" "El Halcon" --type cage --set pin_counts=2',
)
def odds(
    shared: Shared,
    sides: Annotated[
        list[str],
        typer.Argument(
            metavar="SIDE...",
            help='Two or more: each a wrestler, a team, or "A & B".',
            autocompletion=wrestler_names,
        ),
    ],
    match_type: MatchType = None,
    time_limit: TimeLimit = None,
    rules: Rules = None,
    settings: Settings = None,
    matches: Matches = None,
    seed: TrialSeed = None,
    workers: Workers = None,
    as_of: AsOf = None,
    at_event: AtEvent = None,
    paste: PasteFormat = None,
) -> None:
    """Each side's chance, by playing the match many times. Nothing is recorded."""
    asked = Stipulations((), match_type, time_limit, rules)
    with glance(shared, as_of, at_event) as view:
        run = set_up_odds(view, sides, asked, matches, seed, settings or ())
    report = run.play(workers)
    print_output(Output(report, odds_document(report)), shared, paste)


@commands.plain("balance", "league balance\nleague balance --set any_grip=on --matches 1000")
def balance(
    shared: Shared,
    average: Annotated[
        bool, typer.Option("--average", help="Use a sheet with 6 in everything, not the roster's.")
    ] = False,
    tactics: Annotated[
        list[str] | None,
        typer.Option("--tactics", metavar="KEY=VALUE", help="A standing order for everyone."),
    ] = None,
    settings: Settings = None,
    matches: MatchesForEach = None,
    seed: TrialSeed = None,
    workers: Workers = None,
    as_of: AsOf = None,
    at_event: AtEvent = None,
    paste: PasteFormat = None,
) -> None:
    """What each attribute and style is worth, by playing each wrestler against their twin."""
    with glance(shared, as_of, at_event) as view:
        run = set_up_balance(view, matches, seed, settings or (), tactics or (), average)
    report = run.play(workers)
    print_output(Output(report, balance_document(report)), shared, paste)
