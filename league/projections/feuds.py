"""Feuds."""

from dataclasses import replace
from datetime import date

from league.names import name_key, not_found
from league.projections.projection import Projection
from league.projections.view import View, fold
from league.promotion.calendar import day
from league.promotion.feuds import Feud, FeudEnded, FeudStarted
from league.references import with_wrestler_replaced
from league.remedies import do, see


def _as_of(feud: Feud, when: date) -> Feud | None:
    if day(feud.started) > when:
        return None
    return replace(feud, ended=None, running=True) if day(feud.ended) > when else feud


def _merged(feud: Feud, old: str, new: str) -> Feud | None:
    if not feud.sides_among([new]):
        return with_wrestler_replaced(feud, old, new)
    # Nobody is their own rival: where both were in it, the one who is kept keeps their side.
    sides = tuple(filter(None, (tuple(w for w in side if w != old) for side in feud.sides)))
    return replace(feud, sides=sides) if len(sides) > 1 else None


FEUDS = Projection(
    "feuds",
    Feud,
    happened=lambda feud: feud.ended or feud.started,
    as_of=_as_of,
    merged=_merged,
)


def feud_or_none(view: View, name: str) -> Feud | None:
    """The feud with a name or id. Of several, the one that is running, else the latest."""
    called = [feud for feud in view[FEUDS].all() if name_key(feud.name) == name_key(name)]
    latest = max(reversed(called), key=lambda feud: feud.running, default=None)
    return latest or view[FEUDS].get(name_key(name))


def find_feud(view: View, name: str) -> Feud:
    if feud := feud_or_none(view, name):
        return feud
    hint = see("the list of feuds", "feud.list") + ", or " + do("start it", "feud.new") + "."
    raise not_found("feud", name, {feud.name: None for feud in view[FEUDS].all()}, hint)


@fold
def _started(view: View, fact: FeudStarted) -> None:
    view[FEUDS].add(Feud(fact.feud, fact.name, fact.sides, fact.date))


@fold
def _ended(view: View, fact: FeudEnded) -> None:
    view[FEUDS].put(replace(view[FEUDS][fact.feud], ended=fact.date, running=False))
