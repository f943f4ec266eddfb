"""The pages that long lists are cut into."""

from league.reports.archive import Archived, archive
from league.reports.card_programmes import Results
from league.reports.roster.profiles import TeamProfile, WrestlerYear
from league.web.page import Folder, Page
from league.web.pages.titles import title_page

_TEMPLATES = {Results: "results.html", WrestlerYear: "wrestler_year.html", TeamProfile: "team.html"}


def _page(report: Archived) -> Page:
    if isinstance(report, Results | WrestlerYear | TeamProfile):
        return Page(_TEMPLATES[type(report)], report._asdict())
    return title_page(report)


ARCHIVE_PAGES = Folder(archive, _page, find=archive)
