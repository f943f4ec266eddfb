"""All that there is to tell of one title."""

from functools import cache
from typing import NamedTuple

from league.projections.corrections import corrections_to_belt
from league.projections.lineages import LINEAGES
from league.projections.view import View
from league.promotion.titles import Title
from league.reports.history.corrections import CorrectionMade, corrections_made
from league.reports.phrasing import dated, partners
from league.reports.roster.wrestlers import name_now
from league.reports.titles import Break, ReignReport, TitleHistory, lineage_rows, title_history

_REIGNS_ON_A_PAGE = 25


class TitleProfile(NamedTuple):
    """A title's history, its dated reigns by their holders' present names, and its corrections."""

    history: TitleHistory
    by_champion: dict[tuple[str, ...], list[ReignReport]]
    corrections: list[CorrectionMade]
    parts: dict[int, str]
    part: int | None

    def rows(self) -> list[ReignReport | Break]:
        """The lineage's rows in this `part`, or else from its latest reigns on."""
        number, rows = 0, []
        last = self.part * _REIGNS_ON_A_PAGE if self.part else len(self.history.reigns)
        for row in lineage_rows(self.history):
            number = row.number if isinstance(row, ReignReport) else number
            if last - _REIGNS_ON_A_PAGE < number <= last:
                rows.append(row)
        return rows

    def latest_correction_to(self, reign: ReignReport) -> CorrectionMade | None:
        """The last correction that stands and that changed a reign, or the match that began it."""
        began = f"{partners(reign.holders)}, {dated(reign.won)}"
        for made in (made for made in reversed(self.corrections) if not made.undone):
            reigns = (change.after or "" for change in made.changes if change.kind == "reign")
            if reign.match in made.matches or any(began in text for text in reigns):
                return made
        return None


def lineage_parts(view: View, title: Title) -> dict[int, str]:
    """The reigns in each part, such as `26-50`, if there are too many for one page."""
    total = sum(bool(reign.holders) for reign in view[LINEAGES][title.id].reigns)
    starts = range(1, total + 1, _REIGNS_ON_A_PAGE) if total > _REIGNS_ON_A_PAGE else ()
    return {
        part: f"{first}-{min(first + _REIGNS_ON_A_PAGE - 1, total)}"
        for part, first in enumerate(starts, start=1)
    }


def title_profile(view: View, title: Title, part: int | None = None) -> TitleProfile:
    made = corrections_made(view, corrections_to_belt(view, title.id))
    profile = TitleProfile(title_history(view, title), {}, made, lineage_parts(view, title), part)
    called = cache(lambda name: name_now(view, name) or name)
    for reign in filter(lambda reign: reign.won, profile.history.reigns):
        holders = sorted(map(called, reign.holders))
        profile.by_champion.setdefault(tuple(holders), []).append(reign)
    return profile
