"""Undo and redo. Each appends one event, and the facts are folded again without an operation."""

from collections.abc import Iterator

from league.actions.consequences.dependents import (
    Dependents,
    HasDependents,
    acknowledge,
    dependents_of,
)
from league.actions.history.advice import instead_of_undoing
from league.actions.history.contradictions import contradictions
from league.actions.play.sealing import check_unsealed
from league.actions.unit_of_work import UnitOfWork
from league.errors import Code, LeagueError
from league.events import EVENT_TYPES
from league.projections import catalog
from league.projections.differences import bring_into_line
from league.projections.history import Operation, find_operation, newest_first, span_of
from league.projections.scratch import refolded
from league.promotion.cards import CardAnnounced, CardReordered, SegmentAdded
from league.promotion.disputes import DisputeOpened
from league.references import references
from league.remedies import mention, see
from league.store.chain import Entry
from league.store.codec import UnreadableEvent, decode
from league.store.log import Log, before_position, from_position
from league.store.operations import UNDOING, OperationOpened, OperationUndone
from league.store.schema import IS_FACT

_PLACINGS = (CardReordered.TYPE, SegmentAdded.TYPE)
"""The facts that give a place in the running order. That needs a match booked, not played."""
_REDO_FIRST = (
    "that undo moved a bracket on: " + mention("redo", "redo") + " it, then undo newest first."
)
_MOST_LISTED = 20


def undo(work: UnitOfWork, number: int | None = None, reason: str | None = None) -> Operation:
    """Cancel an operation: by default the latest that stands, of those that no player made."""
    log = work.log
    own = (op for op in _standing(log) if not _by_a_player(log, op))
    target = next(own) if number is None else find_operation(log, number)
    _check_undoable(log, target)
    is_latest = target == next(_standing(log))
    work.open(f"Undid {target.operation}: {target.summary}", reason)
    dependents = _cancel(work, target.operation, target, "Undoing")
    if not is_latest:
        if dependents:
            raise HasDependents(work.view, dependents, instead_of_undoing(log, target.operation))
        if fault := next(contradictions(work.view), None):
            raise needed_later(fault, instead_of_undoing(log, target.operation))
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
        "There is nothing to redo.",
        "redo only follows an undo, with no new change between.",
        Code.WRONG_STATE,
    )


def _standing(log: Log) -> Iterator[Operation]:
    return (op for op in newest_first(log) if not op.undone and op.undoes is None)


def _by_a_player(log: Log, operation: Operation) -> bool:
    opening = (entry := log.opening(operation.operation)) and decode(entry)
    return isinstance(opening, OperationOpened) and opening.role == "player"


def _check_undoable(log: Log, target: Operation) -> None:
    number = target.operation
    if number == 1:
        raise LeagueError(
            "There is nothing to undo but the league's founding.",
            see("the history", "history") + ".",
            Code.WRONG_STATE,
            value=number,
        )
    if target.undone:
        raise LeagueError(
            f"Operation {number} is already undone.",
            mention("redo", "redo")
            + " brings back the latest undone, if nothing has been done since.",
            Code.NO_CHANGE,
            value=number,
        )
    if target.undoes is not None:
        raise LeagueError(
            f"Operation {number} is itself an undo or a redo.",
            "use " + mention("redo", "redo") + ", or undo the operation that it names.",
            value=number,
        )
    if later := sorted(_built_on(log, number)):
        lines = [f"  {n}  {find_operation(log, n).summary}" for n in later[:_MOST_LISTED]]
        lines += [f"  and {len(later) - len(lines)} more"] if len(later) > len(lines) else []
        raise LeagueError(
            "\n".join([f"Later operations depend on {number} ({target.summary}):", *lines]),
            _REDO_FIRST
            if find_operation(log, later[-1]).undoes
            else instead_of_undoing(log, number),
            Code.HAS_DEPENDENTS,
        )


def needed_later(fault: str, hint: str) -> LeagueError:
    return LeagueError(f"A later change depends on this. {fault}", hint, Code.HAS_DEPENDENTS)


def _cancel(work: UnitOfWork, number: int, subject: Operation, doing: str) -> Dependents:
    """Cancel operation `number`, which is the `subject` or the undo of it."""
    check_unsealed(work.log, subject.operation)
    work.undoing = True
    work.append(UNDOING, [OperationUndone(number)])
    if not work.log.latest(1, IS_FACT, *span_of(work.log, subject.operation)):
        return Dependents()  # only play, which nothing is folded from
    try:
        with refolded(work.log, doing) as wanted:
            bring_into_line(work.view, wanted)
    except UnreadableEvent as error:
        hint = instead_of_undoing(work.log, subject.operation)
        raise needed_later(error.message, hint) from error
    dependents, _ = dependents_of(work.view, undoing=True)
    acknowledge(work, dependents)
    return dependents


def _built_on(log: Log, number: int) -> set[int]:
    """The standing operations that refer to what this one made, or carry on what it did."""
    catalog.load()
    span = span_of(log, number)
    played = {stream for stream in log.streams(*span) if "/" in stream}
    changed = {stream.partition("/")[0] for stream in played}
    created, continued, announced = set[str](), set[str](), set[str]()
    for fact in log.entries(IS_FACT, *span):
        if fact.version == 1:
            created.add(fact.stream)
        if fact.type.startswith("match."):
            changed.add(fact.stream)
        if not _stands_alone(fact):
            continued.add(fact.stream)
        if fact.type == CardAnnounced.TYPE:
            announced.add(fact.stream)  # its seal is in its stream, and isn't a fact
    after = from_position(find_operation(log, number).last_event + 1)
    if log.latest(1, IS_FACT, after):
        created |= _first_named_by(log, number)
    changed |= created

    def depends(fact: Entry) -> bool:
        if fact.type == DisputeOpened.TYPE:  # a complaint mustn't stop the GM from undoing
            return False
        if fact.stream in continued and not _stands_alone(fact):
            return True
        return _refers_to(fact, created if fact.type in _PLACINGS else changed)

    later = {e.operation for stream in played | announced for e in log.stream(stream, after)}
    undone = log.cancelled
    for fact in log.entries(IS_FACT, after):
        if fact.operation not in undone and fact.operation not in later and depends(fact):
            later.add(fact.operation)
    return later - undone


def _first_named_by(log: Log, number: int) -> set[str]:
    """The ids that an operation made, even those with no stream, such as a character's."""
    facts = list(log.entries(IS_FACT, *span_of(log, number)))
    named = {identifier for fact in facts for _, identifier in references(decode(fact))}
    undone = log.cancelled
    for fact in log.entries(IS_FACT, before_position(facts[0].position)) if named else ():
        if fact.operation not in undone:
            named.difference_update(fact.data.split('"'))
    return named


def _stands_alone(fact: Entry) -> bool:
    return getattr(EVENT_TYPES.get(fact.type), "STANDS_ALONE", False)


def _refers_to(fact: Entry, ids: set[str]) -> bool:
    # Most facts don't have the id anywhere in their text, which saves decoding them.
    if ids.isdisjoint(fact.data.split('"')):
        return False
    return any(identifier in ids for _, identifier in references(decode(fact)))
