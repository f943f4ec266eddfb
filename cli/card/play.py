"""`league card play`."""

import shlex

from league.actions.access import opened, reading
from league.actions.play.seating import Seating
from league.projections.cards import find_card
from league.reports.cards import card_report

from ..parsing.commands import Commands, LaterOption
from ..parsing.options import CardName, DryRun, Seed
from ..parsing.shared import Shared
from ..printing.messages import DRY_RUN, say
from ..printing.output import Output, said
from ..table.options import seats_wrestlers
from .reports import shown

commands = Commands()


@commands.plain("play", "league card play next --dice mixed --human Sam --human Jo")
@seats_wrestlers
def play(
    shared: Shared,
    card: CardName,
    seating: Seating,
    seed: Seed = None,
    later: LaterOption = None,
    dry_run: DryRun = False,
) -> Output:
    """Take the table through a whole card, and then hand out the XP.

    It carries on from wherever the card stands. The options are those of `match play`, for
    every match. --dry-run checks them, and shows the running order.
    """
    from league.actions.play.live_cards import check_seating

    from ..table.awards import hand_out_xp
    from ..table.evening import CardPrompt
    from ..table.keyboard import at_the_table, need_a_terminal
    from ..table.screen import put
    from ..table.scribe import RetryingWriter

    with opened(shared.location) as database:
        with reading(database) as view:
            found = find_card(view, card)
            check_seating(view, found, seating)
            programme = shown(view, found)
        if dry_run:
            say(DRY_RUN)
            return programme
        need_a_terminal("`league card run`, or `league match start`, `next` and `answer`")
        scribe = RetryingWriter(database, shared.actor, later)
        with at_the_table(shared, _to_resume(found.id, seating, seed)):
            put(*programme.document.blocks)
            CardPrompt(scribe, found.id, seating, seed).play()
            with reading(database) as view:
                results = shown(view, find_card(view, found.id))
            if results != programme:
                print()
                put(*results.document.blocks)
            hand_out_xp(scribe, found)
        with reading(database) as view:
            return said(card_report(view, find_card(view, found.id)))


def _to_resume(card: str, seating: Seating, seed: str | None) -> str:
    """With its options, as the matches that haven't begun have no seats to remember."""
    options = [
        ("--dice", seating.dice),
        *(("--human", name) for name in seating.humans),
        *(("--auto", name) for name in seating.automatic),
        ("--ask", seating.ask),
        ("--seed", seed),
    ]
    given = (f"{flag} {shlex.quote(value)}" for flag, value in options if value)
    return " ".join([f"league card play {card}", *given])
