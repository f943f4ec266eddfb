"""A link that has just been made, to send or to scan."""

from league.formats.qr_codes import qr_svg
from league.web.screens.parts import Template
from league.web.screens.visits import Visit


def invitation(visit: Visit) -> Template | None:
    report = visit.done.report if visit.done else None
    if not (isinstance(report, dict) and "path" in report):
        return None
    link = visit.address + report["path"]
    return Template("invitation.html", {"invited": report, "link": link, "qr": qr_svg(link)})
