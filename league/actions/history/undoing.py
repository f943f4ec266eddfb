"""Undo and redo. Each appends one event, and the facts are folded again without an operation."""

import json
from collections.abc import Iterator

from league.actions.dependents import HasDependents, stranded_by_changes
from league.actions.history.contradictions import contradictions
from league.actions.play.sealing import check_unsealed
from league.actions.unit_of_work import UnitOfWork
from league.errors import LeagueError
from league.events import EVENT_TYPES
from league.projections import catalog
from league.projections.differences import bring_into_line
from league.projections.history import Operation, find_operation, newest_first, span_of
from league.projections.scratch import refolded
from league.promotion.cards import CardAnnounced, CardReordered, SegmentAdded
from league.store.chain import Entry
from league.store.codec import UnreadableEvent
from league.store.log import Log, from_position
from league.store.operations import UNDOING, OperationUndone
from league.store.schema import IS_FACT

_PLACINGS = (CardReordered.TYPE, SegmentAdded.TYPE)
"""A place in the running order needs a match to be booked, whatever is played in it."""
_FIRST = (
    "undo those first, newest first; or correct this instead, with `league match "
    "overturn` or the like."
)
_REDO_FIRST = "that undo moved a bracket on: `league redo` it, then undo newest first."


def undo(work: UnitOfWork, number: int | None = None, reason: str | None = None) -> Operation:
    """Cancel an operation: by default the latest that stands."""
    log = work.log
    standing = (op for op in newest_first(log) if not op.undone and op.undoes is None)
    target = next(standing) if number is None else find_operation(log, number)
    if target.operation == 1:
        raise LeagueError(
            "There is nothing to undo but the league's founding.", "see `league history`."
        )
    if target.undone:
        raise LeagueError(
            f"Operation {target.operation} is already undone.",
            "`league redo` brings back the latest undone, if nothing has been done since.",
        )
    if target.undoes is not None:
        raise LeagueError(
            f"Operation {target.operation} is itself an undo or a redo.",
            "use `league redo`, or undo the operation that it names.",
        )
    if later := [find_operation(log, n) for n in sorted(_built_on(log, target.operation))]:
        lines = [f"  {op.operation}  {op.summary}" for op in later[:20]]
        lines += [f"  and {len(later) - 20} more"] if len(later) > 20 else []
        raise LeagueError(
            "\n".join(
                [f"Later operations depend on {target.operation} ({target.summary}):", *lines]
            ),
            _REDO_FIRST if later[-1].undoes else _FIRST,
        )
    is_latest = number is None or target == next(standing)
    work.open(f"Undid {target.operation}: {target.summary}", reason)
    _cancel(work, target.operation, target, "Undoing")
    if not is_latest:
        if work.dependents:
            raise HasDependents(work.view, work.dependents, _FIRST)
        if fault := next(contradictions(work.view), None):
            raise LeagueError(f"A later change depends on this. {fault}", _FIRST)
    return target


def redo(work: UnitOfWork, reason: str | None = None) -> Operation:
    """Bring back what the latest undo cancelled, if nothing that stands has been done since."""
    for operation in newest_first(work.log):
        if operation.undone:
            continue
        if operation.undoes is None:
            break
        target = find_operation(work.log, operation.undoes)
        if target.undoes is None:  # an undo, not a redo
            work.open(f"Redid {target.operation}: {target.summary}", reason)
            _cancel(work, operation.operation, target, "Redoing")
            return target
    raise LeagueError(
        "There is nothing to redo.", "redo only follows an undo, with no new change between."
    )


def _cancel(work: UnitOfWork, number: int, subject: Operation, doing: str) -> None:
    """Cancel operation `number`, which is the `subject` or the undo of it."""
    check_unsealed(work.log, subject.operation)
    work.append(UNDOING, [OperationUndone(number)])
    if not work.log.latest(1, IS_FACT, *span_of(work.log, subject.operation)):
        return  # only play, which nothing is folded from
    try:
        with refolded(work.log, doing) as wanted:
            bring_into_line(work.view, wanted)
    except UnreadableEvent as error:
        raise LeagueError(f"A later change depends on this. {error.message}", _FIRST) from error
    work.dependents += stranded_by_changes(work.view)


def _built_on(log: Log, number: int) -> set[int]:
    """The standing operations that name what this one made, or carry on what it did."""
    catalog.load()
    span = span_of(log, number)
    facts = list(log.entries(IS_FACT, *span))
    played = {stream for stream in log.streams(*span) if "/" in stream}
    created = {fact.stream for fact in facts if fact.version == 1}
    made = created | {stream.partition("/")[0] for stream in played}
    made |= {fact.stream for fact in facts if fact.type.startswith("match.")}
    continued = {fact.stream for fact in facts if not _stands_alone(fact)}
    after = from_position(find_operation(log, number).last_event + 1)
    later = {
        fact.operation
        for fact in log.entries(IS_FACT, after)
        if (fact.stream in continued and not _stands_alone(fact))
        or (created if fact.type in _PLACINGS else made) & {*_strings(json.loads(fact.data))}
    }
    announced = {fact.stream for fact in facts if fact.type == CardAnnounced.TYPE}  # for its seal
    later |= {e.operation for stream in played | announced for e in log.stream(stream, after)}
    return later - log.cancelled


def _stands_alone(fact: Entry) -> bool:
    return getattr(EVENT_TYPES.get(fact.type), "STANDS_ALONE", False)


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings(item)
