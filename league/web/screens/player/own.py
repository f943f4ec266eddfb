"""Finding the wrestler whom a player's screen is about."""

from league.errors import Forbidden
from league.reports.roster.wrestlers import WrestlerReport
from league.web.screens.visits import Visit


def own_wrestler(visit: Visit, identifier: str) -> WrestlerReport:
    """A wrestler whom the visitor may act for. This only spares them a form that is refused."""
    wrestler: WrestlerReport = visit.ask("wrestler.show", name=identifier)
    if not visit.by.may_act_for(wrestler.id):
        raise Forbidden(f"{wrestler.name} is not your wrestler.", "go to your own page.")
    return wrestler
