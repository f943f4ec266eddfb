"""Putting facts into a team's past, and following through what that changes."""

from collections.abc import Sequence

from league.actions.unit_of_work import UnitOfWork
from league.bowl.projections.clubs import CLUBS, entries_of
from league.bowl.reports.clashes import clash_line
from league.bowl.rules.campaign.context import Context
from league.bowl.rules.campaign.facts import PositionChanged, TeamFact
from league.bowl.rules.campaign.positions import changes_since
from league.bowl.rules.campaign.revisions import Revised
from league.bowl.rules.campaign.timeline import timeline
from league.promotion.calendar import day


def substitute(work: UnitOfWork, old: Sequence[int], new: Sequence[TeamFact]) -> None:
    """Record facts that count in place of these entries of their team's stream."""
    moved = tuple(_recorded(work, fact) for fact in new)
    work.record(Revised(new[0].team, new[0].date, tuple(old), moved, old[0]))


def retime_positions(work: UnitOfWork, team: str, context: Context) -> list[TeamFact]:
    """Make each change of position since the context's date when it now falls due.

    Returns the changes that are new, or that have moved.
    """
    entries = entries_of(work.view, team)
    numbers, line = list(entries), timeline(entries.values())
    made = {
        numbers[at]: fact
        for when, at, fact in line
        if isinstance(fact, PositionChanged) and when >= day(context.date)
    }
    due = changes_since(line, context)
    if [fact for _, fact in due] == list(made.values()):
        return []
    if made:
        work.record(Revised(team, context.date, tuple(made)))
    for after, fact in reversed(due):  # so that two after one fact keep their order
        work.record(Revised(team, fact.date, (), (_recorded(work, fact),), numbers[after]))
    return [fact for _, fact in due if fact not in made.values()]


def mention_clashes(work: UnitOfWork, team: str) -> None:
    """Note each fact of a team that this operation has made impossible."""
    clubs = work.view[CLUBS]
    club, was = clubs[team], clubs.before.get(team, clubs[team])
    for clash in club.clashes:
        if was is None or clash not in was.clashes:
            work.notice(clash_line(club.team, clash))


def _recorded(work: UnitOfWork, fact: TeamFact) -> int:
    work.record(fact)
    return work.log.version(fact.team)
