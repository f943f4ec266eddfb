"""A fight at the table, from its billing to its result."""

from collections.abc import Callable

from league.actions.access import opened, reading, writing
from league.actions.unit_of_work import Desk
from league.bowl.actions.fights import LiveFight
from league.bowl.reports.fights import fight_report, result_lines
from league.formats.document import Heading

from ..parsing.shared import Shared
from ..printing.output import Output, print_output, print_receipt, said
from ..table.keyboard import at_the_table, need_a_terminal
from ..table.screen import put
from ..table.scribe import Scribe
from .fight import posted
from .sitting import FightSitting


def play_fight(
    shared: Shared, sit_down: Callable[[Desk], LiveFight], dry_run: bool
) -> Output | None:
    if not dry_run:
        need_a_terminal("`league bowl fight start`, `next` and `answer`")
    with opened(shared.location) as database:
        with writing(database, shared.actor, dry_run) as desk:
            contest = sit_down(desk)
            opening = posted(desk.view, fight := contest.fight(desk.view), seats=True)
        if dry_run:
            print_output(opening, shared)
            print_receipt(desk, shared)
            return None
        with at_the_table(shared, f"league bowl fight play {fight.id}"):
            put(Heading(f"{fight.id}: {fight.billing}"))
            FightSitting(Scribe(database, shared.actor), contest).play()
            with reading(database) as view:
                report = fight_report(view, contest.fight(view))
            print()
            put(*result_lines(report))
    return said(report)
