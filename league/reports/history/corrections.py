"""Every correction that the GM has made, for anyone to read and follow."""

import datetime as dt
import json
from collections.abc import Iterable, Iterator
from dataclasses import astuple, dataclass

from league.projections.cards import CARDS
from league.projections.corrections import (
    MAY_CORRECT,
    all_corrections,
    noted_effects,
)
from league.projections.history import find_operation, span_of
from league.projections.matches import MATCHES, billing
from league.projections.titles import TITLES, title_or_none
from league.projections.tournaments import tournament_of, tournament_or_none
from league.projections.view import View
from league.promotion.matches import Match
from league.reports.changes import Change
from league.reports.history.results import result_changes
from league.reports.history.summaries import fights, public_summary, spelled_out
from league.reports.play.takes import Intervention
from league.store.chain import Entry
from league.store.log import Log
from league.store.operations import UNDOING
from league.store.schema import IS_FACT


@dataclass(frozen=True, slots=True)
class CorrectedMatch:
    """A match that a correction reached. It has no `before` if its own result stayed as it was."""

    id: str
    billing: str
    card: str
    card_name: str
    date: dt.date
    before: str | None
    after: str | None
    dependent: bool


@dataclass(frozen=True, slots=True)
class CorrectionMade(Intervention):
    """A correction. `changes` are those to reigns, brackets, XP and books, less any `left_out`."""

    matches: tuple[str, ...]
    fights: tuple[str, ...]
    headline: str
    """Its summary, with names for ids."""
    results: tuple[CorrectedMatch, ...]
    titles: tuple[str, ...]
    tournaments: tuple[str, ...]
    changes: tuple[Change, ...]
    left_out: int


@dataclass(frozen=True, slots=True)
class Corrections:
    """Every correction, newest first. `head` is the last event's hash, which vouches for them."""

    events: int
    head: str
    corrections: tuple[CorrectionMade, ...]


_MOST_TOLD = 50
"""How many of a correction's matches are told. Redoing an import can reach thousands."""


def corrections(view: View) -> Corrections:
    head = view.log.head
    assert head, "a league has at least its founding"
    numbers = set(all_corrections(view.log))
    numbers.update(noted.correction for noted in noted_effects(view))
    listed = corrections_made(view, sorted(numbers, reverse=True))
    return Corrections(head.position, head.hash.hex(), tuple(listed))


def corrections_made(view: View, numbers: Iterable[int]) -> list[CorrectionMade]:
    """The corrections with these operations' numbers. Each is worked out once for a view."""
    known = view.remember(MATCHES, _none_yet)
    return [known.get(n) or known.setdefault(n, _correction(view, n)) for n in numbers]


def undos_by_subject(log: Log) -> dict[str, list[bytes]]:
    """The hashes of the undos and redos that reach each match, fight, card and so on."""
    reached: dict[str, list[bytes]] = {}
    for undo in log.stream(UNDOING):
        for subject in _subjects(log, undo):
            reached.setdefault(subject, []).append(undo.hash)
    return reached


def _none_yet(_: View) -> dict[int, CorrectionMade]:
    return {}


def _correction(view: View, number: int) -> CorrectionMade:
    log, op = view.log, find_operation(view.log, number)
    facts = list(log.entries(IS_FACT, MAY_CORRECT, *span_of(log, number)))
    subjects = dict.fromkeys(subject for fact in facts for subject in _subjects(log, fact))
    noted = [each for each in noted_effects(view) if each.correction == number]
    changes = [Change(*astuple(effect)) for each in noted for effect in each.effects]
    moved = {change.subject: change for change in changes if change.kind == "result"}
    dependents = [match for each in noted for match in each.dependents]
    named = dict.fromkeys([*subjects, *moved, *dependents])
    reached = list(filter(None, map(view[MATCHES].get, named)))
    told, summary = reached[:_MOST_TOLD], public_summary(log, op)
    return CorrectionMade(
        number,
        summary,
        op.actor,
        op.at,
        op.reason,
        op.undone,
        tuple(match.id for match in reached if match.id in subjects),
        tuple(filter(view[fights()].get, subjects)),
        spelled_out(view, summary),
        tuple(_corrected(view, m, number, moved.get(m.id), m.id in dependents) for m in told),
        _titles(view, (m for m in told if m.id in subjects), changes),
        _tournaments(view, told, changes),
        tuple(change for change in changes if change.kind != "result"),
        len(reached) - len(told) + sum(each.left_out for each in noted),
    )


def _corrected(
    view: View, match: Match, number: int, moved: Change | None, dependent: bool
) -> CorrectedMatch:
    own = (change for change in result_changes(view, match) if change.operation == number)
    change = moved or next(own, None)
    return CorrectedMatch(
        match.id,
        billing(view, match),
        match.card,
        view[CARDS][match.card].name,
        match.date,
        change.before if change else None,
        change.after if change else None,
        dependent,
    )


def _titles(view: View, matches: Iterable[Match], changes: Iterable[Change]) -> tuple[str, ...]:
    booked = (view[TITLES][title] for match in matches for title in match.booking.titles)
    changed = (title_or_none(view, c.subject) for c in changes if c.kind == "reign")
    return tuple(dict.fromkeys(title.name for title in (*booked, *changed) if title))


def _tournaments(
    view: View, matches: Iterable[Match], changes: Iterable[Change]
) -> tuple[str, ...]:
    paired = (tournament_of(view, match.id) for match in matches)
    changed = (tournament_or_none(view, c.subject) for c in changes if c.kind == "bracket")
    return tuple(dict.fromkeys(one.name for one in (*paired, *changed) if one))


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
