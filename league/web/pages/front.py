"""The pages about the league as a whole."""

from league.app import View
from league.bowl.reports.appearances import casts
from league.bowl.reports.teams import team_reports
from league.reports.history.corrections import corrections
from league.reports.house_rules import house_rules, loaded_rules
from league.reports.overview import overview
from league.reports.record_book.ratings import ratings
from league.reports.record_book.records import figure, records
from league.web.page import Page


def home(view: View) -> Page:
    now = overview(view)
    shows = {**now._asdict(), "bowl_teams": team_reports(view), "casts": casts(view)[-3:]}
    return Page("home.html", shows, live=bool(now.playing))


def record_book(view: View) -> Page:
    return Page(
        "records.html", {"lists": records(view), "ratings": ratings(view), "figure": figure}
    )


def rules(view: View) -> Page:
    return Page("rules.html", {"rules": house_rules(view), "loaded": loaded_rules(view)})


def corrections_made(view: View) -> Page:
    return Page("corrections.html", {"record": corrections(view)})
