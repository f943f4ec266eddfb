"""Starting and ending feuds."""

from collections.abc import Sequence

from league.actions import feuds
from league.actions.unit_of_work import UnitOfWork
from league.app.queries.feuds import feud_reply
from league.app.replies import Reply
from league.app.use_cases import command
from league.promotion.calendar import Day
from league.reports.feuds import FeudReport


@command("feud.new")
def new(
    work: UnitOfWork, name: str, wrestlers: Sequence[str], date: Day = None
) -> Reply[FeudReport]:
    """Start a feud. From its date on, the rivals' matches and segments count toward it."""
    return feud_reply(work.view, feuds.new_feud(work, name, wrestlers, date))


@command("feud.end")
def end(work: UnitOfWork, feud: str, date: Day = None) -> Reply[FeudReport]:
    """End a feud. That day's matches still count."""
    return feud_reply(work.view, feuds.end_feud(work, feud, date))
