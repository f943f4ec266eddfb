"""Opening a dispute, and answering it."""

from league.actions.unit_of_work import UnitOfWork
from league.errors import Code, LeagueError
from league.names import MAX_REASON, clean_text
from league.principals import Role
from league.projections.disputes import DISPUTES, disputes_about, find_dispute, open_disputes
from league.projections.matches import billing, find_match
from league.projections.view import View
from league.promotion.disputes import (
    LONGEST_COMPLAINT,
    Dispute,
    DisputeClosed,
    DisputeHidden,
    DisputeOpened,
)
from league.promotion.matches import Match
from league.remedies import do, mention, see
from league.reports.play.audit import audit

MOST_OPEN = 10
"""For each player, as every one is in the log for good."""


def open_dispute(
    work: UnitOfWork, identifier: str, text: str, round: int | None, die: int | None
) -> Dispute:
    view, match = work.view, find_match(work.view, identifier)
    if match.status == "booked":
        message, hint = "That match has not been played.", "dispute it once it has."
        raise LeagueError(message, hint, Code.WRONG_STATE, field="match")
    own = sum(dispute.by == work.actor for dispute in open_disputes(view))
    if work.by.role < Role.GM and own >= MOST_OPEN:
        message = f"You have {own} disputes open, which is the most that anyone may."
        raise LeagueError(message, "wait for the GM to answer one.", Code.WRONG_STATE)
    text, round = (
        clean_text(text, "complaint", LONGEST_COMPLAINT),
        _round_meant(view, match, round, die),
    )
    work.open(f"Disputed {match.id}, {billing(view, match)}")
    new = work.new_id(DISPUTES, "d")
    work.record(DisputeOpened(new, match.id, match.take, round, die, work.actor, text))
    return view[DISPUTES][new]


def close(work: UnitOfWork, identifier: str, reason: str, correction: str | None = None) -> Dispute:
    dispute = find_dispute(work.view, identifier)
    if not dispute.is_open:
        message, hint = "That dispute has been answered.", see("it", "dispute.list") + "."
        raise LeagueError(message, hint, Code.NO_CHANGE, field="dispute")
    work.open(f"Answered {dispute.by}'s dispute of {dispute.match}", reason)
    work.record(DisputeClosed(dispute.id, clean_text(reason, "reason", MAX_REASON), correction))
    return work.view[DISPUTES][dispute.id]


def answer_by_correcting(work: UnitOfWork, match: str, identifier: str | None, reason: str) -> None:
    """Close the dispute that a correction answers, so that one undo takes back both."""
    if identifier is not None:
        if (about := find_dispute(work.view, identifier).match) != match:
            hint = "correct that match, or leave out " + mention("the dispute", dispute=True) + "."
            raise LeagueError(f"That dispute is about {about}.", hint, field="dispute")
        close(work, identifier, reason, work.summary)
    for other in filter(lambda dispute: dispute.is_open, disputes_about(work.view, match)):
        if work.dry_run and identifier is None:
            answer = do("have this correction answer it", dispute=other.id)
        else:
            answer = do("dismiss it", "dispute.close", id=other.id, reason=...)
        work.notice(f"{other.by}'s dispute of this match is still open: " + answer + ".")


def hide(work: UnitOfWork, identifier: str, reason: str | None) -> Dispute:
    dispute = find_dispute(work.view, identifier)
    work.open(f"Hid the words of {dispute.by}'s dispute of {dispute.match}", reason)
    if not dispute.hidden:
        work.record(DisputeHidden(dispute.id))
    return work.view[DISPUTES][dispute.id]


def _round_meant(view: View, match: Match, round: int | None, die: int | None) -> int | None:
    """The round that is named or that the die was rolled in, if the latest take has them."""
    if round is None and die is None:
        return None
    if match.take is None:
        raise LeagueError(
            "That match was played away from the computer, so it has no rounds or dice.",
            "dispute it as a whole.",
            field="die" if round is None else "round",
        )
    steps = audit(view, match.id, match.take).steps
    last = max((step.round for step in steps), default=0)
    if round is not None and not 1 <= round <= last:
        message = f"There is no round {round}: the match had {last}."
        raise LeagueError(message, "give one that was played.", field="round")
    if die is None:
        return round
    rolled_in = next((s.round for s in steps for roll in s.rolls if roll.n == die), None)
    if rolled_in is None or round not in (None, rolled_in):
        message = f"There is no die {die} in {f'round {round}' if round else 'that match'}."
        hint = see("its dice", "match.audit", match=match.id) + "."
        raise LeagueError(message, hint, field="die")
    return rolled_in
