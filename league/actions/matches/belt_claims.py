"""Holding what a result line says of belts against what its match did to them."""

from league.actions.unit_of_work import UnitOfWork
from league.errors import LeagueError
from league.formats.notation.result_lines import ResultLine
from league.projections.lineages import LINEAGES
from league.projections.titles import TITLES, title_or_none
from league.promotion.matches import Match


def check_stakes(work: UnitOfWork, match: Match, line: ResultLine) -> None:
    """Before the result goes in."""
    if line.non_title and match.booking.titles:
        belts = " and ".join(work.view[TITLES][title].name for title in match.booking.titles)
        raise LeagueError(
            f'The result says "non-title", but {match.id} is booked for {belts}.',
            f"leave that out, or first run `league match edit {match.id} --title none`.",
        )


def mention_claims(work: UnitOfWork, match: Match, line: ResultLine) -> None:
    """After it is in. These only warn, as the results before it may be yet to come."""
    view, booked = work.view, match.booking.titles
    named = [title.id for name in line.titles if (title := title_or_none(view, name))]
    if set(named) - set(booked) or (line.title_change and not booked):
        work.notice(
            f"The result of {match.id} speaks of a title that it wasn't booked for: "
            f"see `league match edit {match.id} --title NAME`."
        )
        return
    parts = {view[LINEAGES][title].part_played_by(match.id) for title in named or booked}
    if line.retained and parts == {"won"}:
        work.notice(
            f"The result of {match.id} says that a belt was retained, but its winner wasn't the "
            "champion, and now is. If the names are the wrong way round, use `league undo`."
        )
    elif line.title_change and parts == {"defended"}:
        work.notice(
            f"The result of {match.id} says that a belt changed hands, but the champion keeps it. "
            f"For one that moves on any finish, see `league match edit {match.id} --any-finish`."
        )
