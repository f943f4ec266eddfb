"""What a change does to the title shots that have been earned."""

from collections.abc import Iterator

from league.actions.unit_of_work import UnitOfWork
from league.projections.lineages import LINEAGES
from league.projections.matches import MATCHES, billing
from league.projections.title_shots import (
    TitleShot,
    owed_again,
    shot_won_in,
    title_shots,
    unearned_shots,
)
from league.projections.titles import TITLES
from league.projections.view import View
from league.projections.wrestlers import WRESTLERS
from league.reports.phrasing import partners


def mention_shots(work: UnitOfWork) -> None:
    view = work.view
    for notice in (*_changed_hands(view), *_unearned(view), *_owed_again(view), *_retired(view)):
        work.notice(notice)


def _changed_hands(view: View) -> Iterator[str]:
    for identifier, was in list(view[MATCHES].before.items()):
        if not (was and (was.verdict or was.void)):
            continue
        now = view[MATCHES].get(identifier)
        old, new = shot_won_in(was), shot_won_in(now) if now else None
        if old and not all(map(view[WRESTLERS].get, old.side.wrestlers)):
            continue  # merged, and so still theirs
        if old and new and (old.title, old.side.key) == (new.title, new.side.key):
            continue
        if old:
            yield f"{identifier} no longer earns {_who(view, old)} a shot at {_belt(view, old)}."
        if new:
            yield f"{identifier} now earns {_who(view, new)} a shot at {_belt(view, new)}."


def _unearned(view: View) -> Iterator[str]:
    for match, title, won_in in unearned_shots(view):
        yield (
            f"{match.id}, {billing(view, match)}, is no longer the shot at "
            f"{view[TITLES][title].name} that {won_in}'s winner is owed."
        )


def _owed_again(view: View) -> Iterator[str]:
    results = (was for was in view[MATCHES].before.values() if was and was.verdict)
    if any(was.booking.titles or was.booking.shot for was in results):
        for shot in owed_again(view):
            yield f"A shot at {_belt(view, shot)} is owed to {_who(view, shot)} again."


def _retired(view: View) -> Iterator[str]:
    changed = view[LINEAGES].changed()
    retired = {now.id for was, now in changed if was and now and now.retired and not was.retired}
    for shot in title_shots(view) if retired else ():
        if shot.title in retired:
            yield f"The shot at {_belt(view, shot)} owed to {_who(view, shot)} goes with the belt."


def _who(view: View, shot: TitleShot) -> str:
    return partners(view[WRESTLERS][wrestler].name for wrestler in shot.side.wrestlers)


def _belt(view: View, shot: TitleShot) -> str:
    return view[TITLES][shot.title].name
