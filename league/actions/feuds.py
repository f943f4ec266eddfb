"""Starting and ending feuds."""

from collections.abc import Sequence

from league.actions.cards.lineups import check_named_once, known_names, sides_from
from league.actions.unit_of_work import UnitOfWork
from league.errors import Code, LeagueError
from league.formats.notation.bookings import read_booking
from league.names import clean_name
from league.projections.feuds import FEUDS, feud_or_none, find_feud
from league.promotion.calendar import Day, day
from league.promotion.feuds import Feud, FeudEnded, FeudStarted
from league.remedies import mention


def new_feud(work: UnitOfWork, name: str, rivals: Sequence[str], date: Day = None) -> Feud:
    """Start a feud. Each rival is a wrestler, a team, or partners joined by `&`."""
    view, name, when = work.view, clean_name(name, "feud's name"), work.date(date)
    if (namesake := feud_or_none(view, name)) and namesake.running:
        hint = "end it, or choose another name."
        raise LeagueError(
            f"{namesake.name} ({namesake.id}) is still running.", hint, Code.TAKEN, field="name"
        )
    if len(rivals) < 2:
        hint = "name each of them after the feud."
        raise LeagueError(f"{name} needs at least two rivals.", hint, field="wrestlers")
    typed = read_booking(" vs ".join(rivals), known_names(view))
    check_named_once(view, sides := sides_from(view, typed, when), "in this feud", "wrestlers")
    work.open(f"Started the feud {name}")
    identifier = work.new_id(FEUDS, "f")
    work.record(FeudStarted(identifier, name, tuple(side.wrestlers for side in sides), when))
    return view[FEUDS][identifier]


def end_feud(work: UnitOfWork, name: str, date: Day = None) -> Feud:
    feud, when = find_feud(work.view, name), work.date(date)
    if not feud.running:
        hint: str = "to rekindle it, use " + mention("a new feud", "feud.new") + "."
        raise LeagueError(f"{feud.name} has already ended.", hint, Code.NO_CHANGE, field="feud")
    if day(when) < day(feud.started):
        hint = "give that day or a later one."
        raise LeagueError(
            f"{feud.name} started on {feud.started}, so it can't end on {when}.", hint, field="date"
        )
    work.open(f"Ended the feud {feud.name}")
    work.record(FeudEnded(feud.id, when))
    return work.view[FEUDS][feud.id]
