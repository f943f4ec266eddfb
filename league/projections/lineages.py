"""Title histories. A change to a title match traces that title again, and no other."""

from league.projections.matches import MATCHES, matches_for
from league.projections.prizes import prize_of, prize_touched_by, with_prizes
from league.projections.projection import Projection
from league.projections.titles import TITLES
from league.projections.tournaments import TOURNAMENTS
from league.projections.view import View
from league.promotion.calendar import day
from league.promotion.lineage import Lineage, Reign, trace
from league.promotion.matches import Match
from league.promotion.titles import Title


def _derive(view: View, identifier: str) -> Lineage | None:
    if (title := view[TITLES].get(identifier)) is None:
        return None
    title, matches = with_prizes(view, title)
    matches = [*matches, *anchors_of(view, title)]
    if view.date and view.uncut:
        # A card moved with `--later keep` still counts for its belts on the day that it had.
        moved = [m for m in matches_for(view.uncut, identifier) if m.date > view.date]
        matches = [m for m in (*matches, *moved) if m.stakes_date <= view.date]
    return trace(title, matches)


def anchors_of(view: View, title: Title) -> list[Match]:
    """The matches that the title's decrees come after."""
    anchors = (view[MATCHES].get(decree.after) for decree in title.decrees if decree.after)
    return list(filter(None, anchors))


def _titles_by_anchor(view: View) -> dict[str, list[str]]:
    anchors: dict[str, list[str]] = {}
    for title in view[TITLES].all():
        for decree in title.decrees:
            if decree.after:
                anchors.setdefault(decree.after, []).append(title.id)
    return anchors


def _touched(view: View, match: Match) -> list[str]:
    """The titles at stake in a match or its tournament, and those with a decree after it."""
    anchored = view.remember(TITLES, _titles_by_anchor).get(match.id, ())
    return [*match.booking.titles, *prize_touched_by(view, match), *anchored]


LINEAGES = Projection(
    "lineages",
    Lineage,
    derive=_derive,
    follows={TITLES: lambda _, title: [title.id], MATCHES: _touched, TOURNAMENTS: prize_of},
    stranded=lambda lineage: lineage.stranded,
)


def titles_so_far(view: View) -> list[Title]:
    """As of a date, only those that had been created or held by then."""
    return [
        title
        for title in view[TITLES].all()
        if view.date is None or day(title.created) <= view.date or view[LINEAGES][title.id].reigns
    ]


def champions(view: View) -> list[tuple[Title, Reign | None]]:
    """Each active title, and the reign that is running unless it is vacant."""
    lineages = ((title, view[LINEAGES][title.id]) for title in titles_so_far(view))
    return [(title, lineage.champion) for title, lineage in lineages if not lineage.retired]
