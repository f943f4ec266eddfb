"""Seasons."""

from dataclasses import replace
from datetime import date

from league.errors import NotFound
from league.names import name_key, not_found
from league.projections.matches import matches_between
from league.projections.projection import Projection
from league.projections.view import View, fold
from league.promotion.calendar import day
from league.promotion.matches import Match
from league.promotion.seasons import Division, DivisionSet, Season, SeasonEnded, SeasonStarted
from league.references import with_wrestler_replaced
from league.remedies import do, see


def _as_of(season: Season, when: date) -> Season | None:
    if day(season.started) > when:
        return None
    if day(season.ended) > when:
        return replace(season, ended=None, running=True, last_cards=None)
    return season


def _merged(season: Season, old: str, new: str) -> Season:
    if not any(new in division.wrestlers for division in season.divisions):
        return with_wrestler_replaced(season, old, new)
    # Nobody is in two divisions: the one who is kept stays where they are.
    divisions = (_without(division, (old,)) for division in season.divisions)
    return replace(season, divisions=tuple(d for d in divisions if d.wrestlers))


SEASONS = Projection(
    "seasons",
    Season,
    happened=lambda season: season.ended or season.started,
    as_of=_as_of,
    merged=_merged,
)


def all_seasons(view: View) -> list[Season]:
    return sorted(view[SEASONS].all(), key=lambda season: day(season.started))


def running_season(view: View) -> Season | None:
    return next((season for season in view[SEASONS].all() if season.running), None)


def current_season(view: View) -> Season | None:
    """The running or latest season. As of a day, the one that the day's cards belong to."""
    seasons = all_seasons(view)
    if seasons and seasons[-1].after and seasons[-1].started == view.date:
        return seasons[-1] if matches_in(view, seasons[-1]) else next(reversed(seasons[:-1]), None)
    return next(reversed(seasons), None)


def season_or_none(view: View, name: str) -> Season | None:
    named = (season for season in view[SEASONS].all() if name_key(season.name) == name_key(name))
    return next(named, None) or view[SEASONS].get(name_key(name))


def find_season(view: View, name: str | None = None) -> Season:
    """The season with a name or id or, given neither, the current one."""
    if season := current_season(view) if name is None else season_or_none(view, name):
        return season
    if name is None:
        raise NotFound("There is no season yet.", do("start one", "season.start", name=...) + ".")
    names = (season.name for season in view[SEASONS].all())
    raise not_found("season", name, names, see("the list of seasons", "season.list") + ".")


def find_division(season: Season, name: str) -> Division:
    for division in season.divisions:
        if name_key(division.name) == name_key(name):
            return division
    hint = do("make it", "season.division", division=..., wrestlers=...) + "."
    raise not_found(f"division of {season.name}", name, (d.name for d in season.divisions), hint)


def matches_in(view: View, season: Season) -> list[Match]:
    """Its results that count, in order."""
    matches = matches_between(view, season.started, season.ended)
    return [match for match in matches if match.verdict and season.includes(match.date, match.card)]


def _without(division: Division, wrestlers: tuple[str, ...]) -> Division:
    return Division(division.name, tuple(w for w in division.wrestlers if w not in wrestlers))


@fold
def _started(view: View, fact: SeasonStarted) -> None:
    for other in view[SEASONS].all():
        if other.running and day(other.started) <= day(fact.date):
            raise LookupError(other.id)  # so its end can't be undone from under the next season
        if fact.date and other.ended == fact.date:
            view[SEASONS].put(replace(other, last_cards=fact.after))
    view[SEASONS].add(Season(fact.season, fact.name, fact.date, fact.points, fact.after))


@fold
def _ended(view: View, fact: SeasonEnded) -> None:
    others = (other for other in view[SEASONS].all() if other.id != fact.season)
    last_cards = next((other.after for other in others if other.started == fact.date), None)
    season = view[SEASONS][fact.season]
    if season.started == fact.date:
        last_cards = None  # any other that began that day came before it
    view[SEASONS].put(replace(season, ended=fact.date, running=False, last_cards=last_cards))


@fold
def _division_set(view: View, fact: DivisionSet) -> None:
    season = view[SEASONS][fact.season]
    divisions = {d.name: _without(d, fact.wrestlers) for d in season.divisions}
    divisions[fact.name] = Division(fact.name, fact.wrestlers)
    view[SEASONS].put(
        replace(season, divisions=tuple(d for d in divisions.values() if d.wrestlers))
    )
