"""Unifications and tournaments' prizes that a change to a belt leaves without their ground."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from league.actions.unit_of_work import UnitOfWork
from league.projections.lineages import LINEAGES
from league.projections.titles import TITLES
from league.projections.tournaments import BRACKETS, TOURNAMENTS, tournaments_for
from league.projections.view import View
from league.promotion.bracket import Bracket
from league.promotion.lineage import Lineage


class Lapse(NamedTuple):
    """Something that no longer holds: what to call it, and a sentence that says why."""

    name: str
    told: str


def new_lapses(view: View) -> Iterator[Lapse]:
    """What held when the view was opened, and no longer does."""
    lineages, brackets = view[LINEAGES], view[BRACKETS]
    moved = filter(None, map(view[TOURNAMENTS].get, brackets.before))
    prizes = (tournament.plan.title for tournament in moved if tournament.plan.title)
    for identifier in dict.fromkeys([*lineages.before, *prizes]):
        now = lineages.get(identifier)
        if now and (was := lineages.before.get(identifier, now)):
            yield from _unifications(view, was, now)
            yield from _prizes(view, was, now)


def mention_lapses(work: UnitOfWork) -> None:
    for lapse in new_lapses(work.view):
        work.notice(lapse.told)


def _unifications(view: View, was: Lineage, now: Lineage) -> Iterator[Lapse]:
    for other in filter(None, map(view[TITLES].get, Counter(now.lapsed) - Counter(was.lapsed))):
        belt = view[TITLES][now.id].name
        yield Lapse(
            f"the unification of {belt} into {other.name}",
            f"{belt} is no longer unified into {other.name}, as no champion held both.",
        )


def _prizes(view: View, was: Lineage, now: Lineage) -> Iterator[Lapse]:
    for tournament in tournaments_for(view, now.id):
        bracket = view[BRACKETS][tournament.id]
        before = view[BRACKETS].before.get(tournament.id, bracket)
        if before and _is_withheld(now, bracket) and not _is_withheld(was, before):
            belt, state = view[TITLES][now.id].name, "retired" if now.retired else "not vacant"
            yield Lapse(
                f"the tournament {tournament.name}, whose prize is {belt}",
                f"{belt} is the prize in {tournament.name}, but is {state}.",
            )


def _is_withheld(lineage: Lineage, bracket: Bracket) -> bool:
    """Whether a tournament's winner didn't get the belt, or can't count on it."""
    if bracket.winner is None:
        return not bracket.abandoned and (lineage.retired or lineage.champion is not None)
    finals = bracket.final.played[-1:] if bracket.final else ()
    return bracket.id in lineage.lapsed or any(match in lineage.stranded for match in finals)
