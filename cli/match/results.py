"""`league match`: giving one its result."""

from league.actions.matches import results
from league.actions.unit_of_work import UnitOfWork

from ..parsing.commands import Commands
from ..parsing.options import (
    MatchId,
    ResultText,
    Seed,
)
from ..printing.output import Output
from .reports import shown_match

commands = Commands()


@commands.change("run", "league match run m12", later=True)
def run(work: UnitOfWork, match: MatchId, seed: Seed = None) -> Output:
    """Have the dice play a match, from the bell or from where it stands."""
    from league.actions.play.playing import run_match

    return shown_match(work.view, run_match(work, match, seed))


@commands.change(
    "record", 'league match record m12 "Iron Anvil def. El Halcon by pinfall (12:34)"', later=True
)
def record(work: UnitOfWork, match: MatchId, result: ResultText) -> Output:
    """Record a result that was played away from the computer."""
    return shown_match(work.view, results.record(work, match, result))
