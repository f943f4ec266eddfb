"""Building a wrestler."""

from league.games.wrestling.creation import STARTING_STYLES, TOP_SCORE, WEIGHT_SLACK
from league.games.wrestling.sheet import Attribute
from league.games.wrestling.styles import STYLES, Edge
from league.reports.inbox import ProposedWrestler
from league.reports.office import rules_for_sheets
from league.reports.own_page import own_page
from league.web.screens.forms import Form, Input
from league.web.screens.parts import Screen
from league.web.screens.player.home import OWN_PAGE
from league.web.screens.sheet_inputs import sheet_inputs, with_finishers
from league.web.screens.visits import Visit


def builder(visit: Visit) -> Screen:
    rules = rules_for_sheets(visit.view)
    scores = {attribute.value: rules.even_score for attribute in Attribute}
    sheet = ProposedWrestler("", scores, (), (), ())
    for item in own_page(visit.view, visit.by).sent if "from" in visit.query else ():
        if item.wrestler and item.id == visit.query["from"]:
            sheet = item.wrestler
    form = Form(
        "wrestler.submit",
        "Send to the GM",
        [
            Input("name", "Ring name", value=sheet.name, required=True),
            *sheet_inputs(rules, sheet.attributes, sheet.finishers, sheet.styles),
        ],
        compose=with_finishers,
        preview="See how they would fare",
        trial="wrestler.forecast",
        then="me",
        data={
            "budget": rules.points,
            "top": TOP_SCORE,
            "slack": WEIGHT_SLACK,
            "styles": STARTING_STYLES,
            "tough": {s.name: s.value for s in STYLES.values() if s.edge is Edge.ENDURANCE},
        },
    )
    return Screen("A new wrestler", "Build a wrestler", [form], OWN_PAGE)
