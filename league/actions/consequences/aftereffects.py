"""What a change reaches without changing a result: bookings, vacancies and rolled matches."""

from collections.abc import Iterator
from datetime import date, timedelta
from itertools import pairwise

from league.actions.unit_of_work import UnitOfWork
from league.projections.lineages import LINEAGES
from league.projections.matches import APPEARANCES, MATCHES, STAKES, billing, in_calendar_order
from league.projections.titles import TITLES
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.promotion.calendar import day
from league.promotion.lineage import Lineage, Reign
from league.promotion.roster import Wrestler
from league.promotion.sheets import builds
from league.remedies import do
from league.reports.match_notes import why_not_at_stake
from league.reports.phrasing import dated, first_few, partners

_MOST_LISTED = 20


def mention_aftereffects(work: UnitOfWork) -> None:
    view, notices = work.view, list[str]()
    for was, now in list(view[LINEAGES].changed()):
        if was and now:
            notices += (*_title_matches(view, was, now), *_vacancies(view, was, now))
    for before, after in list(view[WRESTLERS].changed()):
        if before and after and before.sheets and before.sheets != after.sheets:
            notices += (*_purchases(before, after), *_rolled_matches(view, before, after))
    for notice in notices:
        work.notice(notice)


def _title_matches(view: View, was: Lineage, now: Lineage) -> Iterator[str]:
    """The matches to come that a belt's change of hands has left without it."""
    if (_holders(was.champion), was.retired) == (_holders(now.champion), now.retired):
        return
    c = STAKES.table.c
    for match in in_calendar_order(view[MATCHES].where(STAKES, c.title == now.id, c.played == 0)):
        if match.status == "booked" and (why := why_not_at_stake(view, match, now.id)):
            belt = view[TITLES][now.id].name
            yield (
                f"{belt} is not at stake in {match.id}, {billing(view, match)}, as {why}. You can "
                + do("change the booking", "match.edit", match=match.id)
                + "."
            )


def _vacancies(view: View, was: Lineage, now: Lineage) -> Iterator[str]:
    """The vacancies that were declared against one champion, and now fall on another."""
    before, after = (
        {vacancy.won: reign for reign, vacancy in pairwise(each.reigns) if not vacancy.holders}
        for each in (was, now)
    )
    for when, reign in after.items():
        first = before.get(when, reign)
        if _holders(first) != _holders(reign) and first.billed != reign.billed:
            yield (
                f"The vacancy of {view[TITLES][now.id].name} on {dated(when)} now ends the reign "
                f"of {partners(reign.billed)}, not that of {partners(first.billed)}."
            )


def _holders(reign: Reign | None) -> set[str]:
    return set(reign.holders if reign else ())


def _purchases(before: Wrestler, after: Wrestler) -> Iterator[str]:
    kept = {change.entry for change in after.purchases}
    *_, (_, had) = builds(before.sheets)  # which lacks any purchase that an edit replaced
    gone = [f"{purchase} ({entry})" for entry, purchase in had.bought if entry not in kept]
    if gone and before.sheet != after.sheet:
        yield f"{after.name}'s sheet loses what XP bought: {', '.join(gone)}."


def _rolled_matches(view: View, before: Wrestler, after: Wrestler) -> Iterator[str]:
    """The matches of later days than a sheet's change. One of its own day may have come first."""
    pairs = ((before.sheets, after.sheets), (after.sheets, before.sheets))
    dates = [day(c.date) for own, other in pairs for c in own if c not in other]
    c = APPEARANCES.table.c
    later = c.wrestler == after.id, c.date > str(min(dates, default=date.min))
    rolled = [
        match.id
        for match in in_calendar_order(view[MATCHES].where(APPEARANCES, *later))
        if match.take and match.verdict
        if before.sheet_on(eve := match.date - timedelta(days=1)) != after.sheet_on(eve)
    ]
    if rolled:
        how = {"match": rolled[0] if len(rolled) == 1 else ..., "corrected_sheets": True}
        yield (
            f"What was rolled before this change to {after.name}'s sheet stands: "
            f"{first_few(rolled, _MOST_LISTED)}. You can "
            + do("roll it again", "match.rewind", **how, reason=...)
            + "."
        )
