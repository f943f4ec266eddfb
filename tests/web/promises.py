"""What `league serve` and `league site` offer today, by the file that records it."""

from league.web.api import Refusal
from league.web.routes import REPORTS
from league.web.server import application
from league.web.sitemap import FOLDERS, FRONT
from tests.promises.shapes import shape_of
from tests.promises.snapshot import OPTIONAL, REQUIRED


def routes():
    """Each route that the server describes, with its parameters and every key of its answer."""
    reports = {f"/api{path.replace(':path', '')}": report for path, report in REPORTS.items()}
    found = {"a refusal": shape_of(Refusal)}
    for path, methods in application(database=None).openapi()["paths"].items():
        asked = {
            f"{one['name']} in the {one['in']}": frozenset(
                {REQUIRED if one["required"] else OPTIONAL}
            )
            for one in methods["get"]["parameters"]
        }
        found[path] = asked | shape_of(reports[path].use_case.report_type)
    return found


def pages():
    return {
        "pages": {f"{stem}.html": frozenset({"page"}) for stem in FRONT},
        "folders": {f"{name}/": frozenset({"folder"}) for name in FOLDERS},
    }


READERS = {"routes.txt": routes, "pages.txt": pages}
