"""A fight at the table, from its billing to its result."""

from collections.abc import Callable

from league.actions.access import opened, reading, writing
from league.actions.unit_of_work import UnitOfWork
from league.bowl.actions.fights import LiveFight
from league.bowl.reports.fights import fight_report, result_lines
from league.formats.document import Heading

from ..parsing.shared import Shared
from ..printing.output import Output, print_output, print_receipt, said
from ..table.keyboard import at_the_table, need_a_terminal
from ..table.screen import put
from ..table.scribe import RetryingWriter
from .fight import posted
from .sitting import FightSitting


def play_fight(
    shared: Shared, sit_down: Callable[[UnitOfWork], LiveFight], dry_run: bool
) -> Output | None:
    if not dry_run:
        need_a_terminal("`league bowl fight start`, `next` and `answer`")
    with opened(shared.location) as database:
        with writing(database, shared.actor, dry_run) as work:
            contest = sit_down(work)
            opening = posted(work.view, fight := contest.fight(work.view), seats=True)
        if dry_run:
            print_output(opening, shared)
            print_receipt(work, shared)
            return None
        with at_the_table(shared, f"league bowl fight play {fight.id}"):
            put(Heading(f"{fight.id}: {fight.billing}"))
            FightSitting(RetryingWriter(database, shared.actor), contest).play()
            with reading(database) as view:
                report = fight_report(view, contest.fight(view))
            print()
            put(*result_lines(report))
    return said(report)
