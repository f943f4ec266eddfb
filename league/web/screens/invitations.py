"""A link that has just been made, to send or to scan."""

from league.formats.qr_codes import qr_svg
from league.reports.accounts import player_reports
from league.web.screens.parts import Template
from league.web.screens.visits import Visit


def invitation(visit: Visit) -> Template | None:
    report = visit.done.report if visit.done else None
    if not (isinstance(report, dict) and "path" in report):
        return None
    link = visit.address + report["path"]
    runs = next((p.wrestlers for p in player_reports(visit.view) if p.name == report["name"]), ())
    shows = {"invited": report, "runs": runs, "link": link, "qr": qr_svg(link)}
    return Template("invitation.html", shows)
