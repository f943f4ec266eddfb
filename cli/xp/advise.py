"""`league xp advise`."""

from ..parsing.commands import AsOf, AtEvent, Commands, PasteFormat
from ..parsing.options import Rules, WrestlerName
from ..parsing.shared import Shared
from ..parsing.trials import MatchesForEach, TrialSeed, Workers, glance
from ..printing.output import Output, print_output

commands = Commands()


@commands.plain("advise", 'league xp advise "Iron Anvil"')
def advise(
    shared: Shared,
    name: WrestlerName,
    rules: Rules = None,
    matches: MatchesForEach = None,
    seed: TrialSeed = None,
    workers: Workers = None,
    as_of: AsOf = None,
    at_event: AtEvent = None,
    paste: PasteFormat = None,
) -> None:
    """Rank what a wrestler could buy, by win chance gained for each XP against this roster."""
    from league.actions.simulations.worth import set_up_advice
    from league.reports.simulations.worth import advice_document

    with glance(shared, as_of, at_event) as view:
        run = set_up_advice(view, name, matches, seed, rules)
    report = run.play(workers)
    print_output(Output(report, advice_document(report)), shared, paste)
