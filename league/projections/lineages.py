"""Title histories. A change to a title match traces that title again, and no other."""

from league.projections.matches import MATCHES, matches_for
from league.projections.projection import Projection
from league.projections.titles import TITLES
from league.projections.view import View
from league.promotion.lineage import Lineage, Reign, trace
from league.promotion.matches import Match
from league.promotion.titles import Title


def _derive(view: View, identifier: str) -> Lineage | None:
    if (title := view[TITLES].get(identifier)) is None:
        return None
    anchors = (view[MATCHES].get(decree.after) for decree in title.decrees if decree.after)
    return trace(title, [*matches_for(view, identifier), *filter(None, anchors)])


def _anchors(view: View) -> dict[str, list[str]]:
    anchors: dict[str, list[str]] = {}
    for title in view[TITLES].all():
        for decree in title.decrees:
            if decree.after:
                anchors.setdefault(decree.after, []).append(title.id)
    return anchors


def _touched(view: View, match: Match) -> list[str]:
    """The titles at stake in a match, and those with a decree that comes after it."""
    return [*match.booking.titles, *view.remember(TITLES, _anchors).get(match.id, ())]


LINEAGES = Projection(
    "lineages",
    Lineage,
    derive=_derive,
    follows={TITLES: lambda _, title: [title.id], MATCHES: _touched},
    stranded=lambda lineage: lineage.stranded,
)


def champions(view: View) -> list[tuple[Title, Reign | None]]:
    """Each active title, and the reign that is running unless it is vacant."""
    lineages = [lineage for lineage in view[LINEAGES].all() if not lineage.retired]
    return [(view[TITLES][lineage.id], lineage.champion) for lineage in lineages]
