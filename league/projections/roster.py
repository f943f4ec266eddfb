"""Who is on the roster."""

from league.names import name_key
from league.projections.matches import matches_of
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.promotion.calendar import day
from league.promotion.roster import Wrestler


def on_the_roster(view: View) -> list[Wrestler]:
    """The wrestlers, by name. As of a date, only those entered or in a match by then."""
    present = (
        wrestler
        for wrestler in view[WRESTLERS].all()
        if view.date is None or day(wrestler.entered) <= view.date or matches_of(view, wrestler.id)
    )
    return sorted(present, key=lambda wrestler: name_key(wrestler.name))
