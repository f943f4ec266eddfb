"""Starting and ending feuds."""

from collections import Counter
from collections.abc import Sequence

from league.actions.cards.lineups import known_names, sides_from
from league.actions.unit_of_work import UnitOfWork
from league.errors import LeagueError
from league.formats.notation.bookings import read_booking
from league.names import clean_name
from league.projections.feuds import FEUDS, feud_or_none, find_feud
from league.projections.wrestlers import WRESTLERS
from league.promotion.calendar import Day, day
from league.promotion.feuds import Feud, FeudEnded, FeudStarted


def new_feud(work: UnitOfWork, name: str, rivals: Sequence[str], date: Day = None) -> Feud:
    """Each rival is a wrestler, a team, or partners joined by `&`."""
    view, name, when = work.view, clean_name(name, "feud's name"), work.date(date)
    if (namesake := feud_or_none(view, name)) and namesake.running:
        raise LeagueError(
            f"{namesake.name} ({namesake.id}) is still running.", "end it, or choose another name."
        )
    if len(rivals) < 2:
        raise LeagueError(f"{name} needs at least two rivals.", "name each of them after the feud.")
    typed = read_booking(" vs ".join(rivals), known_names(view))
    sides = tuple(side.wrestlers for side in sides_from(view, typed, when))
    for wrestler, count in Counter(w for side in sides for w in side).items():
        if count > 1:
            raise LeagueError(
                f"{view[WRESTLERS][wrestler].name} is in this feud twice.",
                "name each wrestler once.",
            )
    work.open(f"Started the feud {name}")
    work.record(FeudStarted(identifier := work.new_id(FEUDS, "f"), name, sides, when))
    return view[FEUDS][identifier]


def end_feud(work: UnitOfWork, name: str, date: Day = None) -> Feud:
    feud, when = find_feud(work.view, name), work.date(date)
    if not feud.running:
        raise LeagueError(
            f"{feud.name} has already ended.", "to rekindle it, use `league feud new`."
        )
    if day(when) < day(feud.started):
        raise LeagueError(
            f"{feud.name} started on {feud.started}, so it can't end on {when}.",
            "give that day or a later one.",
        )
    work.open(f"Ended the feud {feud.name}")
    work.record(FeudEnded(feud.id, when))
    return work.view[FEUDS][feud.id]
