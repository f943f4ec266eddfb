"""Starting and ending seasons, and setting their divisions."""

from collections.abc import Sequence

from league.actions.seasons.points import read_points
from league.actions.unit_of_work import UnitOfWork
from league.errors import Code, LeagueError
from league.names import clean_name, name_key
from league.projections.matches import matches_between
from league.projections.seasons import (
    SEASONS,
    all_seasons,
    find_division,
    find_season,
    running_season,
    season_or_none,
)
from league.projections.view import View
from league.projections.wrestlers import find_wrestler
from league.promotion.calendar import Day, day
from league.promotion.seasons import DivisionSet, Season, SeasonEnded, SeasonStarted
from league.remedies import do, mention, see


def start_season(
    work: UnitOfWork,
    name: str,
    date: Day = None,
    points: Sequence[str] = (),
    *,
    until: Day = None,
    keep_divisions: bool = False,
) -> Season:
    """Start a season: with no date, after all that has been played; with `until`, a past one."""
    view, name, when = work.view, clean_name(name, "season's name"), work.date(date)
    if taken := season_or_none(view, name):
        hint = "choose another name."
        raise LeagueError(
            f'"{name}" already means the season {taken.name}.', hint, Code.TAKEN, field="name"
        )
    _check_room(view, when, until)
    earlier = [season for season in all_seasons(view) if day(season.started) <= day(when)]
    if keep_divisions and not earlier:
        message = "There is no earlier season to take divisions from."
        hint = "leave that out."
        raise LeagueError(message, hint, Code.WRONG_STATE, field="keep_divisions")
    shares_a_day = bool(earlier) and earlier[-1].ended == when
    played = matches_between(view, when, when) if when and (date is None or shares_a_day) else []
    after = tuple(dict.fromkeys(match.card for match in played if match.status != "booked"))
    work.open(f"Started the season {name}")
    identifier = work.new_id(SEASONS, "n")
    work.record(SeasonStarted(identifier, name, when, read_points(points), after))
    for division in earlier[-1].divisions if keep_divisions else ():
        work.record(DivisionSet(identifier, division.name, division.wrestlers))
    if until:
        work.record(SeasonEnded(identifier, until))
    if after and not shares_a_day:
        work.notice(
            f"What has been played on {when} comes before this season. To count it, undo this "
            "and add " + mention(f"the date {when}", date=when) + "."
        )
    return view[SEASONS][identifier]


def end_season(work: UnitOfWork, date: Day = None) -> Season:
    """End the running season. Its last day counts."""
    view, when = work.view, work.date(date)
    if (season := running_season(view)) is None:
        hint = do("start one", "season.start", name=...) + "."
        raise LeagueError("No season is running.", hint, Code.WRONG_STATE)
    _check_order(season.started, when, "date")
    work.open(f"Ended the season {season.name}")
    work.record(SeasonEnded(season.id, when))
    season = view[SEASONS][season.id]
    within = matches_between(view, season.started, when) if when else []
    if due := [
        m.id for m in within if not (m.verdict or m.void) and season.includes(m.date, m.card)
    ]:
        work.notice(f"Still to be played, and to count for {season.name}: {', '.join(due)}.")
    return season


def set_division(
    work: UnitOfWork,
    name: str,
    wrestlers: Sequence[str],
    season_name: str | None = None,
    remove: bool = False,
) -> Season:
    """Put wrestlers in a division, or take them out. Removing nobody removes the division."""
    view, name = work.view, clean_name(name, "division's name")
    season = find_season(view, season_name)
    named = {w.id: w.name for w in (find_wrestler(view, wrestler) for wrestler in wrestlers)}
    old = next((d for d in season.divisions if name_key(d.name) == name_key(name)), None)
    if remove:
        old = find_division(season, name)
        if strangers := [named[w] for w in named if w not in old.wrestlers]:
            hint = see("the season", "season.show") + "."
            raise LeagueError(
                f"{old.name} doesn't have {strangers[0]}.", hint, Code.NOT_FOUND, field="wrestlers"
            )
        members = tuple(w for w in old.wrestlers if named and w not in named)
    elif named:
        members = tuple(dict.fromkeys((*(old.wrestlers if old else ()), *named)))
    else:
        raise LeagueError(
            f"Nobody is named for {name}.", "name its wrestlers after it.", field="wrestlers"
        )
    name = old.name if old else name
    work.open(f"{'Set' if members else 'Removed'} the division {name} of {season.name}")
    if old is None or members != old.wrestlers:
        work.record(DivisionSet(season.id, name, members))
    return view[SEASONS][season.id]


def _check_order(first: Day, last: Day, field: str) -> None:
    if day(last) < day(first):
        hint = "give a later last day."
        raise LeagueError(
            f"The season starts on {first}, so it can't end on {last}.", hint, field=field
        )


def _check_room(view: View, first: Day, last: Day) -> None:
    """Refuse a season that overlaps another. One may start on the day that another ends."""
    if last:
        _check_order(first, last, "until")
        if last > day(today := view.today):
            sooner = f"give {today} at the latest, or " if today and today >= day(first) else ""
            until, end = mention("A last day", until=True), do("end the season", "season.end")
            raise LeagueError(
                until + f" is for a past season, and the league hasn't reached {last}.",
                f"{sooner}leave it out, and " + end + " when the time comes.",
                field="until",
            )
    for other in all_seasons(view):
        if last and last < day(other.started):
            continue
        if day(first) < day(other.started):
            message = f"This would run into {other.name}, which starts on {other.started}."
            hint: str = (
                "for an earlier season, " + do("give a last day before that", until=...) + "."
            )
            raise LeagueError(message, hint, Code.TAKEN, field="until")
        if other.running:
            by_then = {"date": first} if day(first) < day(view.today) else {}
            hint = do("end it", "season.end", **by_then) + "."
            raise LeagueError(f"{other.name} is still running.", hint, Code.WRONG_STATE)
        if day(first) < day(other.ended):
            message = f"{first} is within {other.name}, which ends on {other.ended}."
            hint = "give a later date."
            raise LeagueError(message, hint, Code.TAKEN, field="date")
