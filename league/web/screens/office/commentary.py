"""The lines that shows are told in."""

from league.reports.stories.lines import lines_document
from league.web.screens.forms import Form, Input
from league.web.screens.parts import OFFICE, Part, Screen, Section
from league.web.screens.visits import Visit


def lines(visit: Visit) -> Screen:
    about = "A TOML file, laid out as below. It takes the place of any that you loaded before."
    file = Input("file", "Your lines", "file", help=about, required=True)
    parts: list[Part] = [
        "Each show is told in these lines. Any of your own are used before the stock ones.",
        Form("commentary.load", "Load them", [file]),
        Section("The present lines", [lines_document(visit.ask("commentary.show"))]),
    ]
    return Screen("The office", "Commentary", parts, OFFICE)
