"""`league xp suggest`."""

from typing import Annotated

import typer

from league.actions.unit_of_work import UnitOfWork
from league.actions.xp_suggestions import award_suggested, played_card
from league.projections.view import View
from league.reports.xp_suggestions import suggest_xp, suggestions_document

from ..parsing.commands import AsOf, AtEvent, Commands, PasteFormat
from ..parsing.options import CardName, DryRun
from ..parsing.proposals import carry_out, check_in_the_present, propose
from ..parsing.shared import Shared
from ..printing.output import Output

commands = Commands()


@commands.plain("suggest", "league xp suggest last\nleague xp suggest last --accept")
def suggest(
    shared: Shared,
    card: CardName,
    accept: Annotated[bool, typer.Option("--accept", help="Award what is suggested.")] = False,
    as_of: AsOf = None,
    at_event: AtEvent = None,
    paste: PasteFormat = None,
    dry_run: DryRun = False,
) -> None:
    """Propose XP for a card, within the book's advice of 1 for every two matches."""

    def shown(view: View, work: UnitOfWork | None = None) -> Output:
        played = played_card(view, card)
        awards = award_suggested(work, played) if work else suggest_xp(view, played)
        return Output(awards, suggestions_document(played, awards, awarded=accept))

    check_in_the_present(accept, as_of, at_event)
    if accept:
        carry_out(shared, lambda work: shown(work.view, work), paste, dry_run)
    else:
        propose(shared, shown, paste, as_of, at_event)
