"""Putting a match's result right."""

from league.actions.disputes import answer_by_correcting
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
    work: UnitOfWork,
    match: str,
    result: str,
    reason: str,
    revoke_xp: bool = False,
    dispute: str | None = None,
) -> str:
    """Replace a match's result. Its dice stay on the record."""
    match = corrections.overturn(work, match, result, reason, revoke_xp)
    answer_by_correcting(work, match, dispute, reason)
    return match


@command("match.void", Done.correction, later=True)
def void(work: UnitOfWork, match: str, reason: str, dispute: str | None = None) -> str:
    """Strike a match out, and take back the XP awarded for it."""
    match = corrections.void(work, match, reason)
    answer_by_correcting(work, match, dispute, reason)
    return match


@command("match.unrecord", Done.correction, later=True)
def unrecord(
    work: UnitOfWork, match: str, reason: str, revoke_xp: bool = False, dispute: str | None = None
) -> str:
    """Take out a result that was typed in, and put the match back to booked."""
    match = corrections.unrecord(work, match, reason, revoke_xp)
    answer_by_correcting(work, match, dispute, reason)
    return match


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
    dispute: str | None = None,
    corrected_sheets: bool = False,
) -> LiveMatch:
    """Start a new take of a match. The old result counts until it ends."""
    sheets = corrections.sheets_for(current_sheets, corrected_sheets)
    contest = corrections.DisputedMatch(work.view, match, revoke_xp)
    corrections.rewind(work, contest, reason, to_round, sheets)
    answer_by_correcting(work, contest.id, dispute, reason)
    return contest


@command("match.correct-die", _retaken, later=True)
def correct_die(
    work: UnitOfWork,
    match: str,
    die: int,
    face: int,
    reason: str,
    revoke_xp: bool = False,
    dispute: str | None = None,
) -> LiveMatch:
    """Put one mistyped die right, in a new take.

    The dice and choices after it are used again for as long as they still fit.
    """
    contest = corrections.DisputedMatch(work.view, match, revoke_xp)
    retakes.correct_die(work, contest, die, face, reason)
    answer_by_correcting(work, contest.id, dispute, reason)
    return contest
