"""The roster: wrestlers, their teams and their feuds."""

from league.games.wrestling.sheet import POUNDS
from league.games.wrestling.styles import STYLES
from league.projections.cards import CARDS
from league.projections.feuds import FEUDS
from league.projections.roster import on_the_roster
from league.projections.teams import TEAMS
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.promotion.feuds import Feud
from league.promotion.matches import Match
from league.promotion.roster import Wrestler
from league.promotion.teams import Team
from league.reports.feuds import feud_report
from league.reports.matches import match_report
from league.reports.record_book.careers import Form, career
from league.reports.roster.teams import sides_of, team_report
from league.reports.roster.wrestlers import wrestler_report
from league.reports.xp import ledger
from league.web.charts import Plot, date_axis, number_axis
from league.web.page import Folder, Page
from league.web.rendering import file_stem

_LEAST_SPREAD = 20


def roster(view: View) -> Page:
    shows = {
        "roster": [wrestler_report(view, wrestler) for wrestler in on_the_roster(view)],
        "teams": [team_report(view, team) for team in view[TEAMS].all()],
    }
    return Page("roster.html", shows)


def feuds(view: View) -> Page:
    reports = [feud_report(view, feud) for feud in reversed(view[FEUDS].all())]
    return Page("feuds.html", {"feuds": reports})


def _wrestler(view: View, wrestler: Wrestler) -> Page:
    story = career(view, wrestler)
    forms = {"Singles": story.singles, "Team": story.team}
    shows = {
        "wrestler": wrestler_report(view, wrestler),
        "career": story,
        "plots": {kind: _ratings(form) for kind, form in forms.items() if len(form.ratings) > 1},
        "feuds": [feud for feud in view[FEUDS].all() if feud.sides_among([wrestler.id])],
        "ledger": ledger(view, wrestler),
        "pounds": POUNDS,
        "styles": STYLES,
    }
    return Page("wrestler.html", shows)


def _ratings(form: Form) -> Plot:
    points = [(point.date.toordinal(), point.rating) for point in form.ratings]
    edges = (rating + way * _LEAST_SPREAD // 2 for _, rating in points for way in (-1, 1))
    across = date_axis(form.ratings[0].date, form.ratings[-1].date)
    return Plot(across, number_axis(edges), {"rating": points})


def _team(view: View, team: Team) -> Page:
    matches = [match_report(view, match) for match in _as_partners(view, team)]
    return Page("team.html", {"team": team_report(view, team), "matches": matches})


def _as_partners(view: View, team: Team) -> list[Match]:
    return list({match.id: match for match, _ in sides_of(view, team)}.values())


def _feud(view: View, feud: Feud) -> Page:
    report = feud_report(view, feud)
    on = {match.card for match in report.matches} | {segment.card for segment in report.segments}
    cards = sorted((view[CARDS][card] for card in on), key=lambda card: (card.date, card.slot))
    return Page("feud.html", {"feud": report, "cards": cards})


WRESTLER_PAGES = Folder(
    lambda view: {file_stem(wrestler.name): wrestler for wrestler in view[WRESTLERS].all()},
    _wrestler,
)
TEAM_PAGES = Folder(lambda view: {file_stem(team.name): team for team in view[TEAMS].all()}, _team)
FEUD_PAGES = Folder(lambda view: {feud.id: feud for feud in view[FEUDS].all()}, _feud)
