"""What `league serve` and `league site` offer today, by the file that records it."""

from dataclasses import dataclass

from league.app.replies import CommandResult
from league.reports.matches import MatchReport
from league.reports.own_page import Me
from league.web.api.routes import REPORTS
from league.web.hosting import Hosting
from league.web.refusals import Refusal
from league.web.server import application
from league.web.sitemap import FOLDERS, FRONT
from tests.promises.shapes import shape_of
from tests.promises.snapshot import OPTIONAL, REQUIRED


@dataclass
class LiveEvent:
    match: MatchReport
    news: tuple[str, ...]


def routes():
    """Each route that the server describes, with its parameters and every key of its answer."""
    reports = {f"/api{path.replace(':path', '')}": report for path, report in REPORTS.items()}
    shapes = {path: report.use_case.report_type for path, report in reports.items()}
    shapes |= {"/api/me": Me, "/api/matches/{match}/live": LiveEvent}
    found = {"a refusal": shape_of(Refusal), "/api/commands/{name}": shape_of(CommandResult)}
    for path, methods in application(None, Hosting("http://127.0.0.1/")).openapi()["paths"].items():
        if path.startswith("/api/commands/"):
            continue  # the commands' parameters and reports are recorded by themselves
        asked = {
            f"{one['name']} in the {one['in']}": frozenset(
                {REQUIRED if one["required"] else OPTIONAL}
            )
            for one in methods["get"].get("parameters", ())
        }
        found[path] = asked | shape_of(shapes[path])
    return found


def pages():
    return {
        "pages": {f"{stem}.html": frozenset({"page"}) for stem in FRONT},
        "folders": {f"{name}/": frozenset({"folder"}) for name in FOLDERS},
        "served": dict.fromkeys(
            ("join/", "me", "gm", "watch", "watch/", "replay/"), frozenset({"page"})
        ),
    }


READERS = {"routes.txt": routes, "pages.txt": pages}
