"""The pages about the league as a whole."""

from league.bowl.projections.clubs import teams_of
from league.projections.cards import last_card, next_card
from league.projections.matches import matches_that_are
from league.projections.seasons import current_season
from league.projections.settings import settings_of
from league.projections.view import View
from league.reports.cards import card_report
from league.reports.history.corrections import corrections
from league.reports.house_rules import house_rules
from league.reports.matches import match_report
from league.reports.record_book.ratings import ratings
from league.reports.record_book.records import figure, records
from league.reports.seasons.standings import standings
from league.reports.status import champions_now
from league.web.page import Page


def home(view: View) -> Page:
    last, coming = last_card(view), next_card(view)
    playing = matches_that_are(view, "in_progress")
    shows = {
        "today": view.today,
        "playing": [match_report(view, match) for match in playing],
        "champions": champions_now(view),
        "last": card_report(view, last) if last else None,
        "next": card_report(view, coming) if coming else None,
        "season": current_season(view),
        "standings": standings(view),
        "bowl_teams": teams_of(view),
    }
    return Page("home.html", shows, live=bool(playing))


def record_book(view: View) -> Page:
    return Page(
        "records.html", {"lists": records(view), "ratings": ratings(view), "figure": figure}
    )


def rules(view: View) -> Page:
    return Page("rules.html", {"rules": house_rules(view), "loaded": settings_of(view).loaded})


def corrections_made(view: View) -> Page:
    return Page("corrections.html", {"record": corrections(view)})
