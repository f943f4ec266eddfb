"""Titles: the champions, and each belt's history."""

import datetime as dt
from dataclasses import dataclass

from league.app import View
from league.reports import directory
from league.reports.title_profiles import TitleProfile
from league.reports.titles import ReignReport, title_histories
from league.web.charts import Axis, date_axis
from league.web.page import Folder, Page


@dataclass(frozen=True, slots=True)
class Span:
    reign: ReignReport
    start: float
    width: float


@dataclass(frozen=True, slots=True)
class Timeline:
    """A lane for each champion, in the order in which they first won it."""

    axis: Axis
    lanes: dict[tuple[str, ...], list[Span]]


def titles(view: View) -> Page:
    return Page("titles.html", {"titles": title_histories(view)})


def title_page(profile: TitleProfile) -> Page:
    shows = {
        "title": profile.history,
        "profile": profile,
        "rows": profile.rows(),
        "timeline": None if profile.part else _timeline(profile),
    }
    return Page("title.html", shows)


def _timeline(profile: TitleProfile) -> Timeline | None:
    dates = {r: (r.won, r.won + dt.timedelta(r.days)) for r in profile.history.reigns if r.won}
    if not (periods := list(dates.values())):
        return None
    axis = date_axis(periods[0][0], periods[-1][1])

    def span(reign: ReignReport) -> Span:
        start, end = (axis.place(date.toordinal()) for date in dates[reign])
        # Even a reign of a day leaves a mark.
        return Span(reign, min(start, 99.4), round(max(end - start, 0.6), 1))

    return Timeline(axis, {who: list(map(span, own)) for who, own in profile.by_champion.items()})


TITLE_PAGES = Folder(directory.titles, title_page, by_name=True)
