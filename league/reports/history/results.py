"""The results that a match has had, each with the operation that replaced it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from league.events import Event
from league.projections.corrections import undos, undos_reaching
from league.projections.matches import MATCHES
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.promotion import matches as facts
from league.promotion.matches import Booking, Match, Side
from league.reports.matches import match_line
from league.store.codec import decode
from league.store.operations import cancelled

_NO_RESULT = "no result"
_REPLAYING = "being replayed"


@dataclass(frozen=True, slots=True)
class ResultChange:
    """A match's result, was and now. For a rewind, `after` is how its new take ended."""

    operation: int
    before: str
    after: str


def result_changes(view: View, match: Match) -> list[ResultChange]:
    """Every time that a result of this match was replaced or brought back, oldest first."""
    changes: list[ResultChange] = []
    rewinds: dict[int | None, int] = {}
    was, ever_ended = None, False
    for operation, now, undoing in _states(view, match):
        if was and now and ever_ended:
            before, after = _told(view, was), _told(view, now)
            if now.take != was.take and not undoing and before != _NO_RESULT:
                rewinds[now.take] = len(changes)
                changes.append(
                    ResultChange(operation, before, _REPLAYING if now.playing else after)
                )
            elif _ended(was, now) and now.take in rewinds and not undoing:
                changes[rewinds[now.take]] = replace(changes[rewinds[now.take]], after=after)
            elif before != after and (undoing or before != _NO_RESULT):
                changes.append(ResultChange(operation, before, after))
        was, ever_ended = now, ever_ended or bool(now and (now.verdict or now.void))
    return changes


def _ended(was: Match, now: Match) -> bool:
    return was.playing and not (now.playing or now.overturned or now.void)


def _states(view: View, match: Match) -> Iterator[tuple[int, Match | None, bool]]:
    """The match after each operation that touched it, and whether that was an undo or a redo."""
    logged = [(row.operation, decode(row)) for row in view.log.stream(match.id)]
    own = {operation for operation, _ in logged}
    undoing = undos_reaching(view, own)
    for last in sorted({*own, *undoing}):
        gone = cancelled([(undo, target) for undo, target in undos(view) if undo <= last])
        standing = [fact for n, fact in logged if n <= last and n not in gone]
        yield last, _after(match, standing) if standing else None, last in undoing


def _after(present: Match, standing: Sequence[Event]) -> Match:
    match = Match(present.id, present.card, present.moment, present.booking, billed=present.billed)
    for fact in standing:
        match fact:
            case facts.MatchBooked() | facts.MatchRebooked():
                match = replace(match, booking=fact.booking)
            case facts.MatchStarted() | facts.MatchRewound():
                match = replace(match, take=fact.take, playing=True)
            case facts.MatchUnrecorded():
                match = replace(match, verdict=None, void=False, overturned=False, playing=False)
            case facts.MatchVoided():
                match = replace(match, verdict=None, void=True, playing=False)
            case facts.MatchFinished() | facts.MatchRecorded() | facts.MatchOverturned():
                ruled = isinstance(fact, facts.MatchOverturned)
                match = replace(
                    match, verdict=fact.verdict, overturned=ruled, void=False, playing=False
                )
    return match


def _told(view: View, match: Match) -> str:
    if match.verdict is None:
        return "void" if match.void else _NO_RESULT
    return match_line(view, replace(match, booking=_bare(view, match)), plainly=True)


def _bare(view: View, match: Match) -> Booking:
    """Its booking with only the wrestlers. One since merged is known by who has their place."""
    present = view[MATCHES][match.id].booking.sides
    sides = (
        side if all(map(view[WRESTLERS].get, side.wrestlers)) else present[place]
        for place, side in enumerate(match.booking.sides)
    )
    return replace(match.booking, sides=tuple(Side(side.wrestlers) for side in sides))
