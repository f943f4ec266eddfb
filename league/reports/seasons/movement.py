"""How the standings have moved since a view was opened.

The old table is worked back from the new, so that no write pays for it until a result changes.
"""

import datetime as dt
from collections.abc import Collection, Iterator, Mapping, Sequence

from league.projections.matches import APPEARANCES, MATCHES, appearances, tallies
from league.projections.roster import on_the_roster
from league.projections.seasons import SEASONS, all_seasons
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.promotion.matches import Match
from league.promotion.roster import Wrestler
from league.promotion.seasons import Season
from league.promotion.standings import (
    Appearance,
    Place,
    Scoring,
    appearances_in,
    table_of_tallies,
)
from league.reports.phrasing import counted
from league.reports.seasons.standings import during, is_listed_idle, listed
from league.store.bulk import batched

_BATCH = 500

Touched = tuple[dt.date, str, bool]
"""A result's date and card, and whether it is of a team match."""
Row = tuple[str, str, str | None, str | None]


def tables_touched(was: Match | None, now: Match | None) -> set[Touched]:
    """Where a changed match counted or counts, if it now counts differently."""
    counting = (match for match in (was, now) if match and match.verdict)
    moved = _counted(was) != _counted(now)
    return {(m.date, m.card, m.booking.is_team_match) for m in counting if moved}


def moved_rows(view: View, touched: Collection[Touched]) -> Iterator[Row]:
    """The kind of table, whose row, and the row as it was and is, for each table touched."""
    roster = _roster_changed(view)
    if not (touched or roster or view[SEASONS].before):
        return
    same = (
        (season, season) for season in all_seasons(view) if season.id not in view[SEASONS].before
    )
    for was, now in (*same, *view[SEASONS].changed()):
        if (season := now or was) is None:
            continue
        kinds = {teams for day, card, teams in touched if season.includes(day, card)}
        kinds |= {False, True} if roster or was != now else set()
        for name, before, after in _moved(view, was or season, season, kinds):
            yield (
                "season",
                f"{season.name}: {name}",
                before if was else None,
                after if now else None,
            )
    kinds = {False, True} if roster else {teams for _, _, teams in touched}
    yield from (("standing", *row) for row in _moved(view, None, None, kinds))


def _counted(match: Match | None) -> object:
    """All of a match that any table reads."""
    return (match.date, list(appearances_in(match))) if match and match.verdict else None


def _roster_changed(view: View) -> bool:
    """Whether someone has gained or lost the row of one with no result."""
    pairs = list(view[WRESTLERS].changed())
    today = view.today if pairs else None
    return any(len({bool(w and is_listed_idle(w, today)) for w in pair}) > 1 for pair in pairs)


def _moved(
    view: View, was: Season | None, now: Season | None, kinds: set[bool]
) -> Iterator[tuple[str, str | None, str | None]]:
    """Without seasons, the table is of all time. `kinds` has True for that of team matches."""
    cache = view[WRESTLERS]
    roster = on_the_roster(view) if kinds else []
    old_roster = [
        *(w for w in roster if w.id not in cache.before),
        *filter(None, cache.before.values()),
    ]
    names = {w.id: w.name for w in (*old_roster, *roster)}
    for teams in sorted(kinds):
        before = _table(view, was, teams, old_roster, view[MATCHES].before)
        after = _table(view, now, teams, roster, {})
        for wrestler in after | before:
            name = names[wrestler] + (" (team matches)" if teams else "")
            yield name, before.get(wrestler), after.get(wrestler)


def _table(
    view: View,
    season: Season | None,
    teams: bool,
    roster: Sequence[Wrestler],
    instead: Mapping[str, Match | None],
) -> dict[str, str]:
    """Each wrestler's row in words, if some matches were as `instead` has them."""
    within = during(view, season) if season else []
    counted = tallies(view, *within, team=teams)
    for replaced in batched(instead, _BATCH):
        batch = APPEARANCES.table.c.id.in_(replaced)
        for wrestler, tally in tallies(view, *within, batch, team=teams).items():
            counted[wrestler] -= tally
    put_back = [
        appearance
        for match in filter(None, instead.values())
        if match.booking.is_team_match == teams
        and (season is None or season.includes(match.date, match.card))
        for appearance in appearances_in(match)
    ]
    for one in put_back:
        counted[one.entrant][one.outcome, one.finish] += 1

    def played(level: list[str]) -> list[Appearance]:
        stored = appearances(view, level, *within, team=teams) if level else []
        return [*(one for one in stored if one.match not in instead), *put_back]

    idle_too = not teams and (season is None or season.running)
    rows = listed(view, roster, {wrestler for wrestler in counted if counted[wrestler]}, idle_too)
    scoring = Scoring(season.points) if season else Scoring()
    places = table_of_tallies({wrestler: counted[wrestler] for wrestler in rows}, played, scoring)
    return {place.entrant: _told(place) for place in places}


def _told(place: Place) -> str:
    return f"#{place.rank}, {place.record}, {counted(place.points, 'point')}"
