"""Holding any change to a sheet's history against what was bought, on every date."""

from collections.abc import Iterator

from league.errors import Code, LeagueError
from league.games.wrestling.creation import faults
from league.promotion.calendar import Day, day
from league.promotion.roster import Wrestler
from league.promotion.sheets import Build, builds
from league.remedies import Remedy, do


def lost_purchases(before: Wrestler, after: Wrestler) -> Iterator[LeagueError]:
    """A refusal for each purchase that is still paid for, and that a change leaves worthless."""
    already = _worthless(before)
    lost = _worthless(after) - already
    for change in reversed(after.sheets):
        if change.entry in lost:
            yield LeagueError(
                f"{after.name} bought {change.purchase} ({change.entry}), "
                "which this would leave no room for.",
                refund_first(change.entry) + ".",
                Code.HAS_DEPENDENTS,
            )


def new_faults(before: Wrestler, after: Wrestler) -> Iterator[tuple[Day, LeagueError]]:
    """What a change makes illegal on any day's sheet, with the first day that shows it."""
    seen = {f.message for build in _daily(before).values() for f in faults(after.name, build.sheet)}
    for when, build in _daily(after).items():
        for fault in faults(after.name, build.sheet):
            if fault.message not in seen:
                seen.add(fault.message)
                yield when, fault


def refund_first(entry: str) -> Remedy:
    return do("refund it first", "xp.refund", entry=entry, reason=...)


def _daily(wrestler: Wrestler) -> dict[Day, Build]:
    """The sheet at the end of each day on which it changed."""
    days: dict[Day, Build] = {}
    latest: Day = None
    for index, (when, build) in enumerate(builds(wrestler.sheets)):
        latest = max(latest, when if index else None, key=day)  # the first is for any day
        days[latest] = build
    return days


def _worthless(wrestler: Wrestler) -> set[str]:
    """The entries of purchases that are wasted on some day, or that an edit has replaced."""
    days = list(_daily(wrestler).values())
    paid = {change.entry for change in wrestler.sheets if change.entry}
    counted = {entry for entry, _ in days[-1].bought} if days else set()
    return (paid - counted).union(*(build.wasted for build in days))
