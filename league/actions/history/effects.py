"""Keeping what a correction changed, so that players can follow it afterwards."""

from collections.abc import Sequence
from dataclasses import astuple

from league.actions.unit_of_work import UnitOfWork
from league.projections.corrections import (
    EFFECTS,
    MAY_CORRECT,
    Effect,
    EffectsNoted,
    are_corrections,
)
from league.projections.matches import MATCHES
from league.projections.titles import TITLES
from league.projections.view import View
from league.promotion.matches import Match, MatchRewound
from league.reports.changes import Change
from league.store.log import from_position, of_type
from league.store.schema import IS_FACT

_MOST_KEPT = 200
"""Undoing an import can change thousands of reigns."""
_TABLES = ("season", "standing")


def note_effects(work: UnitOfWork, changes: Sequence[Change]) -> None:
    """Add to the log what this operation changed, if it is a correction or completes one."""
    view = work.view
    lasting = [change for change in changes if _is_lasting(view, change)]
    if work.operation is None or not (lasting or work.dependents):
        return
    retaken = [] if _corrects(work, work.operation) else _retaken(view)
    for match in retaken:
        rewinds = work.log.stream(match.id, of_type(MatchRewound.TYPE))
        if standing := {fact.operation for fact in rewinds} - work.log.cancelled:
            _note(work, max(standing), [c for c in lasting if _may_follow(view, c, match)])
    if not retaken and (work.dependents or _corrects(work, work.operation)):
        _note(work, work.operation, lasting)


def _is_lasting(view: View, change: Change) -> bool:
    """Whether to keep a change. A match's own facts say how its result changed, bar its date."""
    if change.kind != "result":
        return change.kind not in _TABLES
    was = view[MATCHES].before.get(change.subject)
    return bool(was and (now := view[MATCHES].get(was.id)) and was.date != now.date)


def _corrects(work: UnitOfWork, operation: int) -> bool:
    opening = work.log.opening(operation)
    assert opening, "it has been written"
    facts = list(work.log.entries(IS_FACT, MAY_CORRECT, from_position(opening.position)))
    return bool(are_corrections(work.log, facts))


def _retaken(view: View) -> list[Match]:
    """The matches whose new take has just ended."""
    replaying = (was for was in view[MATCHES].before.values() if was and was.playing)
    return [was for was in replaying if (now := view[MATCHES].get(was.id)) and not now.playing]


def _may_follow(view: View, change: Change, match: Match) -> bool:
    """Whether a change can be this match's doing, when the rest of its card was run with it."""
    others = (view[MATCHES].get(other) for other in view[MATCHES].before if other != match.id)
    theirs = {title for other in others if other for title in other.booking.titles}
    names = {view[TITLES][title].name for title in theirs - set(match.booking.titles)}
    return change.kind != "reign" or change.subject not in names


def _note(work: UnitOfWork, correction: int, changes: Sequence[Change]) -> None:
    kept = tuple(Effect(*astuple(change)) for change in changes[:_MOST_KEPT])
    dependents = tuple(dict.fromkeys(work.dependents))
    work.append(EFFECTS, [EffectsNoted(correction, dependents, kept, len(changes) - len(kept))])
    work.log.flush()
