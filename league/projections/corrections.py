"""Which operations are corrections, and what each one changed. It is read straight from the log."""

import json
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass

from sqlalchemy import or_, select

from league.events import Event, event
from league.projections.history import find_operation
from league.projections.matches import MATCHES, STAKES, in_calendar_order
from league.projections.projection import Identified
from league.projections.titles import title_or_none
from league.projections.tournaments import matches_paired_in, tournament_or_none
from league.projections.view import View
from league.promotion.matches import Match, Moment
from league.promotion.tournaments import Tournament
from league.store.chain import Entry
from league.store.codec import decode
from league.store.log import Log, before_position, from_position, in_streams
from league.store.operations import UNDOING
from league.store.schema import IS_FACT, events

EFFECTS = "effects"
"""The stream of `EffectsNoted`."""

CORRECTING = ("overturned", "voided", "rewound", "rebooked", "stakes_kept", "unrecorded")
"""How the types of the facts that correct a match or a fight end."""

_REARRANGING = ("rebooked", "card.edited", "card.reordered", "team.revised")
"""These are part of an ordinary week, unless a reason was needed."""
_IN_A_CAMPAIGN = ("corrected", "team.redated")
_ANY = (
    *CORRECTING,
    *_REARRANGING,
    *_IN_A_CAMPAIGN,
    "operation.undone",
    "wrestler.merged",
    "xp.reversed",
)

MAY_CORRECT = or_(*(events.c.type.endswith(ending, autoescape=True) for ending in _ANY))


@dataclass(frozen=True, slots=True)
class Effect:
    """One thing that a correction changed, in the words that the GM was shown."""

    kind: str
    subject: str
    before: str | None
    after: str | None


@event("operation.effects_noted")
class EffectsNoted(Event):
    """What a correction changed beyond results. Nothing is folded from it.

    It is kept because working it out again would take two rebuilds for each correction.
    `correction` is its own operation, or the rewind whose new take this one ended.
    """

    correction: int
    dependents: tuple[str, ...]
    effects: tuple[Effect, ...]
    left_out: int = 0


def are_corrections(log: Log, facts: Iterable[Entry]) -> list[int]:
    """The operations that these facts make corrections, oldest first."""
    return sorted(
        {
            fact.operation
            for fact in facts
            if fact.type.endswith(_ANY)
            and (not fact.type.endswith(_REARRANGING) or find_operation(log, fact.operation).reason)
        }
    )


class _Finder:
    """Finds a log's corrections. The log only grows, so a server goes on from where it got to."""

    def __init__(self) -> None:
        self._known: tuple[Entry, tuple[int, ...]] | None = None

    def __call__(self, log: Log) -> tuple[int, ...]:
        head, found = self._known or (None, ())
        start = head.position + 1 if head else 1
        if log.latest(1, before_position(start)) != [head]:  # which is to say, another log
            start, found = 1, ()
        found += tuple(
            are_corrections(log, list(log.entries(IS_FACT, MAY_CORRECT, from_position(start))))
        )
        self._known = (log.head, found) if log.head else None
        return found


all_corrections = _Finder()


def noted_effects(view: View) -> list[EffectsNoted]:
    """What every correction changed, oldest first. An undone correction keeps its own."""
    return view.remember(MATCHES, _read_effects)


def undos(view: View) -> list[tuple[int, int]]:
    """The number of each undo or redo, and of the operation that it cancels, oldest first."""
    return view.remember(MATCHES, _read_undos)


def undos_reaching(view: View, operations: Iterable[int]) -> list[int]:
    """The undos of these operations, and their redos."""
    touched, reaching = set(operations), []
    for undo, target in undos(view):
        if target in touched:
            touched.add(undo)
            reaching.append(undo)
    return reaching


def facts_in_question(view: View, streams: Collection[str]) -> list[Entry]:
    """The few facts in these streams that may be corrections, or that an undo has reached."""
    undone = events.c.operation.in_([target for _, target in undos(view)])
    return list(view.log.entries(in_streams(streams), or_(MAY_CORRECT, undone)))


def corrections_to(view: View, match: str) -> list[int]:
    """The corrections that changed a match, or that it depended on, oldest first."""
    facts = view.log.stream(match)
    own = are_corrections(view.log, facts)
    own += (
        noted.correction
        for noted in noted_effects(view)
        if match in noted.dependents or any(e.subject == match for e in _of(noted, "result"))
    )
    return sorted({*own, *undos_reaching(view, [*own, *(fact.operation for fact in facts)])})


def corrections_to_belt(view: View, title: str) -> list[int]:
    """The corrections that changed a title's reigns or a match for it, oldest first."""
    found = _changing(view, "reign", title_or_none, title)
    for _, numbers in _corrected_matches(view, title):
        found.update(numbers)
    return sorted(found)


def corrections_to_bracket(view: View, tournament: Tournament) -> list[int]:
    """The corrections that changed a tournament's draw or a match in it, oldest first."""
    found = _changing(view, "bracket", tournament_or_none, tournament.id)
    for match in matches_paired_in(view, tournament):
        found.update(corrections_to(view, match))
    return sorted(found)


def cause_of_stranding(view: View, match: str, title: str) -> int | None:
    """The correction that left a match without its champion, if it was one that stands."""
    passed_over = view.log.cancelled | {undo for undo, _ in undos(view)}
    named = {noted.correction for noted in noted_effects(view) if match in noted.dependents}
    if standing := named - passed_over:
        return max(standing)
    # Nobody is asked about a match still to come, and the oldest leagues noted no dependents.
    moment = view[MATCHES][match].moment
    earlier = {n for at, numbers in _corrected_matches(view, title) if at < moment for n in numbers}
    latest = max(earlier - passed_over, default=None)
    return latest if latest and latest > view.log.stream(match)[0].operation else None


def _changing(
    view: View, kind: str, find: Callable[[View, str], Identified | None], identifier: str
) -> set[int]:
    """The corrections with an effect on something, which they know by its name of that day."""
    return {
        noted.correction
        for noted in noted_effects(view)
        for name in {effect.subject for effect in _of(noted, kind)}
        if (named := find(view, name)) and named.id == identifier
    }


def _corrected_matches(view: View, title: str) -> list[tuple[Moment, list[int]]]:
    """When each corrected match for a title was, and its corrections. A view finds them once."""
    known = view.remember(MATCHES, _by_title)
    if title not in known:
        corrected = filter(_was_corrected, _maybe_corrected(view, title))
        known[title] = [(match.moment, corrections_to(view, match.id)) for match in corrected]
    return known[title]


def _maybe_corrected(view: View, title: str) -> list[Match]:
    """The matches for a title, less those whose stored text shows that they stand as played."""
    has = MATCHES.table.c.document.contains
    as_played = has('"overturned":false') & has('"void":false') & has('"kept":null')
    as_played &= has('"take":1,') | has('"take":null')
    for_title = MATCHES.table.c.id.in_(select(STAKES.table.c.id).filter_by(title=title))
    return in_calendar_order(
        view[MATCHES].among(select(MATCHES.table.c.id).where(for_title, ~as_played).correlate(None))
    )


def _by_title(_: View) -> dict[str, list[tuple[Moment, list[int]]]]:
    return {}


def _was_corrected(match: Match) -> bool:
    return bool(match.overturned or match.void or match.kept or (match.take or 0) > 1)


def _of(noted: EffectsNoted, kind: str) -> Iterable[Effect]:
    return (effect for effect in noted.effects if effect.kind == kind)


def _read_effects(view: View) -> list[EffectsNoted]:
    gone = view.log.cancelled
    return [
        noted
        for row in view.log.stream(EFFECTS)
        if isinstance(noted := decode(row), EffectsNoted)
        and (noted.correction == row.operation or row.operation not in gone)
    ]


def _read_undos(view: View) -> list[tuple[int, int]]:
    return [(row.operation, json.loads(row.data)["operation"]) for row in view.log.stream(UNDOING)]
