"""Comparing what a result line says of belts with what its match did to them."""

from league.actions.unit_of_work import UnitOfWork
from league.errors import LeagueError
from league.formats.notation.result_lines import ResultLine
from league.projections.lineages import LINEAGES
from league.projections.titles import TITLES, title_or_none
from league.promotion.matches import Match
from league.remedies import do, mention, see


def check_stakes(work: UnitOfWork, match: Match, line: ResultLine) -> None:
    """Refuse a non-title result for a title match, before it goes in."""
    if line.non_title and match.booking.titles:
        belts = " and ".join(work.view[TITLES][title].name for title in match.booking.titles)
        edit = do("take the belts off", "match.edit", match=match.id, titles="none")
        raise LeagueError(
            f'The result says "non-title", but {match.id} is booked for {belts}.',
            "leave that out, or first " + edit + ".",
            field="result",
        )


def mention_claims(work: UnitOfWork, match: Match, line: ResultLine) -> None:
    """Note where a result that is in misdescribes a belt. Earlier ones may be yet to come."""
    view, booked = work.view, match.booking.titles
    named = [title.id for name in line.titles if (title := title_or_none(view, name))]
    if set(named) - set(booked) or (line.title_change and not booked):
        work.notice(
            f"The result of {match.id} speaks of a title that it wasn't booked for: "
            + see("how to add one", "match.edit", match=match.id, titles=...)
            + "."
        )
        return
    parts = {view[LINEAGES][title].part_played_by(match.id) for title in named or booked}
    if line.retained and parts == {"won"}:
        work.notice(
            f"The result of {match.id} says that a belt was retained, but its winner wasn't the "
            "champion, and now is. If the names are the wrong way round, use "
            + mention("undo", "undo")
            + "."
        )
    elif line.title_change and parts == {"defended"}:
        work.notice(
            f"The result of {match.id} says that a belt changed hands, but the champion keeps it. "
            "For one that moves on any finish, "
            + see("the match's stipulations", "match.edit", match=match.id, any_finish=True)
            + "."
        )
