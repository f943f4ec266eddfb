"""Every correction that the GM has made, for anyone to read."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from itertools import groupby
from operator import or_
from typing import Any

from league.events import EVENT_TYPES
from league.projections import catalog
from league.projections.history import find_operation, span_of
from league.projections.matches import MATCHES
from league.projections.projection import PROJECTIONS, Projection
from league.projections.view import View
from league.reports.play.takes import CORRECTING, Intervention
from league.store.chain import Entry
from league.store.log import Log, of_type
from league.store.operations import UNDOING
from league.store.schema import IS_FACT

# How the types of the facts end. Some are part of an ordinary week, unless a reason was needed.
_ANY = (*CORRECTING, "operation.undone", "wrestler.merged", "xp.reversed", "card.edited")
_ORDINARY = ("rebooked", "card.edited")


@dataclass(frozen=True, slots=True)
class CorrectionMade(Intervention):
    matches: tuple[str, ...]
    fights: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Corrections:
    """Every correction, newest first. `head` is the last event's hash, which vouches for them."""

    events: int
    head: str
    corrections: tuple[CorrectionMade, ...]


def corrections(view: View) -> Corrections:
    log, head = view.log, view.log.head
    assert head, "a league has at least its founding"
    catalog.load()  # which makes every type of fact known
    kinds = reduce(or_, (of_type(kind) for kind in EVENT_TYPES.copy() if kind.endswith(_ANY)))
    listed = []
    for number, facts in groupby(list(log.entries(IS_FACT, kinds)), lambda fact: fact.operation):
        op, entries = find_operation(log, number), list(facts)
        if op.reason or not all(entry.type.endswith(_ORDINARY) for entry in entries):
            subjects = dict.fromkeys(s for entry in entries for s in _subjects(log, entry))
            matches = tuple(filter(view[MATCHES].get, subjects))
            fights = tuple(filter(view[_fights()].get, subjects))
            about = (op.summary, op.actor, op.at, op.reason, op.undone)
            listed.append(CorrectionMade(number, *about, matches, fights))
    return Corrections(head.position, head.hash.hex(), tuple(reversed(listed)))


def undos_by_subject(log: Log) -> dict[str, list[bytes]]:
    """The hashes of the undos and redos that reach each match, fight, card and so on."""
    reached: dict[str, list[bytes]] = {}
    for undo in log.stream(UNDOING):
        for subject in _subjects(log, undo):
            reached.setdefault(subject, []).append(undo.hash)
    return reached


def _fights() -> Projection[Any]:
    """Blood Bowl's fights, from the registry, as no layer below that game may import it."""
    return next(projection for projection in PROJECTIONS if projection.name == "bowl_fights")


def _subjects(log: Log, entry: Entry) -> Iterator[str]:
    """What a fact is about. An undo is about whatever it cancels."""
    if entry.stream != UNDOING:
        yield entry.stream
        return
    span = span_of(log, json.loads(entry.data)["operation"])
    streams = log.streams(*span) - {UNDOING}
    yield from sorted({stream.partition("/")[0] for stream in streams}, key=lambda s: (len(s), s))
    for earlier in log.stream(UNDOING, *span):
        yield from _subjects(log, earlier)
