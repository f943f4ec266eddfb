"""A match at the table, from its billing to its result."""

from league.actions.access import reading
from league.actions.play.live_matches import LiveMatch
from league.formats.document import Heading
from league.projections.matches import billing
from league.reports.matches import match_group, match_report

from .screen import put
from .scribe import RetryingWriter
from .sitting import PromptLoop


def announce(scribe: RetryingWriter, contest: LiveMatch) -> None:
    with reading(scribe.database) as view:
        put(Heading(f"{contest.id}: {billing(view, contest.match(view))}"))


def play_out(scribe: RetryingWriter, contest: LiveMatch) -> None:
    PromptLoop(scribe, contest).play()
    show_result(scribe, contest)


def show_result(scribe: RetryingWriter, contest: LiveMatch) -> None:
    with reading(scribe.database) as view:
        result = match_group(match_report(view, contest.match(view)))
    print()
    put(result)
