"""Putting a match's result right."""

from league.actions.matches import corrections
from league.actions.play import retakes
from league.actions.play.live_matches import LiveMatch
from league.actions.unit_of_work import UnitOfWork
from league.app.done import Done
from league.app.replies import Reply
from league.app.use_cases import command
from league.formats.document import Heading, Line
from league.reports.changes import Correction


@command("match.overturn", Done.correction, later=True)
def overturn(
    work: UnitOfWork, match: str, result: str, reason: str, revoke_xp: bool = False
) -> str:
    """Replace a match's result. Its dice stay on the record."""
    return corrections.overturn(work, match, result, reason, revoke_xp)


@command("match.void", Done.correction, later=True)
def void(work: UnitOfWork, match: str, reason: str) -> str:
    """Strike a match out, and take back the XP awarded for it."""
    return corrections.void(work, match, reason)


def _retaken(done: Done, contest: LiveMatch) -> Reply[Correction]:
    if done.dry_run or not contest.match(done.view).playing:
        return done.correction(contest.id)
    at_the_table = contest.step("at the table", "play")
    go_on = contest.step("Play on", "run") + ", or " + at_the_table + "."
    return done.correction(contest.id, Heading("Next", 2), Line(go_on))


@command("match.rewind", _retaken, later=True)
def rewind(
    work: UnitOfWork,
    match: str,
    reason: str,
    to_round: int = 1,
    current_sheets: bool = False,
    revoke_xp: bool = False,
) -> LiveMatch:
    """Start a new take of a match. The old result counts until it ends."""
    contest = corrections.DisputedMatch(work.view, match, revoke_xp)
    corrections.rewind(work, contest, reason, to_round, current_sheets)
    return contest


@command("match.correct-die", _retaken, later=True)
def correct_die(
    work: UnitOfWork, match: str, die: int, face: int, reason: str, revoke_xp: bool = False
) -> LiveMatch:
    """Put one mistyped die right, in a new take.

    The dice and choices after it are used again for as long as they still fit.
    """
    contest = corrections.DisputedMatch(work.view, match, revoke_xp)
    retakes.correct_die(work, contest, die, face, reason)
    return contest
