"""Applying deadlines where nothing is running that would."""

from league import clock
from league.actions.access import reading
from league.actions.play.clocks import Timeout
from league.app.executing import open_league
from league.app.replies import Reply
from league.app.timekeeping import deadlines, expire
from league.app.use_cases import Job, job
from league.formats.document import Block, Document, Line


@job("tick")
def tick(job: Job) -> Reply[list[Timeout]]:
    """Let the standing orders answer wherever a match's clock has run out.

    A server with sign-in does this by itself, and so does the bot.
    """
    with open_league(job.league) as database:
        with reading(database) as view:
            due = [one for one, deadline in deadlines(view).items() if deadline <= clock.now()]
        done = [one for contest in due if (one := expire(database, contest, job.dry_run)).report]
    blocks: list[Block] = []
    for one in done:
        blocks += [*one.document.blocks, *(one.consequences.blocks if one.consequences else ())]
        blocks += [Line(notice, "quiet") for notice in one.notices]
    return Reply(
        [one.report for one in done],
        Document(blocks or [Line("No clock has run out.")]),
        changes=tuple(change for one in done for change in one.changes),
    )
