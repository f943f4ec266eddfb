"""Titles: the champions, and each belt's history."""

import datetime as dt
from dataclasses import dataclass

from league.projections.lineages import titles_so_far
from league.projections.view import View
from league.projections.wrestlers import wrestler_or_none
from league.promotion.titles import Title
from league.reports.titles import ReignReport, TitleHistory, title_history
from league.web.charts import Axis, date_axis
from league.web.page import Folder, Page
from league.web.rendering import file_stem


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
    histories = [title_history(view, title) for title in titles_so_far(view)]
    return Page("titles.html", {"titles": histories})


def _title(view: View, title: Title) -> Page:
    history = title_history(view, title)
    return Page("title.html", {"title": history, "timeline": _timeline(view, history)})


def _timeline(view: View, history: TitleHistory) -> Timeline | None:
    dated = [(r, r.won, r.won + dt.timedelta(r.days)) for r in history.reigns if r.won]
    if not dated:
        return None
    axis = date_axis(dated[0][1], dated[-1][2])
    lanes: dict[tuple[str, ...], list[Span]] = {}
    for reign, won, ended in dated:
        holders = tuple(sorted(_name_now(view, name) for name in reign.holders))
        start, end = axis.place(won.toordinal()), axis.place(ended.toordinal())
        # Even a reign of a day leaves a mark.
        span = Span(reign, min(start, 99.4), round(max(end - start, 0.6), 1))
        lanes.setdefault(holders, []).append(span)
    return Timeline(axis, lanes)


def _name_now(view: View, billed: str) -> str:
    wrestler = wrestler_or_none(view, billed)
    return wrestler.name if wrestler else billed


TITLE_PAGES = Folder(lambda view: {file_stem(t.name): t for t in titles_so_far(view)}, _title)
