"""Title histories. A new result extends one, and any other change to it traces it again."""

from collections.abc import Iterable

from league.projections.matches import MATCHES, counted_by_then
from league.projections.prizes import prize_of, prize_touched_by, prizes_billing, with_prizes
from league.projections.titles import TITLES
from league.projections.tournaments import TOURNAMENTS
from league.projections.view import Derived, View
from league.projections.wrestlers import WRESTLERS
from league.promotion.calendar import Day, day
from league.promotion.lineage import Contested, Lineage, Reign, extend, trace
from league.promotion.matches import Match
from league.promotion.titles import Decree, Title

_MOST_CHANGES = 500
"""Past this many changed matches, looking through them costs as much as tracing afresh."""


def _derive(view: View, identifier: str) -> Lineage | None:
    if (title := view[TITLES].get(identifier)) is None:
        return None
    return _extended(view, title) or _traced(view, title)


def _traced(view: View, title: Title) -> Lineage:
    return trace(*_contested(view, title), unified_with(view, title))


def _contested(view: View, title: Title) -> Contested:
    title, matches = with_prizes(view, title)
    return Contested(title, [*matches, *anchors_of(view, title)])


def lineage_if(view: View, title: Title, played: Match) -> Lineage:
    """What a title's lineage would be with one more result."""
    unified = unified_with(view, title)
    if not unified and (extended := extend(title, view[LINEAGES][title.id], [played])):
        return extended
    title, matches = _contested(view, title)
    return trace(title, [*matches, played], unified)


def unified_with(view: View, title: Title) -> dict[str, Contested]:
    """The titles that this one was unified into, and those that they were."""
    found: dict[str, Contested] = {}
    waiting = [title]
    while waiting:
        for into in {d.into for d in waiting.pop().decrees if d.into} - found.keys():
            waiting.append(other := view[TITLES][into])
            found[into] = _contested(view, other)
    return found


def _extended(view: View, title: Title) -> Lineage | None:
    """The lineage that the view opened with, if all that has touched it since is new results."""
    lineages, matches, tournaments = view[LINEAGES], view[MATCHES], view[TOURNAMENTS]
    opening = lineages.before.get(title.id, lineages.get(title.id))
    if opening is None or title.id in view[TITLES].before or len(matches.before) > _MOST_CHANGES:
        return None
    if _anyone_renamed(view) or any(decree.into for decree in title.decrees):
        return None
    for identifier, was in tournaments.before.items():
        if any(t and t.plan.title == title.id for t in (was, tournaments.get(identifier))):
            return None
    for identifier, before in matches.before.items():
        counted = before and title.id in _at_stake_in(before)
        if counted or title.id in _titles_depending_on(view, identifier):
            return None
    return extend(title, opening, list(filter(None, map(matches.get, matches.before))))


def _anyone_renamed(view: View) -> bool:
    roster = view[WRESTLERS]
    pairs = ((was, roster.get(identifier)) for identifier, was in roster.before.items())
    return any(was and now and was.names != now.names for was, now in pairs)


def anchors_of(view: View, title: Title) -> list[Match]:
    """The matches that the title's decrees come after."""
    anchors = (decree.after for decree in title.decrees if decree.after)
    return counted_by_then(view, filter(None, map((view.uncut or view)[MATCHES].get, anchors)))


def _titles_by_anchor(view: View) -> dict[str, list[str]]:
    anchors: dict[str, list[str]] = {}
    for title in view[TITLES].all():
        for decree in title.decrees:
            if decree.after:
                anchors.setdefault(decree.after, []).append(title.id)
    return anchors


def _at_stake_in(match: Match) -> tuple[str, ...]:
    return match.booking.titles if match.stakes_verdict else ()


def _titles_depending_on(view: View, match: str) -> list[str]:
    """The prize of a match's tournament, and the titles with a decree after it."""
    return [
        *prize_touched_by(view, match),
        *view.remember(TITLES, _titles_by_anchor).get(match, ()),
    ]


def _touched(view: View, match: Match) -> list[str]:
    titles = [*_at_stake_in(match), *_titles_depending_on(view, match.id)]
    return _with_unified(view, titles, match.stakes_date)


def _unifications(view: View) -> list[tuple[str, Decree]]:
    return [(t.id, decree) for t in view[TITLES].all() for decree in t.decrees if decree.into]


def _with_unified(view: View, titles: Iterable[str], since: Day = None) -> list[str]:
    """These titles, and any that went into one of them on or after a day."""
    reached = list(titles)
    for title in reached:  # which grows
        for other, decree in view.remember(TITLES, _unifications):
            if decree.into == title and other not in reached and day(decree.date) >= day(since):
                reached.append(other)
    return reached


LINEAGES = Derived(
    "lineages",
    Lineage,
    derive=_derive,
    follows={
        TITLES: lambda view, title: _with_unified(view, [title.id]),
        MATCHES: _touched,
        TOURNAMENTS: lambda view, tournament: _with_unified(view, prize_of(view, tournament)),
        WRESTLERS: prizes_billing,
    },
    stranded=lambda lineage: lineage.stranded,
)


def titles_so_far(view: View) -> list[Title]:
    """The titles. As of a date, only those that had been created or held by then."""
    return [
        title
        for title in view[TITLES].all()
        if view.date is None or day(title.created) <= view.date or view[LINEAGES][title.id].reigns
    ]


def champions(view: View) -> list[tuple[Title, Reign | None]]:
    """Each active title, and the reign that is running unless it is vacant."""
    lineages = ((title, view[LINEAGES][title.id]) for title in titles_so_far(view))
    return [(title, lineage.champion) for title, lineage in lineages if not lineage.retired]
