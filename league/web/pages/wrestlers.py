"""The roster: wrestlers, their teams and their feuds."""

from league.app import View
from league.games.wrestling.orders import ORDERS
from league.games.wrestling.sheet import POUNDS
from league.games.wrestling.styles import STYLES
from league.reports import directory
from league.reports.feuds import feud_reports
from league.reports.record_book.careers import Form
from league.reports.roster.profiles import WrestlerProfile
from league.reports.roster.teams import team_reports
from league.reports.roster.wrestlers import wrestler_reports
from league.web.charts import Plot, date_axis, number_axis
from league.web.page import Folder, Page

_LEAST_SPREAD = 20


def roster(view: View) -> Page:
    return Page("roster.html", {"roster": wrestler_reports(view), "teams": team_reports(view)})


def feuds(view: View) -> Page:
    return Page("feuds.html", {"feuds": feud_reports(view)[::-1]})


def _wrestler(profile: WrestlerProfile) -> Page:
    forms = {"Singles": profile.career.singles, "Team": profile.career.team}
    plots = {kind: _ratings(form) for kind, form in forms.items() if len(form.ratings) > 1}
    shows = {**profile._asdict(), "plots": plots, "pounds": POUNDS, "styles": STYLES}
    return Page("wrestler.html", shows | {"orders": ORDERS})


def _ratings(form: Form) -> Plot:
    points = [(point.date.toordinal(), point.rating) for point in form.ratings]
    edges = (rating + way * _LEAST_SPREAD // 2 for _, rating in points for way in (-1, 1))
    across = date_axis(form.ratings[0].date, form.ratings[-1].date)
    return Plot(across, number_axis(edges), {"rating": points})


WRESTLER_PAGES = Folder(directory.wrestlers, _wrestler, by_name=True)
TEAM_PAGES = Folder(directory.teams, lambda team: Page("team.html", team._asdict()), by_name=True)
FEUD_PAGES = Folder(directory.feuds, lambda feud: Page("feud.html", feud._asdict()))
